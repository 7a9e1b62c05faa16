/** What the search box loads once it is opened. */

export { search } from "./ranking.js";
export { gameChoices, moreOption, resultLinks } from "./results.js";
