// What can be read from a view, with the port's help. No rule is stated here.

import { afterDuel, compare, settingsFrom, start, strength, value } from "../poker10.mjs";

/** Cards from the ace down to the 2, and from spades to clubs. */
export function descending(cards) {
  return [...cards].sort((a, b) => value(b, "high") - value(a, "high") || (a[1] < b[1] ? 1 : -1));
}

/** Cards from the best in this mode to the worst, whatever the house rules. */
export function bestFirst(mode, cards) {
  return strength(mode, descending(cards)).cards;
}

/** Every seat, clockwise from this one. */
export function clockwise(view, first) {
  return view.scores.map((_, step) => (first + step) % view.scores.length);
}

export function counts(card, mode, houseRules) {
  return strength(mode, [card], houseRules).count === 1;
}

/** The port's comparison, with both strengths, and the place of the cards that decide or null. */
export function weigh(mode, first, second, houseRules) {
  const result = compare(mode, first, second, houseRules);
  const sides = [first, second].map((cards) => strength(mode, cards, houseRules));
  const differs = (card, place) => card[0] !== sides[1].cards[place][0];
  return { ...result, sides, deciding: result.decided_by === "cards" ? sides[0].cards.findIndex(differs) : null };
}

/** What the win that makes this streak is worth, when no pot or house rule limits it. */
export function worth(streak) {
  const plain = settingsFrom();
  return streak && afterDuel(plain, { ...start(plain), streak: streak - 1 }, "win").scores[0];
}

/** The kind of action that led to this view, or null before the first. */
export function lastAction({ duel, ended_by }) {
  if (ended_by === "stop") return "stop";
  if (duel === null) return null;
  if (duel.mode === null) return "deal";
  if (duel.exposed.every((card) => card === null)) return "declare";
  if (duel.defender === null) return "expose";
  if (duel.face_up === null) return "challenge";
  return duel.showdown === null ? "lay" : "defend";
}
