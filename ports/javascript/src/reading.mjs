// What can be read from a view, with the engine's help. No rule is stated here.

import { readCard } from "./formats.mjs";
import { compare, strength, value } from "./rules.mjs";
import { listOf } from "./shapes.mjs";
import { readSeat, readTally, readView } from "./view.mjs";

/** @import { Action, Card, DuelView, HouseRules, Mode, Rank, View, Weighing } from "./types.mjs" */

/**
 * Cards as a hand is shown: from the ace down to the 2, and from spades to clubs.
 * @param {readonly Card[]} cards
 * @returns {Card[]}
 */
export function descending(cards) {
  return listOf(readCard)(cards).sort((a, b) => value(b, "high") - value(a, "high") || (a[1] < b[1] ? 1 : -1));
}

/**
 * The cards that a seat has put on the table in the latest duel. For an opponent of the base, that
 * is the card they exposed. For the base, it is the face-up card and then the two face-down cards,
 * with `null` for one that the viewer cannot see. The showdown turns those over, and adds none.
 * @param {View} view
 * @param {number} seat
 * @returns {(Card | null)[]}
 */
export function laid(view, seat) {
  const { settings, duel } = readView(view);
  return onTable(duel, readSeat(settings, seat));
}

/**
 * The viewer's cards that are still in hand, in `descending` order: those dealt to them, less those
 * that they have `laid`. A spectator has none, and neither has anyone before the first deal.
 * @param {View} view
 * @returns {Card[]}
 */
export function held(view) {
  const { seat, duel } = readView(view);
  if (seat === null || !duel?.hand) return [];
  const gone = onTable(duel, seat);
  return descending(duel.hand.filter((card) => !gone.includes(card)));
}

/** @type {(duel: DuelView | null, seat: number) => (Card | null)[]} */
function onTable(duel, seat) {
  if (seat !== duel?.base) return duel?.exposed[seat] ? [duel.exposed[seat]] : [];
  return duel.face_up ? [duel.face_up, ...(duel.face_down ?? [null, null])] : [];
}

/**
 * Every seat, clockwise from this one.
 * @param {View} view
 * @param {number} first
 */
export function clockwise(view, first) {
  const { settings, scores } = readTally(view);
  const start = readSeat(settings, first);
  return scores.map((_, step) => (start + step) % scores.length);
}

/**
 * Whether a card adds to a combination's count.
 * @param {Card | Rank} card
 * @param {Mode} mode
 * @param {Partial<HouseRules>} [houseRules]
 */
export function counts(card, mode, houseRules) {
  return strength(mode, [card], houseRules).count === 1;
}

/**
 * What `compare` gives, with each side's `strength`, and the place there of the cards that decide.
 * @template {Card | Rank} Face
 * @param {Mode} mode
 * @param {readonly Face[]} first
 * @param {readonly Face[]} second
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Weighing<Face>}
 */
export function weigh(mode, first, second, houseRules) {
  const result = compare(mode, first, second, houseRules);
  const sides = [first, second].map((cards) => strength(mode, cards, houseRules));
  const differing = sides[0].cards.findIndex((card, place) => card[0] !== sides[1].cards[place][0]);
  return { ...result, sides, deciding: result.decided_by === "cards" ? differing : null };
}

/**
 * The type of the action that led to this view, or null before the first.
 * @param {View} view
 * @returns {Action["type"] | null}
 */
export function lastAction(view) {
  const { duel, ended_by } = readView(view);
  if (ended_by === "stop") return "stop";
  if (duel === null) return null;
  if (duel.mode === null) return "deal";
  if (duel.exposed.every((card) => card === null)) return "declare";
  if (duel.defender === null) return "expose";
  if (duel.face_up === null) return "challenge";
  return duel.showdown === null ? "lay" : "defend";
}
