import type { Facts, RefusalCode } from "./types.mjs";
/**
 * Thrown for whatever is refused, be it illegal or malformed. Nothing has changed. Its JSON keeps
 * the code and the facts, so a server can send it, and a page can give that copy to `Words.refusal`.
 */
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
     * Makes one for your own code to throw, as a server does for a move chosen before an undo.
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
