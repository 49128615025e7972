// The practice table's hint: the regular bot's move, and the rules of thumb that give it.

import { advice } from "poker10/bots";

export function hint(view, words) {
  const { move, thumbs } = advice(view);
  const suggested = words.say("practice.suggested", { move: words.move(move) });
  const why = thumbs.map((key) => words.say(`strategy.thumb.${key}`).replaceAll("**", ""));
  return [suggested, words.say("practice.because"), ...why].join(" ");
}
