/** What a reader can do with a result: pin it, send it as a link, or send it to the editor as an example. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { contactLinks } from "../../../assets/contact.js";
import { h } from "../../../assets/dom.js";
import { embedCode } from "../../../assets/embedding.js";
import { button } from "../controls.js";
import { example } from "./example.js";
import { pinThis } from "./pin.js";

/** @import { Calculator } from "../types.js" */

/** @param {Calculator} calc @param {string} view The open tab. */
export function actions(calc, view) {
  const { copied } = calc;
  const disabled = !calc.attempt.run || Boolean(calc.attempt.wrongDie);
  const select = (/** @type {Event} */ _, /** @type {HTMLTextAreaElement} */ box) => box.select();
  return h(
    "div.calc-actions",
    null,
    h(
      "div.calc-buttons",
      null,
      calc.shape.fields.length > 0 && button(_("Pin to compare"), () => pinThis(calc), { disabled }),
      button(_("Copy link"), () => copyLink(calc), { disabled: calc.faults.length > 0 }),
      button(_("Copy as example"), () => copyExample(calc, view), { disabled }),
      button(_("Reset"), () => calc.reset()),
    ),
    h(
      "div.calc-buttons.rp-unembedded",
      null,
      contactLinks(calc.run, calc.description.title).map(({ words }, at) => button(words, () => ask(calc, at, view))),
      button(_("Copy embed code"), () => copyEmbedCode(calc), { disabled: calc.faults.length > 0 }),
    ),
    h("p.calc-note", { role: "status" }, copied?.words),
    copied?.text &&
      h("textarea.calc-copied", {
        readonly: "",
        "aria-label": _("What was copied"),
        value: copied.text,
        onfocus: select,
      }),
  );
}

/** @param {Calculator} calc */
async function copyLink(calc) {
  const link = calc.address.link();
  if (await copy(link)) showCopied(calc, _("Link copied."), "");
  else showCopied(calc, _("Copy this link:"), link);
}

/** @param {Calculator} calc */
async function copyEmbedCode(calc) {
  const text = embedCode(calc.address.link(), calc.description.title, 720);
  showCopied(calc, (await copy(text)) ? _("Embed code copied") : _("Copy this:"), text);
}

/** @param {Calculator} calc @param {number} form Its place among the contact links. @param {string} view */
function ask(calc, form, view) {
  const text = calc.attempt.run && !calc.attempt.wrongDie ? example(calc, view) : "";
  const { href, whole } = contactLinks(calc.run, calc.description.title, text)[form];
  if (!whole) {
    copy(text);
    showCopied(calc, _("This situation is too large for a link. Paste it under “Example”."), text);
  }
  open(href, "_blank", "noopener");
}

/** @param {Calculator} calc @param {string} view */
async function copyExample(calc, view) {
  const text = example(calc, view);
  const words = !text
    ? _("This run is refused before its end, so it cannot be an example.")
    : (await copy(text))
      ? _("Copied. An editor can paste it under “examples:” in any topic.")
      : _("Copy this. An editor can paste it under “examples:” in any topic.");
  showCopied(calc, words, text);
}

/** The note is under the buttons, which may be at the foot of the screen. @param {Calculator} calc @param {string} words @param {string} text */
function showCopied(calc, words, text) {
  calc.copied = { words, text };
  calc.draw();
  calc.root.querySelector(".calc-actions [role=status]")?.scrollIntoView({ block: "nearest" });
}

/**
 * A browser may keep its clipboard from a page. The text is then shown for the reader to copy.
 * Call it before any `await`, after which WebKit refuses.
 * @param {string} text
 */
function copy(text) {
  return Promise.resolve(
    navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ),
  );
}
