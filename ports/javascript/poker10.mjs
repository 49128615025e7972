// "poker10": the game, and its rules one by one. index.mts adds the types.

export { Game } from "./src/game.mjs";
export { Refusal } from "./src/refusal.mjs";
export { afterDuel, compare, endedBy, settingsFrom, start, strength, value, winners } from "./src/rules.mjs";
export { HOUSE_RULES } from "./src/values.mjs";
