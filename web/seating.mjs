// The fields that set up a table of people: a name for each seat, then the game's settings.

import { el } from "./dom.mjs";
import { settingsFields } from "./settings.mjs";

/**
 * As `settingsFields`, but `read()` gives `{ names, settings, ticked }`. Each name has a radio
 * button or a checkbox beside it, as `tick` (`{ type, label }`) says; `ticked` lists their seats.
 */
export function seatingFields(words, tick, { names = [], ticked = [], ...options }) {
  const game = settingsFields(words, options);
  const rows = [0, 1, 2, 3].map((seat) => {
    const compass = words.say(`seats.${seat}`);
    const text = { type: "text", name: "name", value: names[seat], maxlength: 40, dir: "auto", autocapitalize: "words", enterkeyhint: "next", onkeydown };
    const box = { type: tick.type, name: "ticked", value: seat, checked: ticked.includes(seat) };
    const name = el("input", { ...text, placeholder: compass, "aria-label": words.say("seating.name", { seat: compass }) });
    const beside = el("input", { ...box, "aria-label": words.say("seating.tick", { label: tick.label, seat: compass }) });
    return { name, beside, element: el("div", { class: "p10-naming" }, name, el("label", {}, beside, tick.label)) };
  });
  const seats = el("fieldset", {}, el("legend", {}, words.say("seating.names")), rows.map((row) => row.element));
  game.element.querySelector("fieldset").after(seats);

  // Enter would submit the form, with the other names still to type.
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const next = rows[rows.findIndex((row) => row.name === event.target) + 1];
    (next && !next.element.hidden ? next.name : game.element.querySelector("[name=ending]:checked")).focus();
  }

  function update() {
    const { players } = game.read();
    rows.forEach((row, seat) => (row.element.hidden = seat >= players));
    if (tick.type === "radio" && read().ticked.length === 0) rows[0].beside.checked = true;
  }

  function read() {
    const settings = game.read();
    const seated = rows.slice(0, settings.players);
    const ticked = [...seated.keys()].filter((seat) => rows[seat].beside.checked);
    return { names: seated.map((row) => row.name.value), settings, ticked };
  }

  game.element.addEventListener("change", update);
  update();
  return { element: game.element, read };
}
