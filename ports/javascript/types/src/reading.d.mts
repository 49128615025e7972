import type { Action, Card, HouseRules, Mode, Rank, View } from "./types.mjs";
/** @import { Action, Card, HouseRules, Mode, Rank, View } from "./types.mjs" */
/**
 * Cards as a hand is shown: from the ace down to the 2, and from spades to clubs.
 * @param {readonly Card[]} cards
 * @returns {Card[]}
 */
export declare function descending(cards: readonly Card[]): Card[];
/**
 * Every seat, clockwise from this one.
 * @param {View} view
 * @param {number} first
 */
export declare function clockwise(view: View, first: number): number[];
/**
 * Whether a card adds to a combination's count.
 * @param {Card | Rank} card
 * @param {Mode} mode
 * @param {Partial<HouseRules>} [houseRules]
 */
export declare function counts(card: Card | Rank, mode: Mode, houseRules?: Partial<HouseRules>): boolean;
/**
 * What `compare` gives, with each side's `strength`, and the place there of the cards that decide.
 * @template {Card | Rank} Face
 * @param {Mode} mode
 * @param {readonly Face[]} first
 * @param {readonly Face[]} second
 * @param {Partial<HouseRules>} [houseRules]
 */
export declare function weigh<Face extends Card | Rank>(mode: Mode, first: readonly Face[], second: readonly Face[], houseRules?: Partial<HouseRules>): {
    winner: "first" | "second" | null;
    decided_by: "count" | "cards" | null;
    sides: {
        count: number;
        cards: Face[];
    }[];
    deciding: number | null;
};
/**
 * The type of the action that led to this view, or null before the first.
 * @param {View} view
 * @returns {Action["type"] | null}
 */
export declare function lastAction(view: View): Action["type"] | null;
