// The player aid's rules of thumb, move for move as Python's `poker10_ref.bots.regular`.

import { compare } from "./poker10.mjs";
import { clockwise, counts } from "./src/reading.mjs";

const RANKS = [..."23456789TJQKA"];

/** A card's place, from 1 for the best rank to 13. No house rule changes that order. */
function place(card, mode) {
  const four = (one) => Array(4).fill(one);
  return RANKS.filter((rank) => compare(mode, four(card), four(rank)).winner !== "first").length;
}

/** The move for a view that has one, and the keys under `strategy.thumb` of the rules that give it. */
export function advice(view) {
  const { seat, phase, duel, settings } = view;
  const mode = duel.mode ?? "low"; // Before it announces, the base weighs its hand for low.
  const counted = (card) => counts(card, mode, settings.house_rules);
  const count = duel.hand.filter(counted).length;
  const [best, second, third, worst] = [...duel.hand].sort((a, b) => place(a, mode) - place(b, mode) || (a[1] < b[1] ? -1 : 1));
  const play = (fields, thumbs = [phase]) => ({ move: { type: phase, seat, ...fields }, thumbs });

  if (phase === "declare") return play({ mode: count >= 3 ? "low" : "high" });
  if (phase === "expose") {
    const poor = place(best, mode) > 3 && count <= 2;
    return poor ? play({ card: second }, ["bluff", "poor"]) : play({ card: worst });
  }
  if (phase === "challenge") {
    const worse = (a, b) => (place(duel.exposed[b], mode) > place(duel.exposed[a], mode) ? b : a);
    return play({ defender: clockwise(view, seat).slice(1).reduce(worse) });
  }
  if (phase === "lay") return play({ face_up: third, face_down: [best, second] });
  const own = duel.exposed[seat];
  return play({ choice: (mode === "high" ? counted(own) : place(own, mode) <= 4) ? "exposed" : "centre" });
}

export function regular(view) {
  return advice(view).move;
}
