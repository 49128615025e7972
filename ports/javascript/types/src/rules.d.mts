import type { Card, HouseRules, Mode, Outcome, PartialSettings, Rank, Settings, Standing, Strength, Verdict } from "./types.mjs";
/**
 * Which of two combinations wins. Each is four cards, or bare ranks: suits never matter.
 * @param {Mode} mode
 * @param {readonly (Card | Rank)[]} first
 * @param {readonly (Card | Rank)[]} second
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Verdict}
 */
export declare function compare(mode: Mode, first: readonly (Card | Rank)[], second: readonly (Card | Rank)[], houseRules?: Partial<HouseRules>): Verdict;
/**
 * A card's number: the jack is 11, and the ace is 14 in high and 1 in low.
 * @param {Card | Rank} card
 * @param {Mode} mode
 */
export declare function value(card: Card | Rank, mode: Mode): number;
/**
 * The count of any number of cards, and those cards in the order in which they are compared.
 * @template {Card | Rank} Face
 * @param {Mode} mode
 * @param {readonly Face[]} cards
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Strength<Face>}
 */
export declare function strength<Face extends Card | Rank>(mode: Mode, cards: readonly Face[], houseRules?: Partial<HouseRules>): Strength<Face>;
/**
 * Settings with every default filled in, if the rules accept them.
 * @param {PartialSettings} [settings]
 * @returns {Settings}
 */
export declare function settingsFrom(settings?: PartialSettings): Settings;
/**
 * The standing before the first duel.
 * @param {PartialSettings} settings
 * @returns {Standing}
 */
export declare function start(settings: PartialSettings): Standing;
/**
 * The standing after the base has won, lost or tied a duel.
 * @param {PartialSettings} settings
 * @param {Standing} standing
 * @param {Outcome} outcome
 * @returns {Standing}
 */
export declare function afterDuel(settings: PartialSettings, standing: Standing, outcome: Outcome): Standing;
/**
 * What ends the game on this standing, or null if it goes on.
 * @param {PartialSettings} settings
 * @param {Pick<Standing, "scores" | "pot">} standing
 */
export declare function endedBy(settings: PartialSettings, standing: Pick<Standing, "scores" | "pot">): "pot" | "target" | null;
/**
 * The seats that win if the game ends on this standing.
 * @param {Pick<Standing, "scores">} standing
 */
export declare function winners(standing: Pick<Standing, "scores">): number[];
