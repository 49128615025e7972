// The practice table's hint: the regular bot's move, and the rules of thumb that give it.

import { advice } from "poker10/bots";

// The rules of thumb speak of the cards that count. They are true where a 10 either counts or does not.
const EXPLAINED = ["neutral", "above", "below", "favourable"];

export function hint(view, words) {
  const { move, thumbs } = advice(view);
  const suggested = words.say("practice.suggested", { move: words.move(move) });
  if (!EXPLAINED.includes(view.settings.house_rules.ten)) return suggested;
  const why = thumbs.map((key) => words.say(`strategy.thumb.${key}`).replaceAll("**", ""));
  return [suggested, words.say("practice.because"), ...why].join(" ");
}
