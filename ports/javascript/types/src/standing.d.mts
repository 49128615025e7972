import type { Outcome, Settings, Standing } from "./types.mjs";
/** @import { Outcome, Settings, Standing } from "./types.mjs" */
/** @type {(number: number, min: number, max: number) => boolean} */
export declare const between: (number: number, min: number, max: number) => boolean;
/**
 * Gives back the settings that the rules accept: setup.players, end.target, end.pot.
 * @param {Settings} settings
 */
export declare function accepted(settings: Settings): Settings;
/**
 * setup.players: after the last seat comes seat 0.
 * @param {Settings} settings
 * @param {number} seat
 */
export declare const seatAfter: (settings: Settings, seat: number) => number;
/**
 * The standing before the first duel: setup.players, end.pot.
 * @param {Settings} settings
 * @returns {Standing}
 */
export declare function start({ players, first_base, ending }: Settings): Standing;
/**
 * The standing after the base's "win", "loss" or "tie". score.defender: nobody else ever gains.
 * @param {Settings} settings
 * @param {Standing} standing
 * @param {Outcome} outcome
 * @returns {Standing}
 */
export declare function afterDuel(settings: Settings, { base, streak, scores, pot }: Standing, outcome: Outcome): Standing;
/**
 * "target" or "pot" if this standing ends the game, else null: end.target, end.pot.
 * @param {Settings} settings
 * @param {Standing} standing
 */
export declare function endedBy({ ending }: Settings, { scores, pot }: Standing): "pot" | "target" | null;
/**
 * The seats that win if the game ends on this standing: end.winners.
 * @param {Pick<Standing, "scores">} standing
 */
export declare function winners({ scores }: Pick<Standing, "scores">): number[];
