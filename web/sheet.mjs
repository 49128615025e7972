// A score sheet: what a real table's results come to. The port does all the scoring.

import { afterDuel, endedBy, start, winners } from "poker10";

/** How a duel can end for its base. */
export const OUTCOMES = ["win", "loss", "tie"];

/**
 * `entries` are outcomes, and perhaps a last "stop". Gives each duel, and the standing `now`.
 * A standing has the fields of a view that need no card. It throws on an entry that cannot be.
 */
export function sheet(settings, entries) {
  const seen = (standing, ended_by) => ({ ...standing, settings, ended_by, winners: ended_by && winners(standing) });
  const duels = [];
  let now = seen(start(settings), null);
  for (const entry of entries) {
    if (now.ended_by || ![...OUTCOMES, "stop"].includes(entry)) throw new Error(`${entry} cannot be entered`);
    if (entry === "stop") {
      now = seen(now, "stop");
    } else {
      const [{ base, scores }, after] = [now, afterDuel(settings, now, entry)];
      now = seen(after, endedBy(settings, after));
      duels.push({ base, outcome: entry, points: after.scores[base] - scores[base], after: now });
    }
  }
  return { duels, now };
}
