/**
 * Refuses JavaScript and CSS that the oldest supported browsers lack, by MDN's compatibility data.
 * eslint-plugin-compat misses `AbortSignal.any`, and @eslint/css misses `light-dark()` in a custom property.
 */

import data from "@mdn/browser-compat-data" with { type: "json" };

/** docs/guides/site.md states these. */
const OLDEST = { safari_ios: 16.0, firefox: 140 };

/** A page reads and works the same without these. */
const HARMLESS = new Set([
  "forced-color-adjust", "overflow-anchor", "scrollbar-gutter", "scrollbar-width", "text-wrap", "orphans", "widows",
  "cursor", "break-after", "break-before", "page", "size", "bottom-center", "-webkit-tap-highlight-color",
]);

/** The browser that lacks a feature, if one does. A name that MDN does not know is our own. */
function lacking(feature) {
  return Object.entries(feature?.__compat ? OLDEST : {}).find(([browser, version]) => {
    const plain = [feature.__compat.support[browser]].flat().filter((each) => !(each.prefix || each.flags || each.alternative_name));
    const reached = (number) => parseFloat(`${number}`.replace("≤", "")) <= version;
    return !plain.some((each) => reached(each.version_added) && !reached(each.version_removed));
  });
}

/** Reports `name` if every one of the features that it may mean is lacking. */
function check(context, node, name, ...meanings) {
  const lacks = meanings.filter(Boolean).map(lacking);
  if (!lacks.length || !lacks.every(Boolean)) return;
  const [browser, version] = lacks[0];
  context.report({ node, message: `${data.browsers[browser].name} ${version} lacks ${name}.` });
}

/** The features inside each of `owners`, at any depth, by name. */
function byName(owners, found = new Map()) {
  for (const [name, feature] of Object.entries(owners).filter(([name]) => name !== "__compat")) {
    byName(feature, found.set(name, [...(found.get(name) ?? []), feature]));
  }
  return found;
}

const { api, css, javascript } = data;
const MEMBERS = byName({ api, builtins: javascript.builtins });
const CSS_TYPES = byName(css.types);
const INSTANCES = { document: api.Document, navigator: api.Navigator, window: api.Window };

/** A script may use what it first looks for, with `typeof`, `in` or `?.`. */
const scripts = {
  create(context) {
    const { text } = context.sourceCode;
    const lookedFor = (name) => new RegExp(`typeof [\\w.]*\\b${name}\\b|"${name}" in |\\b${name}\\?\\.`).test(text);
    return {
      Program(program) {
        const scope = context.sourceCode.getScope(program);
        for (const { identifier } of scope.variables.flatMap((each) => each.references)) {
          const { name } = identifier;
          if (!lookedFor(name)) check(context, identifier, name, api[name] ?? javascript.builtins[name] ?? api.Window[name]);
        }
      },
      "MemberExpression[computed=false]"(node) {
        const [owner, name] = [node.object.name, node.property.name];
        if (lookedFor(name)) return;
        const known = api[owner]?.[`${name}_static`] ?? javascript.builtins[owner]?.[name] ?? INSTANCES[owner]?.[name];
        if (known) check(context, node, `${owner}.${name}`, known);
        // The object's type is unknown, and a name of one word is as likely to be ours.
        else if (/[a-z][A-Z]/.test(name) && node.parent.callee === node) check(context, node, name, ...(MEMBERS.get(name) ?? []));
      },
      "Literal, TemplateElement"(node) {
        if (/\(\?<[=!]/.test(node.raw ?? node.value.raw)) check(context, node, "lookbehind", javascript.regular_expressions.lookbehind_assertion);
      },
      StaticBlock: (node) => check(context, node, "static blocks", javascript.classes.static.initialization_blocks),
    };
  },
};

/** A style may use anything inside `@supports`, or after a declaration that stands in for it. */
const styles = {
  create(context) {
    const { sourceCode } = context;
    function use(node, name, ...meanings) {
      const guarded = sourceCode.getAncestors(node).some((each) => each.type === "Atrule" && each.name === "supports");
      if (!guarded && !HARMLESS.has(name)) check(context, node, name, ...meanings);
    }
    const selector = (node) => use(node, `:${node.name}`, css.selectors[node.name]);
    return {
      "Block > Declaration"(node) {
        const { property } = node;
        const siblings = sourceCode.getParent(node).children;
        const earlier = siblings.slice(0, siblings.indexOf(node)).map((each) => each.property);
        const custom = property.startsWith("--"); // It takes any value, so the last one always stands.
        if (HARMLESS.has(property) || (!custom && earlier.some((each) => [property, `-webkit-${property}`].includes(each)))) return;
        const feature = css.properties[property];
        const value = sourceCode.getText(node.value).replace(/"[^"]*"|--[\w-]+|#\w+/g, "$");
        use(node, property, feature);
        if (value.includes("/")) use(node, "alternative text", feature?.alt_text);
        for (const [, number, word, call] of value.matchAll(/(\d)?([a-z][a-z-]*)(\()?/g)) {
          if (call) use(node, `${word}()`, ...(CSS_TYPES.get(word) ?? []));
          else if (number) use(node, `the unit ${word}`, css.types.length[word]);
          else use(node, `${property}: ${word}`, feature?.[word]);
        }
      },
      Atrule: (node) => use(node, node.name, css["at-rules"][node.name] ?? css["at-rules"].page[node.name]),
      "Atrule[name=media] Feature": (node) => use(node, node.name, css["at-rules"].media[node.name]),
      "Atrule[name=media] FeatureRange": (node) => use(node, "ranges in @media", css["at-rules"].media.range_syntax),
      "NestingSelector, Rule Rule": (node) => use(node, "nesting", css.selectors.nesting),
      PseudoClassSelector: selector,
      PseudoElementSelector: selector,
    };
  },
};

export default { rules: { scripts, styles } };
