/** A procedure's inputs. A board has a view of its own. */

import { h } from "../../../assets/dom.js";
import { fields } from "./fields.js";

/** @import { Calculator } from "../types.js" */

/** @param {Calculator} calc */
export function form(calc) {
  const inputs = calc.shape.fields.filter(({ type }) => type !== "board");
  return inputs.length > 0 && h("div.calc-form", null, fields(calc, inputs, []));
}
