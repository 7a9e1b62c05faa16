/** Prints every call of the catalogue in the given files, as a real parser finds them. */

import { readFileSync } from "node:fs";
import { parse } from "espree";

const [names, ...files] = process.argv.slice(2);
const calls = [];

function visit(node, file) {
  if (node.type === "CallExpression" && names.split(",").includes(node.callee.name ?? node.callee.property?.name)) {
    const name = node.callee.name ?? node.callee.property.name;
    const texts = node.arguments.map((each) => (typeof each.value === "string" ? each.value : null));
    const args = node.arguments[{ n: 3, p: 2 }[name[0]] ?? 1];
    const given = args ? (args.properties?.map((each) => each.key?.name ?? "...") ?? ["..."]) : [];
    calls.push([file, node.loc.start.line, name, texts, given]);
  }
  for (const child of Object.values(node).flat()) if (child?.type) visit(child, file);
}

for (const file of files) {
  visit(parse(readFileSync(file, "utf8"), { ecmaVersion: "latest", sourceType: "module", loc: true }), file);
}
console.log(JSON.stringify(calls));
