// The declarations of "poker10": the values of poker10.mjs, and every public type.

export * from "./poker10.mjs";
export * from "./src/types.mjs";
export type { Voice } from "./src/voice.mjs";
