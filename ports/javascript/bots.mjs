// "poker10/bots": the player aid's rules of thumb, move for move as Python's `bots.regular`.

import { strength } from "./src/ranking.mjs";
import { clockwise, counts } from "./src/reading.mjs";
import { Refusal, refuseIf } from "./src/refusal.mjs";
import { RANKS } from "./src/values.mjs";
import { readView } from "./src/view.mjs";

/** @import { Card, Mode, Move, Rank, View } from "./src/types.mjs" */

/**
 * A card's place, from 1 for the best rank to 13. No house rule changes that order.
 * @type {(card: Card, mode: Mode) => number}
 */
const place = (card, mode) => strength(mode, RANKS).cards.indexOf(/** @type {Rank} */ (card[0])) + 1;

/**
 * The move of `regular`, with the player aid's rules of thumb that give it. `thumbs` names them,
 * for a page that explains a hint: it is the move's type, or `["bluff", "poor"]` when a poor hand
 * exposes its second-best card to look strong.
 * @param {View} view
 * @returns {{ move: Move, thumbs: (Move["type"] | "bluff" | "poor")[] }}
 */
export function advice(view) {
  const seen = readView(view);
  const { seat, phase, to_act, duel, settings } = seen;
  if (phase === "over") throw new Refusal("game_over");
  refuseIf(phase === "deal", "wrong_phase", { phase, to_act });
  if (seat === null || seat !== to_act || !duel?.hand) throw new Refusal("wrong_seat", { phase, to_act });

  const mode = duel.mode ?? "low"; // Before it announces, the base weighs its hand for low.
  const count = duel.hand.filter((card) => counts(card, mode, settings.house_rules)).length;
  const [best, second, third, worst] = duel.hand.sort((a, b) => place(a, mode) - place(b, mode) || (a[1] < b[1] ? -1 : 1));
  const exposed = /** @type {Card[]} */ (duel.exposed); // Read only once the opponents have all exposed.
  /** @param {Move} move */
  const play = (move) => ({ move, thumbs: [move.type] });

  if (phase === "declare") return play({ type: phase, seat, mode: count >= 3 ? "low" : "high" });
  if (phase === "expose") {
    const poor = place(best, mode) > 3 && count <= 2;
    return poor ? { move: { type: phase, seat, card: second }, thumbs: ["bluff", "poor"] } : play({ type: phase, seat, card: worst });
  }
  if (phase === "challenge") {
    const opponents = clockwise(seen, seat).slice(1);
    const defender = opponents.reduce((a, b) => (place(exposed[b], mode) > place(exposed[a], mode) ? b : a));
    return play({ type: phase, seat, defender });
  }
  if (phase === "lay") return play({ type: phase, seat, face_up: third, face_down: [best, second] });
  const keeps = mode === "high" ? counts(exposed[seat], mode, settings.house_rules) : place(exposed[seat], mode) <= 4;
  return play({ type: "defend", seat, choice: keeps ? "exposed" : "centre" });
}

/**
 * The move of a sound player who follows the player aid. It refuses a view that has no move.
 * @param {View} view
 * @returns {Move}
 */
export function regular(view) {
  return advice(view).move;
}
