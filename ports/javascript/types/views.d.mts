export { clockwise, counts, descending, lastAction, weigh } from "./src/reading.mjs";
