import type { RefusalData } from "./types.mjs";
import type { Voice } from "./voice.mjs";
/**
 * It takes whatever has a code: a `Refusal`, its JSON, or what a server in Python sent.
 * @type {Reader<Required<RefusalData>>}
 */
export declare function readRefusal(data: unknown): Required<RefusalData>;
/** @type {(voice: Voice, refusal: Required<RefusalData>) => string} */
export declare function whyRefused(voice: Voice, refusal: Required<RefusalData>): string;
