// The score pad's page. A game is `{ names, settings, entries }`; all else is worked out from it.

import { Words } from "poker10/words";
import { query, setQuery } from "./address.mjs";
import { Arrival } from "./arrival.mjs";
import { button, el, fill } from "./dom.mjs";
import { keep } from "./keeper.mjs";
import { board } from "./pad-board.mjs";
import { PAD_LINK, leadsTo, revive } from "./pad-game.mjs";
import { seatingFields } from "./seating.mjs";
import { sharing } from "./sharing.mjs";
import { sheet } from "./sheet.mjs";
import { confirmStop } from "./stopping.mjs";
import { Store } from "./store.mjs";

const TYPED_NAMES = "poker10.score-pad.typed-names";

export function start(catalogue) {
  const plain = new Words(catalogue);
  const [problem, form] = [el("p", { class: "p10-problem", role: "alert" }), el("form", { autocomplete: "off", hidden: true })];
  const root = document.getElementById("pad");
  const showTop = () => scrollY > 0 && root.scrollIntoView();
  const leave = button(plain.say("pad.back"), "quiet back", () => closeForm());
  const kept = keep(new Store("score-pad", 1), revive, () => arrival.update());
  const standing = () => sheet(kept.value.settings, kept.value.entries).now;
  const link = sharing(plain);
  let tapped = null; // The game as the last tap left it, and its entries before that tap.
  const pad = board(
    plain,
    {
      enter: (entry) => standing().ended_by || amend([...kept.value.entries, entry]),
      undo: () => kept.value.entries.length > 0 && amend(kept.value.entries.slice(0, -1)),
      stop: () => !standing().ended_by && confirmStop(new Words(catalogue, kept.value.names), standing()) && amend([...kept.value.entries, "stop"]),
      renew() {
        openForm(kept.value);
        form.oninput();
        form.querySelector(":checked").focus({ preventScroll: true });
        showTop();
      },
    },
    link.element,
  );
  const arrival = new Arrival(plain, {
    name: "score-pad",
    format: PAD_LINK,
    inAddress: true,
    held: () => kept.value,
    take(game) {
      if (!kept.replace(game)) return false;
      form.hidden ||= !remembered();
      return true;
    },
    leadsTo,
    summary({ names, settings, entries }) {
      const [words, { duels, now }] = [new Words(catalogue, names), sheet(settings, entries)];
      return [...words.describe(settings), words.say("link.duels", { n: duels.length }), words.score(now), ...words.ending(now).slice(0, 1)].join(" ");
    },
    changed: draw,
    focus: closeForm,
  });

  function amend(entries) {
    tapped = { game: { ...kept.value, entries }, before: kept.value.entries };
    kept.replace(tapped.game);
  }

  function draw() {
    const key = kept.problem === "overtaken" ? "pad.overtaken" : `store.${kept.problem}`;
    fill(problem, kept.problem && plain.say(key));
    if (kept.value) {
      pad.draw(kept.value, tapped?.game === kept.value ? tapped.before : null);
      link.draw(arrival.fragment);
    }
    pad.element.hidden = !form.hidden;
    leave.hidden = !kept.value;
    root.classList.toggle("asking", arrival.asking);
  }

  // What is typed in the form lives in the query string, which the language switch carries.
  // A server would be sent that string, so on a hosted page the names stay in the tab's storage.
  function remember(draft) {
    const hosted = location.protocol !== "file:";
    setQuery(draft && { new: JSON.stringify(hosted ? { settings: draft.settings } : draft) });
    try {
      if (draft && hosted) sessionStorage.setItem(TYPED_NAMES, JSON.stringify(draft.names));
      else sessionStorage.removeItem(TYPED_NAMES);
    } catch {
      // A reload then empties the form.
    }
  }

  function remembered() {
    try {
      const { settings, names } = JSON.parse(query().get("new"));
      return revive({ settings, names: names ?? JSON.parse(sessionStorage.getItem(TYPED_NAMES)), entries: [] });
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

  fill(root, arrival.element, problem, form, pad.element);
  const draft = remembered();
  if (draft || !kept.value) openForm(draft ?? undefined);
  arrival.read();
}
