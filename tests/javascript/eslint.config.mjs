// For the whole repository: run ESLint from its root, to which these paths are relative.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

const IN_NODE = ["tests/**", "docs/*.mjs", "docs/examples/*.mjs", "ports/javascript/adapter.mjs"];
const IN_PAGES = ["web/**", "docs/_static/**", "docs/examples/table/**"];
/** These are older than the lint, and are held to Safari's rules alone. */
const OF_RELEASE_1_1 = [
  "web/{dom,felt,journal,keeper,library,practice,score-pad,seating,settings,sheet,solo,store,table}.mjs",
  "docs/_static/{language,search,widgets}.js",
];

const newer = { ...es.configs["flat/restrict-to-es2022"].rules, ...es.configs["flat/no-new-in-esnext"].rules };
// A receiver's type is seldom known, so a method is refused by its name (`aggressive`). That cannot
// be done for an iterator's, which are named like an array's.
const iterators = Object.keys(newer).filter((rule) => rule.startsWith("es-x/no-iterator-prototype-"));

/** Safari 15.4 has ES2022 without lookbehind and static blocks, and with `findLast`. */
const SAFARI = {
  plugins: { compat, "es-x": es },
  settings: { browsers: ["safari 15.4", "ios_saf 15.4"], lintAllEsApis: true, "es-x": { aggressive: true } },
  rules: {
    ...newer,
    ...Object.fromEntries(iterators.map((rule) => [rule, ["error", { aggressive: false }]])),
    "es-x/no-regexp-lookbehind-assertions": "error",
    "es-x/no-class-static-block": "error",
    "es-x/no-array-prototype-findlast-findlastindex": "off",
    "compat/compat": "error", // The browser's own APIs.
  },
};

export default [
  { ignores: [".venv*/", "build/", "dist/"] },
  { ...js.configs.recommended, ignores: OF_RELEASE_1_1 },
  { ...SAFARI, ignores: IN_NODE },
  { languageOptions: { globals: globals["shared-node-browser"] } },
  { files: IN_NODE, languageOptions: { globals: globals.nodeBuiltin } },
  { files: IN_PAGES, languageOptions: { globals: globals.browser } },
  { files: ["web/worker.mjs"], languageOptions: { globals: globals.serviceworker } },
  { files: ["docs/_static/*.js"], languageOptions: { sourceType: "script" } },
];
