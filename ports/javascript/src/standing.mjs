// A game without its cards: the settings, the score and the end. Comments name the rule ids.

import { refuseIf } from "./refusal.mjs";

/** @import { Outcome, Settings, Standing } from "./types.mjs" */

/** @type {(number: number, min: number, max: number) => boolean} */
export const between = (number, min, max) => number >= min && number <= max;

/**
 * Gives back the settings that the rules accept: setup.players, end.target, end.pot.
 * @param {Settings} settings
 */
export function accepted(settings) {
  const { players, first_base, ending } = settings;
  const most = 1_000_000;
  refuseIf(players !== 3 && players !== 4, "bad_settings", { topic: "players" });
  refuseIf(!between(first_base, 0, players - 1), "bad_settings", { topic: "first_base", players });
  if (ending.type === "target") refuseIf(!between(ending.points, 1, most), "bad_settings", { topic: "points", most });
  if (ending.type === "pot") {
    refuseIf(!between(ending.stake, 1, most), "bad_settings", { topic: "stake", most });
    refuseIf(settings.house_rules.scoring === "longest_streak", "bad_settings", { topic: "pot_scoring" });
  }
  return settings;
}

/**
 * setup.players: after the last seat comes seat 0.
 * @param {Settings} settings
 * @param {number} seat
 */
export const seatAfter = (settings, seat) => (seat + 1) % settings.players;

/**
 * The standing before the first duel: setup.players, end.pot.
 * @param {Settings} settings
 * @returns {Standing}
 */
export function start({ players, first_base, ending }) {
  const pot = ending.type === "pot" ? ending.stake * players : null;
  return { base: first_base, streak: 0, scores: Array(players).fill(0), pot };
}

/**
 * The standing after the base's "win", "loss" or "tie". score.defender: nobody else ever gains.
 * @param {Settings} settings
 * @param {Standing} standing
 * @param {Outcome} outcome
 * @returns {Standing}
 */
export function afterDuel(settings, { base, streak, scores, pot }, outcome) {
  scores = [...scores];
  if (outcome === "win") {
    streak += 1;
    let points = pointsFor(settings, streak, scores[base]);
    if (pot !== null) {
      points = Math.min(points, pot); // end.pot
      pot -= points;
    }
    scores[base] += points;
  } else if (outcome === "loss" || settings.house_rules.tie === "base_loses") {
    base = seatAfter(settings, base); // score.loss, score.tie
    streak = 0;
  }
  return { base, streak, scores, pot };
}

/**
 * score.streak, with the house rule `scoring`.
 * @param {Settings} settings
 * @param {number} streak
 * @param {number} score
 */
function pointsFor(settings, streak, score) {
  if (streak === 1) return 0; // score.lone-win
  if (settings.house_rules.scoring === "longest_streak") return Math.max(0, streak - score);
  return streak === 2 ? 2 : 1;
}

/**
 * "target" or "pot" if this standing ends the game, else null: end.target, end.pot.
 * @param {Settings} settings
 * @param {Standing} standing
 */
export function endedBy({ ending }, { scores, pot }) {
  if (ending.type === "target" && scores.some((score) => score >= ending.points)) return "target";
  return pot === 0 ? "pot" : null;
}

/**
 * The seats that win if the game ends on this standing: end.winners.
 * @param {Pick<Standing, "scores">} standing
 */
export function winners({ scores }) {
  const best = Math.max(...scores);
  if (best === 0) return [];
  return [...scores.keys()].filter((seat) => scores[seat] === best);
}
