/** What a calculator loads once a reader wants cards. */

export { picker } from "./picker.js";
export { ranking } from "./ranking.js";
export { cardOr } from "./store.js";
