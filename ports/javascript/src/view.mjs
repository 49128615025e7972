// The readers of a view, which may have come from a server. Its parts must fit each other.

import { STANDING, readDuel, readMove, readPhase, readSettings } from "./formats.mjs";
import { refuseIf } from "./refusal.mjs";
import { having, integer, listOf, malformed, nullable, object, oneOf, optional } from "./shapes.mjs";
import { accepted, between } from "./standing.mjs";

/** @import { Reader } from "./shapes.mjs" */
/** @import { DuelView, Phase, Settings, Standing, Tally, View } from "./types.mjs" */

const TALLY = {
  ...STANDING,
  settings: readSettings,
  winners: nullable(listOf(integer)),
  ended_by: nullable(oneOf(["target", "pot", "stop"])),
};
const tallyShape = having({ ...TALLY, duel: optional(nullable(readDuel), null) });
/** @type {Reader<View>} */
const viewShape = object({
  ...TALLY,
  seat: nullable(integer),
  step: integer,
  phase: readPhase,
  to_act: nullable(integer),
  legal: listOf(readMove),
  duel: nullable(readDuel),
});

/** @type {(key: string, fits: boolean) => void} */
function mustFit(key, fits) {
  if (!fits) throw malformed("it contradicts the other keys", `$.${key}`);
}

/** @type {(settings: Settings, seats: (number | null)[]) => boolean} */
const seated = ({ players }, seats) => seats.every((seat) => seat === null || between(seat, 0, players - 1));

/**
 * Gives back a standing that this table can have.
 * @template {Standing} T
 * @param {Settings} settings
 * @param {T} standing
 */
export function fitting(settings, standing) {
  const { base, streak, scores, pot } = standing;
  mustFit("base", seated(settings, [base]));
  mustFit("streak", streak >= 0);
  mustFit("scores", scores.length === settings.players && Math.min(...scores) >= 0);
  mustFit("pot", settings.ending.type === "pot" ? pot !== null && pot >= 0 : pot === null);
  return standing;
}

/**
 * @template {Tally} T
 * @param {T} tally
 */
function fittingTally(tally) {
  const { settings, winners, ended_by } = fitting(accepted(tally.settings), tally);
  mustFit("winners", winners === null ? ended_by === null : ended_by !== null && seated(settings, winners));
  return tally;
}

/**
 * The phase that a duel has reached, or undefined if it has a step without the one before.
 * @param {DuelView} duel
 * @returns {Phase | undefined}
 */
function phaseOf({ base, centre, mode, exposed, defender, face_up, showdown }) {
  const allExposed = exposed.every((card, seat) => (card === null) === (seat === base));
  const done = [mode !== null, allExposed, defender !== null, face_up !== null, showdown !== null];
  const steps = done.filter(Boolean).length;
  if (done.slice(steps).includes(true) || (showdown !== null && centre === null)) return undefined;
  return /** @type {const} */ (["declare", "expose", "challenge", "lay", "defend", "deal"])[steps];
}

/** @type {(settings: Settings, data: unknown) => number} */
export function readSeat(settings, data) {
  const seat = integer(data);
  refuseIf(!seated(settings, [seat]), "wrong_seat", { topic: "no_seat", players: settings.players });
  return seat;
}

/** A view, or the part of one that a score sheet has. */
export const readTally = (/** @type {unknown} */ data) => fittingTally(tallyShape(data));

/** @type {Reader<View>} */
export function readView(data) {
  const view = fittingTally(viewShape(data));
  const { settings, seat, phase, to_act, ended_by, legal, duel } = view;
  const reached = duel === null ? "deal" : phaseOf(duel);
  mustFit("seat", seated(settings, [seat]));
  if (duel !== null) {
    const seats = [duel.base, duel.defender, duel.showdown?.winner ?? null];
    mustFit("duel", reached !== undefined && duel.exposed.length === settings.players && seated(settings, seats));
    mustFit("duel.hand", (duel.hand === null) === (seat === null));
  }
  mustFit("phase", phase === (ended_by === null ? reached : "over"));
  mustFit("to_act", (to_act === null) === (phase === "deal" || phase === "over") && seated(settings, [to_act]));
  mustFit("legal", legal.length > 0 === (seat !== null && seat === to_act));
  return view;
}
