import js from "@eslint/js";

const ofTheShell = ["global", "imports", "console", "TextDecoder", "TextEncoder", "setTimeout", "clearTimeout"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: Object.fromEntries(ofTheShell.map((name) => [name, "readonly"])) },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", { code: 120 }] },
  },
  { files: ["**/entry-43.js", "**/kwin/*.js"], languageOptions: { sourceType: "script" } },
];
