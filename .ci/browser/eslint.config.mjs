import js from "@eslint/js";
import globals from "globals";

const PAGE = ["page.mjs", "project/src/**"];

// An emitted module runs in Node and in browsers, so it may use the globals of neither. The tests
// run in Node, and send some of their functions to the browser.
export default [
  js.configs.recommended,
  { files: [...PAGE, "project/.ci/browser/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["made/program_*", "project/**"],
    ignores: PAGE,
    languageOptions: { globals: globals.node },
  },
  { files: [...PAGE, "made/**"], languageOptions: { ecmaVersion: 2020 } },
];
