/** Works out odds away from the page, which stays responsive and can cancel by ending this worker. */

import { _ } from "../../../../engine/browser/js/messages.js";
import { Refusal, load } from "../../../../engine/browser/js/index.js";
import { odds } from "../../../../engine/browser/js/odds/index.js";

/** A float cannot tell the very likely from the certain, nor the very rare from the impossible, but the fraction can. @param {{p: string, chance: number}} share */
function size({ p, chance }) {
  return p === "0" || p === "1"
    ? Number(p)
    : Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

self.onmessage = async ({ data: { url, given, output } }) => {
  try {
    const program = await load(url);
    postMessage("begun");
    const result = odds(program, given, output);
    const chances = result.odds.map((each) => ({ value: each.value, exact: each.p, p: size(each) }));
    const open = result.openAt.map((each) => [each.rule, size(each)]);
    postMessage({ spread: { chances, open, unresolved: size(result.unresolved) } });
  } catch (error) {
    const refused =
      error instanceof Refusal
        ? error.toJSON()
        : { code: "unavailable", message: _("The odds could not be worked out: {error}", { error: String(error) }) };
    postMessage({ refused });
  }
};
