import type { Sentence, Tally, View } from "./types.mjs";
import type { Voice } from "./voice.mjs";
/** @type {(voice: Voice, view: View) => string} */
export declare function waitingFor(voice: Voice, { seat, to_act, phase, duel, scores }: View): string;
/** @type {(voice: Voice, tally: Tally) => string} */
export declare function theScore(voice: Voice, { scores, pot }: Tally): string;
/** @type {(voice: Voice, tally: Tally & Pick<View, "duel">) => Iterable<Sentence>} */
export declare function theEnding(voice: Voice, tally: Tally & Pick<View, "duel">): Iterable<Sentence>;
/**
 * What the action that led to this view did.
 * @type {(voice: Voice, view: View) => Iterable<Sentence>}
 */
export declare function lastStep(voice: Voice, view: View): Iterable<Sentence>;
/**
 * All that the view shows: the duel, the standing, and what comes next.
 * @type {(voice: Voice, view: View) => Iterable<Sentence>}
 */
export declare function wholePosition(voice: Voice, view: View): Iterable<Sentence>;
