// Why a combination wins, and why a duel scored what it did.

import { counts, weigh } from "./reading.mjs";
import { afterDuel, start } from "./rules.mjs";

/** @import { Card, HouseRules, Mode, Rank, Showdown, Tally } from "./types.mjs" */
/** @import { Voice } from "./voice.mjs" */

/** @typedef {Pick<Showdown, "winner" | "points">} Result */

/**
 * The rule at work in each way to explain the points of a duel that has a winner, where it is not score.streak.
 * @type {Record<string, string>}
 */
const POINTS_RULES = {
  loss: "score.loss",
  first_win: "score.lone-win",
  short_pot: "end.pot",
  last_coins: "end.pot",
  coins: "end.pot",
};

/** @type {(voice: Voice, mode: Mode, houseRules?: Partial<HouseRules>) => string} */
export function countedSide(voice, mode, houseRules) {
  const withTen = counts("T", mode, houseRules);
  return voice.say(`verdict.side.${mode}${withTen ? "_with_ten" : ""}`);
}

/**
 * Why the winner won, from the winner's side: a clause, without a full stop.
 * @param {Voice} voice
 * @param {Mode} mode
 * @param {readonly (Card | Rank)[]} first
 * @param {readonly (Card | Rank)[]} second
 * @param {Partial<HouseRules>} [houseRules]
 */
export function reason(voice, mode, first, second, houseRules) {
  const { winner, sides, deciding } = weigh(mode, first, second, houseRules);
  if (winner === null) return voice.say("verdict.same");
  const ranked = winner === "first" ? sides : sides.reverse();
  const count = { n: ranked[0].count, side: countedSide(voice, mode, houseRules) };
  const phrases = `verdict.${voice.say(`verdict.ten.${houseRules?.ten ?? "neutral"}`)}`;
  if (deciding === null) return voice.say(`${phrases}.count`, { counted: voice.say(`${phrases}.counted`, count), n: ranked[1].count });
  const [better, worse] = ranked.map(({ cards }) => voice.say(`rank.${cards[deciding][0]}.the`));
  const order = (mode === "low" && houseRules?.low_order) || "lowest_first";
  return voice.say(`verdict.cards.${order}`, { level: voice.say(`${phrases}.level`, count), better, worse });
}

/**
 * What the win that makes this streak is worth, when no pot or house rule limits it.
 * @param {number} streak
 */
function worth(streak) {
  return streak && afterDuel({}, { ...start({}), streak: streak - 1 }, "win").scores[0];
}

/** @type {(tally: Tally, base: number, result: Result) => string} */
function pointsKey({ settings, base: next, streak, pot, ended_by }, base, { winner, points }) {
  const last = ended_by !== null && ended_by !== "stop";
  const { tie, scoring } = settings.house_rules;
  if (winner === null) return tie;
  if (next !== base) return "loss";
  if (!worth(streak)) return "first_win";
  if (scoring !== "total") return scoring;
  if (pot !== null) return points < worth(streak) ? "short_pot" : last ? "last_coins" : "coins";
  return last ? "last_win" : streak === 2 ? "second_win" : "later_win";
}

/**
 * Why a duel scored what it did, and by which rule. `tally` is what it left, and `base` was its base.
 * @type {(voice: Voice, tally: Tally, base: number, result: Result) => { text: string, rule: string }}
 */
export function whyPoints(voice, tally, base, result) {
  const key = pointsKey(tally, base, result);
  const text = voice.say(`points.${key}`, {
    n: result.winner === null ? tally.streak : result.points,
    name: voice.seat(base),
    next: voice.seat(tally.base),
    streak: tally.streak,
    best: tally.scores[base],
    points: voice.say("term.points", { n: result.points }),
    coins: voice.say("term.coins", { n: result.points }),
    due: voice.say("term.coins", { n: worth(tally.streak) }),
  });
  return { text, rule: result.winner === null ? "score.tie" : (POINTS_RULES[key] ?? "score.streak") };
}
