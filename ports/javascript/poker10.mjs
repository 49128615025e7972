// "poker10": the game, its rules one by one, and the types of its JSON.

export { Game } from "./src/game.mjs";
export { Refusal } from "./src/refusal.mjs";
export { afterDuel, compare, endedBy, settingsFrom, start, strength, value, winners } from "./src/rules.mjs";
export { HOUSE_RULES } from "./src/values.mjs";

/** @typedef {import("./src/types.mjs").Action} Action */
/** @typedef {import("./src/types.mjs").Card} Card */
/** @typedef {import("./src/types.mjs").Choice} Choice */
/** @typedef {import("./src/types.mjs").DuelView} DuelView */
/** @typedef {import("./src/types.mjs").EndedBy} EndedBy */
/** @typedef {import("./src/types.mjs").Ending} Ending */
/** @typedef {import("./src/types.mjs").HouseRules} HouseRules */
/** @typedef {import("./src/types.mjs").Mode} Mode */
/** @typedef {import("./src/types.mjs").Move} Move */
/** @typedef {import("./src/types.mjs").Outcome} Outcome */
/** @typedef {import("./src/types.mjs").PartialSettings} PartialSettings */
/** @typedef {import("./src/types.mjs").Phase} Phase */
/** @typedef {import("./src/types.mjs").Rank} Rank */
/** @typedef {import("./src/types.mjs").RefusalCode} RefusalCode */
/** @typedef {import("./src/types.mjs").Settings} Settings */
/** @typedef {import("./src/types.mjs").Showdown} Showdown */
/** @typedef {import("./src/types.mjs").Standing} Standing */
/** @typedef {import("./src/types.mjs").Verdict} Verdict */
/** @typedef {import("./src/types.mjs").View} View */
