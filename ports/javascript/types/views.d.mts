export { clockwise, counts, descending, held, laid, lastAction, weigh } from "./src/reading.mjs";
