// What the rulebook's own small scripts need of the port and of the words.

import { compare } from "poker10";
import { Words } from "poker10/words";

export function start(catalogue) {
  Object.assign(globalThis.Poker10, { compare, words: new Words(catalogue) });
}
