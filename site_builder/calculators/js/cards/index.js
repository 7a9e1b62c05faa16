/** What a calculator loads once a reader wants cards. */

import { picker } from "./picker.js";
import { ranking } from "./ranking.js";
import { cardOr } from "./store.js";

export const cards = { picker, ranking, cardOr };
