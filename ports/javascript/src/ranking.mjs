// Which of two combinations wins. Comments name the rule ids.

/** @import { Card, HouseRules, Mode, Rank, Verdict } from "./types.mjs" */

/**
 * rank.ace: the ace is 14 in high and 1 in low. rank.tie: the suit is never read.
 * @param {Card | Rank} card
 * @param {Mode} mode
 */
export function value(card, mode) {
  if (card[0] === "A") return mode === "high" ? 14 : 1;
  return "23456789TJQK".indexOf(card[0]) + 2;
}

/**
 * rank.count, with the house rule `ten`.
 * @param {number[]} values
 * @param {Mode} mode
 * @param {HouseRules["ten"]} [ten]
 */
function count(values, mode, ten) {
  if (ten === "net") return values.reduce((net, v) => net + Math.sign(mode === "high" ? v - 10 : 10 - v), 0);
  const tenCounts = ten === "favourable" || ten === (mode === "high" ? "above" : "below");
  /** @param {number} v */
  const counts = (v) => (v === 10 ? tenCounts : mode === "high" ? v > 10 : v < 10);
  return values.filter(counts).length;
}

/**
 * A combination's count, and its cards in the order in which they are compared.
 * @template {Card | Rank} Face
 * @param {Mode} mode
 * @param {readonly Face[]} cards
 * @param {Partial<HouseRules>} [houseRules]
 */
export function strength(mode, cards, { ten, low_order } = {}) {
  const descending = mode === "high" || low_order === "highest_first"; // rank.cards
  const values = cards.map((card) => value(card, mode));
  /** @type {(x: Face, y: Face) => number} */
  const ascending = (x, y) => value(x, mode) - value(y, mode);
  const sorted = [...cards].sort(descending ? (x, y) => ascending(y, x) : ascending);
  return { count: count(values, mode, ten), cards: sorted };
}

/**
 * @param {Mode} mode
 * @param {readonly (Card | Rank)[]} first
 * @param {readonly (Card | Rank)[]} second
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Verdict}
 */
export function compare(mode, first, second, houseRules) {
  const [ours, theirs] = [strength(mode, first, houseRules), strength(mode, second, houseRules)];

  // rank.count
  const lead = ours.count - theirs.count;
  if (lead !== 0) return { winner: lead > 0 ? "first" : "second", decided_by: "count" };

  // rank.cards
  for (let i = 0; i < 4; i++) {
    const [a, b] = [value(ours.cards[i], mode), value(theirs.cards[i], mode)];
    if (a === b) continue;
    const firstWins = mode === "high" ? a > b : a < b;
    return { winner: firstWins ? "first" : "second", decided_by: "cards" };
  }

  // rank.tie
  return { winner: null, decided_by: null };
}
