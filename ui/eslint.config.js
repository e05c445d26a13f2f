import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

export default [
  { ignores: ["**/dist", "**/bindings.ts"] },
  js.configs.recommended,
  ...ts.configs.strict,
  ...svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    ignores: ["ui/src/lib/shell.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["@tauri-apps/*"], message: "Talk to the shell through lib/shell.ts." }] },
      ],
    },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "svelte/no-inner-declarations": "off" },
  },
];
