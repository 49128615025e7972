// What the rulebook's own small scripts need of the port and of the words.

import { compare } from "../ports/javascript/poker10.mjs";
import { Words } from "./words.mjs";

export function start(catalogue) {
  globalThis.Poker10 = { compare, words: new Words(catalogue) };
}
