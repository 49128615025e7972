// What the score pad shows of a game: the scores, the buttons, the last change and the history.

import { Words } from "poker10/words";
import { button, el, fill } from "./dom.mjs";
import { leadsTo } from "./pad-game.mjs";
import { OUTCOMES, sheet } from "./sheet.mjs";
import { coinsLeft } from "./stopping.mjs";

// Not `disabled`, which would take the keyboard's focus away.
const allow = (control, allowed) => control.setAttribute("aria-disabled", !allowed);
const result = (words, { base, outcome }) => words.say(`site.outcome.${outcome}`, { name: words.seat(base) });

function standings(words, { base, streak, scores, pot, winners }) {
  const row = (kind, name, note, score) =>
    el("tr", { class: kind }, el("th", { scope: "row" }, el("bdi", {}, name)), el("td", {}, note), el("td", {}, words.number(score)));
  const seats = scores.map((score, seat) => {
    const role = winners ? winners.includes(seat) && "winner" : seat === base && "base";
    const run = role === "base" && streak > 0 && [" ", el("small", {}, words.say("pad.streak", { streak }))];
    return row(role, words.seat(seat), role && el("span", {}, words.say(role === "base" ? "term.base" : "table.winner"), run), score);
  });
  return el("tbody", {}, seats, pot !== null && row("pot", words.say("term.pot"), null, pot));
}

function headings(words, { scores }) {
  const columns = [...words.catalogue.pad.columns, ...scores.map((_, seat) => el("bdi", {}, words.seat(seat)))];
  return el("tr", {}, columns.map((name) => el("th", { scope: "col" }, name)));
}

function pastDuel(words, duel, number) {
  const { base, points, after } = duel;
  const scores = after.scores.map((score, seat) => el(points && seat === base ? "b" : "span", {}, words.number(score)));
  const cells = [words.number(number), [result(words, duel), points > 0 && [" ", el("b", {}, `+${points}`)]], ...scores];
  return el("tr", {}, cells.map((cell) => el("td", {}, cell)));
}

/** The duels played, the latest first. `draw` keeps the rows that still hold, so a tap is quick in a long game. */
function past() {
  const [head, body] = [el("thead"), el("tbody")];
  let drawn = null;

  function draw(words, game, { duels, now }) {
    const kept = drawn && (leadsTo(drawn, game) || leadsTo(game, drawn)) ? duels.length : 0;
    for (let rows = body.children.length; rows > kept; rows--) body.firstChild.remove();
    for (let at = body.children.length; at < duels.length; at++) body.prepend(pastDuel(words, duels[at], at + 1));
    fill(head, headings(words, now));
    drawn = game;
  }

  return { element: el("table", {}, head, body), draw };
}

/** What the last entry did. Unless it is `fresh`, it is dated, so that nobody is paid twice. */
function news(words, { duels, now }, fresh) {
  if (now.ended_by === "stop") return [...words.ending(now), ...coinsLeft(words, now)];
  if (duels.length === 0) return [];
  const { base, outcome, points } = duels.at(-1);
  const streak = duels.at(-2)?.after.streak ?? 0;
  const winner = outcome === "tie" ? null : now.base; // The words only ask whether there was one.
  const said = [
    !fresh && words.say("pad.counted", { number: duels.length }),
    now.base !== base && streak > 0 && words.say("pad.streak_over", { name: words.seat(base), n: streak }),
    words.points(now, base, { winner, points }),
  ];
  return [said.filter(Boolean).join(" "), ...words.ending(now)];
}

/** What Undo took back, given the sheet as it was before. */
function undone(words, { duels, now }) {
  if (now.ended_by === "stop") return [words.say("pad.undone_stop")];
  const duel = duels.at(-1);
  const refund = now.pot !== null && duel.points > 0;
  return [
    words.say("pad.undone", { number: duels.length, result: result(words, duel) }),
    ...(refund ? [words.say("pad.refund", { name: words.seat(duel.base), coins: words.say("term.coins", { n: duel.points }) })] : []),
  ];
}

/** The game under way. `draw` keeps the controls in place, and so the focus. */
export function board(plain, { enter, undo, stop, renew }, sharing) {
  const [agreed, scores, history] = [el("p", { class: "agreed" }), el("table", { class: "scores" }), past()];
  const [question, told] = [el("p", { id: "pad-question", tabindex: -1 }), el("div", { class: "told", role: "status" })];
  const outcomes = OUTCOMES.map((outcome) => button(plain.say(`pad.${outcome}`), outcome, () => enter(outcome)));
  const [back, halt] = [button(plain.say("pad.undo"), "quiet undo", undo), button(plain.say("move.stop"), "quiet stop", stop)];
  const folded = el("details", { class: "history", open: true }, el("summary", {}, plain.say("pad.history")), history.element);
  const element = el(
    "div",
    { class: "board" },
    agreed,
    scores,
    question,
    el("div", { class: "outcomes", role: "group", "aria-labelledby": question.id }, outcomes),
    told,
    el("div", { class: "actions" }, back, halt, button(plain.say("pad.new"), "quiet new", renew)),
    sharing,
    folded,
  );

  /** `before` is the entries as they were, if the game is as a tap on this page has just left it. */
  function draw(game, before) {
    const { names, settings, entries } = game;
    const [words, scored] = [new Words(plain.catalogue, names), sheet(settings, entries)];
    const { duels, now } = scored;
    const next = { number: duels.length + 1, name: words.seat(now.base) };
    const sentences = before?.length > entries.length ? undone(words, sheet(settings, before)) : news(words, scored, Boolean(before));
    fill(agreed, words.describe(settings).join(" "));
    fill(scores, standings(words, now));
    fill(question, now.ended_by ? words.say("prompt.over") : words.say("pad.question", next));
    fill(told, sentences.map((sentence) => el("p", {}, sentence)));
    history.draw(words, game, scored);
    for (const control of [...outcomes, halt]) allow(control, !now.ended_by);
    allow(back, entries.length > 0);
    folded.hidden = duels.length === 0;
  }

  return { element, draw, focus: () => question.focus({ preventScroll: true }) };
}
