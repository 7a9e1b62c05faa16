/** The one script that pages name. Its parts run in this order. */

import {} from "./site.js";
import {} from "../calculators/js/loader.js";
import {} from "../offline/js/saving.js";
import {} from "../search/js/dialog.js";
