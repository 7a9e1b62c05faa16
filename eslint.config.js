import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import compat from "./eslint-compat.js";

const SERVICE_WORKERS = ["**/*service-worker.js", "**/sw.js"];
const WORKERS = ["**/*worker.js", ...SERVICE_WORKERS];
const RUNTIME = ["engine/**/*.js"];

export default [
  { plugins: { compat, css } },
  { files: ["**/*.css"], language: "css/css", rules: { "compat/styles": "error" } },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      ...js.configs.recommended.rules,
      "compat/scripts": "error",
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      // Content is data: nothing may turn text into code.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
    },
  },
  { ignores: [...WORKERS, ...RUNTIME], languageOptions: { globals: globals.browser } },
  // The runtime runs in pages and in workers alike.
  { files: RUNTIME, languageOptions: { globals: globals["shared-node-browser"] } },
  { files: WORKERS, languageOptions: { globals: globals.worker } },
  { files: SERVICE_WORKERS, languageOptions: { globals: globals.serviceworker } },
];
