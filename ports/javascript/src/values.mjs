// The pack and the house rules, and what is done with any list of cards or piece of JSON.

/** @import { Card } from "./types.mjs" */

export const RANKS = /** @type {const} */ (["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]);
export const SUITS = /** @type {const} */ (["c", "d", "h", "s"]);
/** @type {readonly Card[]} */
export const PACK = RANKS.flatMap((rank) => SUITS.map((suit) => /** @type {const} */ (`${rank}${suit}`)));

// Written by hand, so that a value which this engine does not play yet is refused. A test holds
// it to the reference's HOUSE_RULES.
/** Each house rule's values, the standard one first. */
export const HOUSE_RULES = Object.freeze({
  ten: Object.freeze(/** @type {const} */ (["neutral", "above", "below", "favourable", "net"])),
  low_order: Object.freeze(/** @type {const} */ (["lowest_first", "highest_first"])),
  tie: Object.freeze(/** @type {const} */ (["void", "base_loses"])),
  scoring: Object.freeze(/** @type {const} */ (["total", "longest_streak"])),
});

/** @param {readonly string[]} cards */
export const hasDuplicate = (cards) => new Set(cards).size < cards.length;

/**
 * A deep copy of JSON. `structuredClone` would take most of the time of a served move.
 * @template T
 * @param {T} json
 * @returns {T}
 */
export function copy(json) {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return /** @type {T} */ (json.map(copy));
  const twin = { ...json };
  for (const key of /** @type {(keyof T)[]} */ (Object.keys(twin))) twin[key] = copy(twin[key]);
  return twin;
}
