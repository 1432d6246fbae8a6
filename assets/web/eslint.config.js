import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // WeChat's browser may be as old as Chromium 80.
    languageOptions: { ecmaVersion: 2019 },
    rules: {
      // `tsc` knows the browser's names.
      "no-undef": "off",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
      eqeqeq: "error",
      "no-eval": "error",
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
      ],
    },
  },
];
