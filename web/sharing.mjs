// A link to copy: that of the score pad's game, or of a seat at the web table.

import { button, el, fill } from "./dom.mjs";

/** Copies a field's text, or else selects it. Gives "copied" or "selected". */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    // A page served over plain HTTP has no clipboard, and a browser may refuse it to any.
    field.focus();
    field.select();
    return "selected";
  }
}

/** The score pad's link. `draw(fragment)` shows it with that fragment, or for null that the game is too long. */
export function sharing(words) {
  const field = el("input", { id: "pad-link", type: "url", readonly: true, onfocus: () => field.select() });
  const note = el("p", { "aria-live": "polite" });
  const row = el("div", {}, field, button(words.say("pad.link.copy"), "quiet copy", async () => tell(await copyField(field))));
  const element = el("div", { class: "sharing" }, el("label", { for: field.id }, words.say("pad.link.title")), row, note);
  const tell = (key) => note.textContent !== words.say(`pad.link.${key}`) && fill(note, words.say(`pad.link.${key}`));

  function draw(fragment) {
    row.hidden = fragment === null;
    field.value = fragment === null ? "" : location.href.split(/[?#]/, 1)[0] + fragment;
    tell(fragment === null ? "long" : "use");
  }

  return { element, draw };
}
