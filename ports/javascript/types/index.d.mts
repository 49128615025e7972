export * from "./poker10.mjs";
export * from "./src/types.mjs";
export type { Voice } from "./src/voice.mjs";
