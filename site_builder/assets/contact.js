/** Links that open a question or a correction, filled in. Nothing is sent until the reader sends it. */

import { _ } from "../../engine/browser/js/messages.js";

/** GitHub refuses an address over 8 KB. Some mail programs cut one at 2,048 characters. */
const LONGEST = { github: 8000, email: 2000 };

const contact = document.querySelector("meta[name=ruleproof-contact]")?.getAttribute("content");

/**
 * The headings are those of the issue forms, so that `ruleproof answer` reads an email as it reads an issue.
 * @param {"question" | "correction"} form
 * @param {{title: string, entry: string, edition: string, example: string}} fields
 */
function address(form, fields) {
  if (!contact?.startsWith("mailto:"))
    return `${contact}?${new URLSearchParams({ template: `${form}.yml`, ...fields })}`;
  const { title, entry, edition, example } = fields;
  const parts = { [form === "question" ? "Question" : "Mistake"]: "", Entry: entry, Edition: edition, Example: example };
  const body = Object.entries(parts).map(([name, words]) => `### ${name}\n\n${words}\n\n`);
  const encode = (/** @type {string} */ text) => encodeURIComponent(text.replaceAll("\n", "\r\n"));
  return `${contact}?subject=${encode(title)}&body=${encode(body.join(""))}`;
}

/**
 * None if the site names nowhere to write to. An example that does not fit is left out, and `whole` is false.
 * @param {string} entry As `game/id`.
 * @param {string} title
 * @param {string} [example] The reader's situation, as YAML.
 */
export function contactLinks(entry, title, example = "") {
  if (!contact) return [];
  const longest = contact.startsWith("mailto:") ? LONGEST.email : LONGEST.github;
  const fields = { title: [...title].slice(0, 80).join(""), entry, edition: document.documentElement.dataset.edition ?? "" };
  return /** @type {const} */ (["question", "correction"]).map((form) => {
    const href = address(form, { ...fields, example });
    const whole = href.length <= longest;
    return {
      words: form === "question" ? _("Ask a question") : _("Report a mistake"),
      href: whole ? href : address(form, { ...fields, example: "" }),
      whole,
    };
  });
}
