import type { Phase, RefusalCode } from "./types.mjs";
export type Facts = {
    /**
     * The phrase under `refusal` that tells a player of it.
     */
    topic?: string;
    /**
     * Where the malformed value is: `$.actions[3].card`.
     */
    path?: string;
    /**
     * What is wrong with that value, in English.
     */
    detail?: string;
    /**
     * The place of the illegal action in a saved game, from 0.
     */
    index?: number;
    phase?: Phase;
    to_act?: number | null;
    seat?: number;
    opponents?: number[];
    players?: number;
    most?: number;
    side?: "first" | "second";
};
/** Thrown for whatever is refused, be it illegal or malformed. Nothing has changed. */
export declare class Refusal extends Error {
    /**
     * What a program tests: the message may change in any release.
     * @readonly
     */
    readonly code: RefusalCode;
    /**
     * What `Words.refusal` reads. Its keys may change in any release.
     * @readonly
     */
    readonly facts: Facts;
    /**
     * @param {RefusalCode} code
     * @param {Facts} [facts]
     */
    constructor(code: RefusalCode, facts?: Facts);
}
/**
 * @param {boolean} condition
 * @param {RefusalCode} code
 * @param {Facts} [facts]
 */
export declare function refuseIf(condition: boolean, code: RefusalCode, facts?: Facts): void;
