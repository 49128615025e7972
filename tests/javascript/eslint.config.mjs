import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals["shared-node-browser"] } },
  // The library itself runs in a browser too.
  { ignores: ["**/src/**", "**/{poker10,bots,views,words}.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
