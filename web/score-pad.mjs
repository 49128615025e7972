// The score pad's page. A game is `{ names, settings, entries }`; all else is worked out from it.

import { settingsFrom } from "poker10";
import { Words } from "poker10/words";
import { el, fill, setQuery } from "./dom.mjs";
import { keep } from "./keeper.mjs";
import { seatingFields } from "./seating.mjs";
import { OUTCOMES, sheet } from "./sheet.mjs";
import { Store } from "./store.mjs";

const button = (label, kind, onclick) => el("button", { type: "button", class: `p10-button ${kind}`, onclick }, label);
// Not `disabled`, which would take the keyboard's focus away.
const allow = (control, allowed) => control.setAttribute("aria-disabled", !allowed);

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

function past(words, duels) {
  const head = words.catalogue.pad.columns.map((name) => el("th", { scope: "col" }, name));
  const rows = duels.map(({ base, outcome, points, after }, at) => {
    const result = words.say(`site.outcome.${outcome}`, { name: words.seat(base) });
    const scores = after.scores.map((score, seat) => [seat > 0 && " – ", el(points && seat === base ? "b" : "span", {}, words.number(score))]);
    return el("tr", {}, [words.number(at + 1), [result, points > 0 && [" ", el("b", {}, `+${points}`)]], scores].map((cell) => el("td", {}, cell)));
  });
  return [el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows.reverse())];
}

/** What the last entry did. */
function news(words, { duels, now }) {
  if (now.ended_by === "stop" || duels.length === 0) return words.ending(now);
  const { base, outcome, points } = duels.at(-1);
  const winner = outcome === "tie" ? null : outcome; // The words only ask whether there was one.
  return [words.points(now, base, { winner, points }), ...words.ending(now)];
}

/** The game under way. `draw` keeps the controls in place, and so the focus. */
function board(plain, { enter, undo, renew }) {
  const [agreed, scores, history] = [el("p", { class: "agreed" }), el("table", { class: "scores" }), el("table")];
  const [question, told] = [el("p", { id: "pad-question", tabindex: -1 }), el("div", { class: "told", role: "status" })];
  const outcomes = OUTCOMES.map((outcome) => button(plain.say(`pad.${outcome}`), outcome, () => enter(outcome)));
  const [back, stop] = [button(plain.say("pad.undo"), "quiet undo", undo), button(plain.say("move.stop"), "quiet stop", () => enter("stop"))];
  const folded = el("details", { class: "history", open: true }, el("summary", {}, plain.say("pad.history")), history);
  const element = el(
    "div",
    {},
    agreed,
    scores,
    question,
    el("div", { class: "outcomes", role: "group", "aria-labelledby": question.id }, outcomes),
    told,
    el("div", { class: "actions" }, back, stop, button(plain.say("pad.new"), "quiet new", renew)),
    folded,
  );

  function draw({ names, settings, entries }) {
    const [words, { duels, now }] = [new Words(plain.catalogue, names), sheet(settings, entries)];
    const next = { number: duels.length + 1, name: words.seat(now.base) };
    fill(agreed, words.describe(settings).join(" "));
    fill(scores, standings(words, now));
    fill(question, now.ended_by ? words.say("prompt.over") : words.say("pad.question", next));
    fill(told, news(words, { duels, now }).map((sentence) => el("p", {}, sentence)));
    fill(history, past(words, duels));
    for (const control of [...outcomes, stop]) allow(control, !now.ended_by);
    allow(back, entries.length > 0);
    folded.hidden = duels.length === 0;
  }

  return { element, draw, focus: () => question.focus({ preventScroll: true }) };
}

export function start(catalogue) {
  const plain = new Words(catalogue);
  const [problem, form] = [el("p", { class: "p10-problem", role: "alert" }), el("form", { autocomplete: "off", hidden: true })];
  const root = document.getElementById("pad");
  const showTop = () => scrollY > 0 && root.scrollIntoView();
  const leave = button(plain.say("pad.back"), "quiet back", () => closeForm());
  const kept = keep(new Store("score-pad", 1), revive, draw);
  const amend = (entries) => kept.replace({ ...kept.value, entries });
  const pad = board(plain, {
    enter: (entry) => sheet(kept.value.settings, kept.value.entries).now.ended_by || amend([...kept.value.entries, entry]),
    undo: () => kept.value.entries.length > 0 && amend(kept.value.entries.slice(0, -1)),
    renew() {
      openForm(kept.value);
      form.oninput();
      form.querySelector(":checked").focus({ preventScroll: true });
      showTop();
    },
  });

  /** A game from outside the page. It throws unless the game can be scored and put in words. */
  function revive({ names, settings, entries }) {
    const game = { names: [...names], settings: settingsFrom(settings), entries: [...entries] };
    const { first_base, ending } = game.settings;
    if (![first_base, ending.points ?? ending.stake ?? 0].every(Number.isInteger)) throw new Error("not a whole number");
    new Words(catalogue, game.names).describe(game.settings);
    sheet(game.settings, game.entries);
    return game;
  }

  function draw() {
    const key = kept.problem === "overtaken" ? "pad.overtaken" : `store.${kept.problem}`;
    fill(problem, kept.problem && plain.say(key));
    if (kept.value) pad.draw(kept.value);
    pad.element.hidden = !form.hidden;
    leave.hidden = !kept.value;
  }

  // What is typed in the form lives in the query string, which the language switch carries.
  function remember(draft) {
    setQuery(draft && { new: JSON.stringify(draft) });
  }

  function remembered() {
    try {
      return revive({ ...JSON.parse(new URLSearchParams(location.search).get("new")), entries: [] });
    } catch {
      return null;
    }
  }

  function openForm({ names, settings } = {}) {
    const tick = { type: "radio", label: plain.say("pad.first") };
    const fields = seatingFields(plain, tick, { names, settings, ticked: [settings?.first_base], houseRules: ["tie", "scoring"] });
    const read = () => {
      const { names, settings, ticked } = fields.read();
      return { names, settings: { ...settings, first_base: ticked[0] ?? 0 } };
    };
    form.oninput = form.onchange = () => form.matches(":valid") && remember(read());
    form.onsubmit = (event) => {
      event.preventDefault();
      const old = kept.value && sheet(kept.value.settings, kept.value.entries);
      const score = old && new Words(catalogue, kept.value.names).score(old.now);
      if (old?.duels.length && !confirm(plain.say("pad.discard", { n: old.duels.length, score }))) return;
      if (kept.replace({ ...read(), entries: [] })) closeForm();
    };
    const begin = el("button", { class: "p10-button" }, plain.say("pad.start"));
    fill(form, fields.element, el("div", { class: "actions" }, begin, leave)).hidden = false;
    draw();
  }

  function closeForm() {
    remember(null);
    form.hidden = true;
    draw();
    pad.focus();
    showTop();
  }

  fill(root, problem, form, pad.element);
  const draft = remembered();
  if (draft || !kept.value) openForm(draft ?? undefined);
  else draw();
}
