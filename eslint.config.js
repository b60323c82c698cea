import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    // Tests and benchmarks run in Node, and hand some of their functions to the browser.
    files: ["**/tests/**/*.js", "benches/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];
