import type { Card, HouseRules, Mode, Rank, Showdown, Tally } from "./types.mjs";
import type { Voice } from "./voice.mjs";
export type Result = Pick<Showdown, "winner" | "points">;
/** @type {(voice: Voice, mode: Mode, houseRules?: Partial<HouseRules>) => string} */
export declare function countedSide(voice: Voice, mode: Mode, houseRules: Partial<HouseRules> | undefined): string;
/**
 * Why the winner won, from the winner's side: a clause, without a full stop.
 * @param {Voice} voice
 * @param {Mode} mode
 * @param {readonly (Card | Rank)[]} first
 * @param {readonly (Card | Rank)[]} second
 * @param {Partial<HouseRules>} [houseRules]
 */
export declare function reason(voice: Voice, mode: Mode, first: readonly (Card | Rank)[], second: readonly (Card | Rank)[], houseRules?: Partial<HouseRules>): string;
/**
 * Why a duel scored what it did, and by which rule. `tally` is what it left, and `base` was its base.
 * @type {(voice: Voice, tally: Tally, base: number, result: Result) => { text: string, rule: string }}
 */
export declare function whyPoints(voice: Voice, tally: Tally, base: number, result: Result): {
    text: string;
    rule: string;
};
