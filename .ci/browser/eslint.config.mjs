import js from "@eslint/js";
import globals from "globals";

// An emitted module runs in Node and in browsers, so it may use the globals of neither.
export default [
  js.configs.recommended,
  { files: ["made/page.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["made/program_*", "project/**"], languageOptions: { globals: globals.node } },
  { files: ["made/**"], languageOptions: { ecmaVersion: 2020 } },
];
