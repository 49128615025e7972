// "poker10/views": what a page that draws the table reads from a view.

export { clockwise, counts, descending, held, laid, lastAction, weigh } from "./src/reading.mjs";
