import type { Action, Card, HouseRules, Mode, Rank, View, Weighing } from "./types.mjs";
/** @import { Action, Card, DuelView, HouseRules, Mode, Rank, View, Weighing } from "./types.mjs" */
/**
 * Cards as a hand is shown: from the ace down to the 2, and from spades to clubs.
 * @param {readonly Card[]} cards
 * @returns {Card[]}
 */
export declare function descending(cards: readonly Card[]): Card[];
/**
 * The cards that a seat has put on the table in the latest duel. For an opponent of the base, that
 * is the card they exposed. For the base, it is the face-up card and then the two face-down cards,
 * with `null` for one that the viewer cannot see. The showdown turns those over, and adds none.
 * @param {View} view
 * @param {number} seat
 * @returns {(Card | null)[]}
 */
export declare function laid(view: View, seat: number): (Card | null)[];
/**
 * The viewer's cards that are still in hand, in `descending` order: those dealt to them, less those
 * that they have `laid`. A spectator has none, and neither has anyone before the first deal.
 * @param {View} view
 * @returns {Card[]}
 */
export declare function held(view: View): Card[];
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
 * @returns {Weighing<Face>}
 */
export declare function weigh<Face extends Card | Rank>(mode: Mode, first: readonly Face[], second: readonly Face[], houseRules?: Partial<HouseRules>): Weighing<Face>;
/**
 * The type of the action that led to this view, or null before the first.
 * @param {View} view
 * @returns {Action["type"] | null}
 */
export declare function lastAction(view: View): Action["type"] | null;
