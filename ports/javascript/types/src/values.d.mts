import type { Card } from "./types.mjs";
/** @import { Card } from "./types.mjs" */
export declare const RANKS: readonly ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"];
export declare const SUITS: readonly ["c", "d", "h", "s"];
/** @type {readonly Card[]} */
export declare const PACK: readonly Card[];
/** Each house rule's values, the standard one first. */
export declare const HOUSE_RULES: Readonly<{
    ten: readonly ["neutral", "above", "below", "favourable", "net"];
    low_order: readonly ["lowest_first", "highest_first"];
    tie: readonly ["void", "base_loses"];
    scoring: readonly ["total", "longest_streak"];
}>;
/** @param {readonly string[]} cards */
export declare const hasDuplicate: (cards: readonly string[]) => boolean;
/**
 * A deep copy of JSON. `structuredClone` would take most of the time of a served move.
 * @template T
 * @param {T} json
 * @returns {T}
 */
export declare function copy<T>(json: T): T;
