import type { Card, HouseRules, Mode, Rank, Verdict } from "./types.mjs";
/** @import { Card, HouseRules, Mode, Rank, Verdict } from "./types.mjs" */
/**
 * rank.ace: the ace is 14 in high and 1 in low. rank.tie: the suit is never read.
 * @param {Card | Rank} card
 * @param {Mode} mode
 */
export declare function value(card: Card | Rank, mode: Mode): number;
/**
 * A combination's count, and its cards in the order in which they are compared.
 * @template {Card | Rank} Face
 * @param {Mode} mode
 * @param {readonly Face[]} cards
 * @param {Partial<HouseRules>} [houseRules]
 */
export declare function strength<Face extends Card | Rank>(mode: Mode, cards: readonly Face[], { ten, low_order }?: Partial<HouseRules>): {
    count: number;
    cards: Face[];
};
/**
 * @param {Mode} mode
 * @param {readonly (Card | Rank)[]} first
 * @param {readonly (Card | Rank)[]} second
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Verdict}
 */
export declare function compare(mode: Mode, first: readonly (Card | Rank)[], second: readonly (Card | Rank)[], houseRules?: Partial<HouseRules>): Verdict;
