// A view in sentences, each with the rule at work. It says nothing that the view does not hold.

import { strength } from "./ranking.mjs";
import { clockwise, descending, lastAction } from "./reading.mjs";
import { reason, whyPoints } from "./verdicts.mjs";

/** @import { Card, DuelView, Sentence, Tally, View } from "./types.mjs" */
/** @import { Voice } from "./voice.mjs" */

/** @type {(text: string, rule?: string | null) => Sentence} */
const told = (text, rule = null) => ({ text, rule });

/** @type {(voice: Voice, view: View) => string} */
export function waitingFor(voice, { seat, to_act, phase, duel, scores }) {
  if (to_act === null || duel === null) return voice.say(`prompt.${phase}`);
  if (to_act !== seat) return voice.say(`prompt.other.${phase}`, { name: voice.seat(to_act) });
  const others = [...scores.keys()].filter((other) => other !== seat).map((other) => voice.seat(other));
  const exposed = duel.exposed[seat];
  return voice.say(`prompt.you.${phase}`, { names: voice.join(others, "or"), card: exposed ? voice.card(exposed) : "" });
}

/** @type {(voice: Voice, tally: Tally) => string} */
export function theScore(voice, { scores, pot }) {
  const entries = scores.map((score, seat) => voice.say("points.entry", { name: voice.seat(seat), score })).join(", ");
  if (pot === null) return voice.say("points.score", { scores: entries });
  return voice.say("points.score_and_pot", { scores: entries, coins: voice.say("term.coins", { n: pot }) });
}

/** @type {(voice: Voice, tally: Tally & Pick<View, "duel">) => Iterable<Sentence>} */
export function* theEnding(voice, tally) {
  const { settings, ended_by, winners, duel, scores, pot } = tally;
  if (winners === null) return;
  const points = voice.say("term.points", { n: settings.ending.type === "target" ? settings.ending.points : 0 });
  yield told(voice.say(`ending.${ended_by}`, { points }), `end.${ended_by}`);
  if (ended_by === "stop") {
    if (duel?.showdown === null) yield told(voice.say("ending.void"), "end.stop");
    yield told(theScore(voice, tally));
  }
  const names = voice.join(winners.map((seat) => voice.seat(seat)));
  const score = voice.say(pot === null ? "term.points" : "term.coins", { n: Math.max(...scores) });
  const key = ["nobody", "winner"][winners.length] ?? "winners";
  yield told(voice.say(`ending.${key}`, { name: names, names, score }), "end.winners");
}

/**
 * What the action that led to this view did.
 * @type {(voice: Voice, view: View) => Iterable<Sentence>}
 */
export function* lastStep(voice, view) {
  const { duel } = view;
  if (duel === null) return;
  const [action, name] = [lastAction(view), voice.seat(duel.base)];
  if (action === "deal") {
    yield told(voice.say("narrate.deal", { number: duel.number, name }), "duel.deal");
    yield* secrets(voice, duel);
  } else if (action === "declare") {
    yield told(voice.say(`narrate.${duel.mode}`, { name }), "duel.declare");
  } else if (action === "expose") {
    yield told(voice.say("narrate.expose", exposures(voice, view, duel).at(-1)), "duel.expose");
  } else if (action === "challenge" && duel.defender !== null) {
    yield told(voice.say("narrate.challenge", { name, defender: voice.seat(duel.defender) }), "duel.challenge");
  } else if (action === "lay") {
    yield* laid(voice, duel, "narrate");
  } else if (action === "defend") {
    yield* showdown(voice, view, duel);
    yield told(theScore(voice, view));
  }
}

/**
 * All that the view shows: the duel, the standing, and what comes next.
 * @type {(voice: Voice, view: View) => Iterable<Sentence>}
 */
export function* wholePosition(voice, view) {
  const { duel, streak, ended_by } = view;
  const name = voice.seat(view.base);
  if (duel !== null) yield* [...table(voice, view, duel), ...secrets(voice, duel), ...showdown(voice, view, duel)];
  else if (ended_by === null) yield told(voice.say("position.first_base", { name }));
  if (streak > 0) yield told(voice.say("position.streak", { name, n: streak }));
  if (ended_by !== "stop") yield told(theScore(voice, view)); // The ending of a stopped game gives the score.
  yield* ended_by === null ? [told(waitingFor(voice, view))] : theEnding(voice, view);
}

/** @type {(voice: Voice, view: View, duel: DuelView) => Iterable<Sentence>} */
function* table(voice, view, duel) {
  const exposed = exposures(voice, view, duel).map((blanks) => voice.say("position.entry", blanks));
  yield told(voice.say("narrate.deal", { number: duel.number, name: voice.seat(duel.base) }));
  if (duel.mode !== null) yield told(voice.say(`position.${duel.mode}`));
  if (exposed.length > 0) yield told(voice.say("position.exposed", { n: exposed.length, cards: exposed.join(", ") }));
  if (duel.defender !== null) yield told(voice.say("position.defender", { name: voice.seat(duel.defender) }));
  yield* laid(voice, duel, "position");
  if (duel.centre === null) yield told(voice.say("position.centre_hidden"));
}

/**
 * Who has exposed which card, in the order of play.
 * @type {(voice: Voice, view: View, duel: DuelView) => { name: string, card: string }[]}
 */
function exposures(voice, view, duel) {
  return clockwise(view, duel.base).flatMap((seat) => {
    const card = duel.exposed[seat];
    return card === null ? [] : [{ name: voice.seat(seat), card: voice.card(card) }];
  });
}

/** @type {(voice: Voice, duel: DuelView) => Iterable<Sentence>} */
function* secrets(voice, { hand, centre, showdown: shown }) {
  if (hand !== null) yield told(voice.say("narrate.hand", { cards: voice.cards(descending(hand)) }), "secret.hands");
  if (centre !== null && shown === null) yield told(voice.say("narrate.centre", { card: voice.card(centre) }), "secret.centre");
}

/** @type {(voice: Voice, duel: DuelView, phrases: "narrate" | "position") => Iterable<Sentence>} */
function* laid(voice, { base, face_up, face_down }, phrases) {
  if (face_up === null) return;
  const blanks = { name: voice.seat(base), up: voice.card(face_up), down: voice.cards(descending(face_down ?? [])) };
  yield told(voice.say(`${phrases}.${face_down ? "lay_known" : "lay"}`, blanks), "duel.lay");
}

/** @type {(voice: Voice, view: View, duel: DuelView) => Iterable<Sentence>} */
function* showdown(voice, view, { base, mode, defender, centre, showdown: shown }) {
  if (shown === null || mode === null || defender === null || centre === null) return;
  const { choice, base_cards, defender_cards, winner, decided_by } = shown;
  /** @param {Card[]} cards */
  const bestFirst = (cards) => voice.cards(strength(mode, descending(cards)).cards);
  const sides = { base: voice.seat(base), base_cards: bestFirst(base_cards), defender: voice.seat(defender), defender_cards: bestFirst(defender_cards) };
  const why = { reason: reason(voice, mode, base_cards, defender_cards, view.settings.house_rules) };
  const result = winner === null ? voice.say("verdict.tie", why) : voice.say("verdict.seat", { name: voice.seat(winner), ...why });
  yield told(voice.say(`narrate.takes_${choice}`, { name: sides.defender, centre: voice.card(centre) }), "duel.defend");
  yield told(voice.say(`narrate.showdown_${mode}`, sides), "duel.showdown");
  yield told(result, `rank.${decided_by ?? "tie"}`);
  yield whyPoints(voice, view, base, shown);
}
