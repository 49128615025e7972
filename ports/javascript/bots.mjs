// "poker10/bots": the player aid's rules of thumb, move for move as Python's `bots.regular`.

import { strength } from "./src/ranking.mjs";
import { clockwise, counts } from "./src/reading.mjs";
import { Refusal, refuseIf } from "./src/refusal.mjs";
import { RANKS } from "./src/values.mjs";
import { readView } from "./src/view.mjs";

/** @import { Card, HouseRules, Mode, Move, Rank, View } from "./src/types.mjs" */

/**
 * The ranks from the best to the worst: by what each adds to a count, then card by card.
 * @type {(mode: Mode, houseRules: HouseRules) => Rank[]}
 */
function bestFirst(mode, houseRules) {
  const ranks = strength(mode, RANKS).cards.map((rank) => ({ rank, count: strength(mode, [rank], houseRules).count }));
  return ranks.sort((a, b) => b.count - a.count).map(({ rank }) => rank);
}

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
  const order = bestFirst(mode, settings.house_rules);
  /** @param {Card} card */
  const place = (card) => order.indexOf(/** @type {Rank} */ (card[0])) + 1; // From 1 to 13.
  const count = duel.hand.filter((card) => counts(card, mode, settings.house_rules)).length;
  const [best, second, third, worst] = duel.hand.sort((a, b) => place(a) - place(b) || (a[1] < b[1] ? -1 : 1));
  const exposed = /** @type {Card[]} */ (duel.exposed); // Read only once the opponents have all exposed.
  /** @param {Move} move */
  const play = (move) => ({ move, thumbs: [move.type] });

  if (phase === "declare") return play({ type: phase, seat, mode: count >= 3 ? "low" : "high" });
  if (phase === "expose") {
    const poor = place(best) > 3 && count <= 2;
    return poor ? { move: { type: phase, seat, card: second }, thumbs: ["bluff", "poor"] } : play({ type: phase, seat, card: worst });
  }
  if (phase === "challenge") {
    const opponents = clockwise(seen, seat).slice(1);
    const defender = opponents.reduce((a, b) => (place(exposed[b]) > place(exposed[a]) ? b : a));
    return play({ type: phase, seat, defender });
  }
  if (phase === "lay") return play({ type: phase, seat, face_up: third, face_down: [best, second] });
  const keeps = mode === "high" ? counts(exposed[seat], mode, settings.house_rules) : place(exposed[seat]) <= 4;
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
