export { Game } from "./src/game.mjs";
export { Refusal } from "./src/refusal.mjs";
export { afterDuel, compare, endedBy, settingsFrom, start, strength, value, winners } from "./src/rules.mjs";
export { HOUSE_RULES } from "./src/values.mjs";
export type Action = import("./src/types.mjs").Action;
export type Card = import("./src/types.mjs").Card;
export type Choice = import("./src/types.mjs").Choice;
export type DuelView = import("./src/types.mjs").DuelView;
export type EndedBy = import("./src/types.mjs").EndedBy;
export type Ending = import("./src/types.mjs").Ending;
export type HouseRules = import("./src/types.mjs").HouseRules;
export type Mode = import("./src/types.mjs").Mode;
export type Move = import("./src/types.mjs").Move;
export type Outcome = import("./src/types.mjs").Outcome;
export type PartialSettings = import("./src/types.mjs").PartialSettings;
export type Phase = import("./src/types.mjs").Phase;
export type Rank = import("./src/types.mjs").Rank;
export type RefusalCode = import("./src/types.mjs").RefusalCode;
export type Settings = import("./src/types.mjs").Settings;
export type Showdown = import("./src/types.mjs").Showdown;
export type Standing = import("./src/types.mjs").Standing;
export type Verdict = import("./src/types.mjs").Verdict;
export type View = import("./src/types.mjs").View;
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
