/** All that a board needs. It is fetched only for a program that has one, and then fills `geometry` in `board.js`. */

export { aheadOf, aimed, bearing, inArea, missedBy } from "./areas.js";
export { isShape, readShape, sizeOf } from "./bases.js";
export { gap } from "./gaps.js";
export { layoutProblems } from "./layout.js";
export { along, modelsMet, moved, terrainMet } from "./moves.js";
export { inSight } from "./sight.js";
