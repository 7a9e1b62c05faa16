/** Works out odds away from the page, which stays responsive and can cancel by ending this worker. */

import { _, setCatalogue } from "../../../../engine/browser/js/messages.js";
import { Refusal, load } from "../../../../engine/browser/js/index.js";
import { advice } from "../../../../engine/browser/js/odds/advice.js";
import { estimate } from "../../../../engine/browser/js/odds/estimates.js";
import { odds } from "../../../../engine/browser/js/odds/index.js";

/** @import { Json, Program } from "../../../../engine/browser/js/types.js" */

/** A float cannot tell the very likely from the certain, nor the very rare from the impossible, but the fraction can. @param {{p: string, chance: number}} share */
function size({ p, chance }) {
  return p === "0" || p === "1"
    ? Number(p)
    : Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** @param {Program} program @param {Record<string, Json>} given @param {string} output */
function spreadOf(program, given, output) {
  try {
    const result = odds(program, given, output);
    const chances = result.odds.map((each) => ({ value: each.value, exact: each.p, p: size(each) }));
    return { chances, open: result.openAt.map((each) => [each.rule, size(each)]), unresolved: size(result.unresolved) };
  } catch (error) {
    const found = error instanceof Refusal && error.code === "limit" && estimate(program, given, output);
    if (!found) throw error;
    const { runs, answers, open, unresolved } = found;
    // No number of runs shows that a result is certain.
    const share = (/** @type {number} */ count) => Math.min(count / runs, 1 - Number.EPSILON);
    const chances = [...answers].map(([json, count]) => ({ value: JSON.parse(json), exact: "", p: share(count) }));
    return { chances, open: [...open].map(([rule, count]) => [rule, share(count)]), unresolved: share(unresolved), runs };
  }
}

self.onmessage = async ({ data: { url, given, output, script, catalogue } }) => {
  if (catalogue) return setCatalogue(catalogue);
  try {
    // A page's program may leave its plans to a larger one, which it names.
    const { withOdds = url } = await import(url);
    const program = await load(new URL(withOdds, url));
    postMessage("begun");
    postMessage(script ? { advice: advice(program, given, script) } : { spread: spreadOf(program, given, output) });
  } catch (error) {
    const refused =
      error instanceof Refusal
        ? error.toJSON()
        : { code: "unavailable", message: _("The odds could not be worked out: {error}", { error: String(error) }) };
    postMessage({ refused });
  }
};
