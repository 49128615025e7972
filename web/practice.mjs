// The rulebook's practice page: a form, then a game against bots that the browser keeps.

import { advice } from "poker10/bots";
import { Words } from "poker10/words";
import { el, fill, setQuery } from "./dom.mjs";
import { card } from "./felt.mjs";
import { settingsFields } from "./settings.mjs";
import { Solo } from "./solo.mjs";
import { Store } from "./store.mjs";
import { Table } from "./table.mjs";

const ruleUrl = (id) => `rules.html#rule-${id.replace(".", "-")}`;

function advise(view, words) {
  const { move, thumbs } = advice(view);
  const why = thumbs.map((key) => words.say(`strategy.thumb.${key}`).replaceAll("**", ""));
  return [words.say("practice.suggested", { move: words.move(move) }), ...why].join(" ");
}

// The form's fields are kept in the query string, which a switch of language carries along.
const entered = () => new URLSearchParams(location.search);
const remember = (form) => setQuery(form && new FormData(form));

function refill(fields) {
  for (const input of fields.querySelectorAll("input")) {
    const value = entered().get(input.name);
    if (input.type === "number") input.value = value ?? input.value;
    else if (input.value === value && !input.checked) {
      input.checked = true;
      input.closest("details")?.setAttribute("open", "");
    }
  }
  fields.dispatchEvent(new Event("change"));
}

export function start(catalogue) {
  const [words, store] = [new Words(catalogue), new Store("practice", 1)];
  const [problem, stage] = [el("p", { class: "p10-problem", role: "alert" }), el("div")];
  const button = (key, onclick, kind = "quiet") => el("button", { type: "button", class: `p10-button ${kind}`, name: key, onclick }, words.say(`practice.${key}`));
  let [solo, table] = [null, null];

  const isOver = () => solo.views.at(-1).phase === "over";

  function warn() {
    const text = store.problem ? words.say(`store.${store.problem}`) : "";
    if (problem.textContent !== text) problem.textContent = text;
  }

  function save() {
    store.save(solo.saved);
    warn();
  }

  function load() {
    solo = store.load((saved) => Solo.restore(saved, catalogue));
    warn();
    if (solo && !entered().has("players")) showTable();
    else showForm();
  }

  function showForm() {
    const fields = settingsFields(words, { settings: solo?.saved.settings });
    const onsubmit = (event) => {
      event.preventDefault();
      solo = new Solo(fields.read());
      solo.deal();
      save();
      sitDown();
    };
    const form = el(
      "form",
      { onsubmit, onchange: () => remember(form), autocomplete: "off" },
      el("div", { class: "p10-banner", "aria-hidden": "true" }, ["Ac", "7d", "Ts", "Qh", null].map((face) => card(words, face))),
      fields.element,
      solo && !isOver() && el("p", {}, words.say("practice.replaces")),
      el("div", { class: "p10-tools" }, el("button", { class: "p10-button", name: "start" }, words.say("practice.start")), solo && button("back", sitDown)),
    );
    refill(fields.element);
    table?.close();
    fill(stage, form);
    return form;
  }

  function newGame() {
    remember(showForm());
    stage.querySelector(":checked").focus({ preventScroll: true });
    stage.scrollIntoView({ block: "nearest" });
  }

  function sitDown() {
    remember();
    showTable();
    table.focus();
    stage.querySelector(".p10-felt").scrollIntoView({ block: "nearest" });
  }

  function showTable() {
    const [felt, tools] = [el("div"), el("div", { class: "p10-tools" })];
    const update = () => {
      table.receive(solo.views);
      fill(tools, button("new", newGame, isOver() ? "" : "quiet"), !isOver() && button("stop", stop));
    };
    const after = (act) => (move) => {
      act(move);
      save();
      queueMicrotask(update); // Apart, or the table would take a fault in drawing for a refusal.
    };
    const send = after((move) => solo.play(move));
    const stop = () => {
      if (!confirm(words.say("practice.confirm_stop"))) return;
      send({ type: "stop" });
      table.focus();
    };
    // The cards are dealt when the player leaves a showdown, so all before the last deal was seen.
    const seen = solo.saved.actions.findLastIndex(({ type }) => type === "deal");
    table?.close();
    const below = el("div", { class: "p10-below" }, tools, el("p", {}, words.describe(solo.saved.settings).join(" ")));
    table = new Table(felt, words, { send, seen, onSeen: after(() => solo.deal()), ruleUrl, advise, below });
    fill(stage, felt);
    update();
  }

  fill(document.getElementById("practice-table"), problem, stage);
  store.watch(load);
  load();
}
