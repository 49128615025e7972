// The rulebook's practice page: a form, then a game against bots that the browser keeps.

import { Words } from "poker10/words";
import { query, setQuery } from "./address.mjs";
import { Arrival } from "./arrival.mjs";
import { button, el, fill } from "./dom.mjs";
import { card, variants } from "./felt.mjs";
import { hint } from "./hint.mjs";
import { fromJson, toJson } from "./link.mjs";
import { settingsFields } from "./settings.mjs";
import { Solo } from "./solo.mjs";
import { confirmStop } from "./stopping.mjs";
import { Store } from "./store.mjs";
import { Table } from "./table.mjs";

/** Where a rule is read: among the house rules, if the table has agreed on one that changes it. */
function ruleUrl(id, houseRules) {
  const changes = JSON.parse(document.getElementById("practice-table").dataset.changes);
  const agreed = variants(houseRules).find(([name]) => changes[name] === id);
  return agreed ? `rulings.html#house-${agreed.join("-").replaceAll("_", "-")}` : `rules.html#rule-${id.replace(".", "-")}`;
}

// How a switch of language carries the game. Firefox opens no address of more than a mebibyte.
const CARRIED = { version: 1, longest: 1_000_000, write: (solo) => fromJson(solo.saved), read: (body) => Solo.restore(toJson(body)) };

// The form's fields are kept in the query string, which a switch of language carries along.
const remember = (form) => setQuery(form && new FormData(form));

function refill(fields) {
  for (const input of fields.querySelectorAll("input")) {
    const value = query().get(input.name);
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
  let [solo, table] = [null, null];

  const arrival = new Arrival(words, {
    name: "practice",
    format: CARRIED,
    held: () => solo,
    take(game) {
      solo = game;
      save();
      show();
      return true;
    },
    leadsTo: (game, later) => game.leadsTo(later),
    summary({ views }) {
      const played = views.filter(({ duel, ended_by }) => duel?.showdown && ended_by !== "stop").length;
      return [...words.describe(views[0].settings), words.say("link.duels", { n: played }), words.score(views.at(-1))].join(" ");
    },
    changed: () => (stage.hidden = arrival.asking),
    focus: sitDown,
  });
  const isOver = () => solo.views.at(-1).phase === "over";

  function warn() {
    const text = store.problem ? words.say(`store.${store.problem}`) : "";
    if (problem.textContent !== text) problem.textContent = text;
  }

  function save() {
    store.save(solo.saved);
    arrival.update();
    warn();
  }

  function load() {
    solo = store.load(Solo.restore);
    warn();
    show();
  }

  function show() {
    if (solo && !query().has("players")) showTable();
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
      el("div", { class: "p10-tools" }, el("button", { class: "p10-button", name: "start" }, words.say("practice.start")), solo && button(words.say("practice.back"), "quiet", sitDown, { name: "back" })),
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
    const update = () => table.receive(solo.views);
    // The game is ahead of the screen while the bots' moves are shown, so the tools follow the screen.
    let shown = null;
    const onShown = (view) => {
      const over = view.phase === "over";
      if (!shown || over) {
        const renew = button(words.say("practice.new"), over ? "" : "quiet", newGame, { name: "new" });
        fill(tools, renew, !over && button(words.say("practice.stop"), "quiet", stop, { name: "stop" }));
      }
      shown = view;
    };
    const onPicked = (cards) => {
      solo.picked = cards;
      save();
    };
    const after = (act) => (move) => {
      act(move);
      save();
      queueMicrotask(update); // Apart, or the table would take a fault in drawing for a refusal.
    };
    const send = after((move) => solo.play(move));
    const stop = () => {
      const view = shown;
      if (!confirmStop(words, view)) return;
      solo = solo.stoppedAt(view.step);
      save();
      showTable();
      table.focus();
    };
    // The cards are dealt when the player leaves a showdown, so all before the last deal was seen.
    const { settings, actions } = solo.saved;
    const seen = actions.findLastIndex(({ type }) => type === "deal");
    table?.close();
    const below = el("div", { class: "p10-below" }, tools, el("p", {}, words.describe(settings).join(" ")));
    const picked = { step: solo.views.length, cards: solo.picked };
    table = new Table(felt, words, { send, seen, onSeen: after(() => solo.deal()), onShown, picked, onPicked, ruleUrl: (id) => ruleUrl(id, settings.house_rules), advise: hint, below });
    fill(stage, felt);
    update();
  }

  fill(document.getElementById("practice-table"), arrival.element, problem, stage);
  store.watch(() => {
    load();
    arrival.update();
  });
  load();
  arrival.read();
}
