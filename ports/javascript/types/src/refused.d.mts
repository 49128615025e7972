import type { Refusal } from "./refusal.mjs";
import type { Voice } from "./voice.mjs";
/** @type {(voice: Voice, refusal: Refusal) => string} */
export declare function whyRefused(voice: Voice, refusal: Refusal): string;
