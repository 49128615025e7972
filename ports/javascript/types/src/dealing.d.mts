import type { ActionOf } from "./types.mjs";
/**
 * @param {unknown} random
 * @returns {(size: number) => number}
 */
export declare function picker(random: unknown): (size: number) => number;
/**
 * @param {number} players
 * @param {(size: number) => number} pick
 * @returns {ActionOf<"deal">}
 */
export declare function randomDeal(players: number, pick: (size: number) => number): ActionOf<"deal">;
