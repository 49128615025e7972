import type { DuelView, Settings, Standing, View } from "./types.mjs";
/**
 * Gives back a standing that this table can have.
 * @template {Standing} T
 * @param {Settings} settings
 * @param {T} standing
 */
export declare function fitting<T extends Standing>(settings: Settings, standing: T): T;
/** @type {(settings: Settings, data: unknown) => number} */
export declare function readSeat(settings: Settings, data: unknown): number;
/** A view, or the part of one that a score sheet has. */
export declare const readTally: (/** @type {unknown} */ data: unknown) => {
    base: number;
    streak: number;
    scores: number[];
    pot: number | null;
    settings: Settings;
    winners: number[] | null;
    ended_by: "pot" | "stop" | "target" | null;
    duel: DuelView | null;
};
/** @type {Reader<View>} */
export declare function readView(data: unknown): View;
