// Opens tables, and lists their secret links. The tab's history keeps those through a reload.

import { Words } from "poker10/words";
import { post } from "./connection.mjs";
import { button, el, fill } from "./web/dom.mjs";
import { seatingFields } from "./web/seating.mjs";
import { copyField } from "./web/sharing.mjs";

function links(catalogue, { names, settings, secrets }) {
  const words = new Words(catalogue, names);
  const link = ([seat, secret]) => {
    const [name, { href }] = [words.seat(Number(seat)), new URL(`./#${secret}`, location)];
    const field = el("input", { value: href, readonly: true, "aria-label": words.say("lobby.link", { name }), onfocus: () => field.select() });
    const note = el("p", { "aria-live": "polite" });
    const copy = async () => fill(note, words.say((await copyField(field)) === "copied" ? "lobby.copied" : "pad.link.selected", { name }));
    return [
      el("a", { href: `${location.search}#${secret}`, target: "_blank" }, words.say("lobby.sit", { name })),
      el("div", { class: "p10-naming" }, field, button(words.say("pad.link.copy"), "quiet copy", copy, { "aria-label": words.say("lobby.copy", { name }) })),
      note,
    ];
  };
  return el(
    "section",
    { class: "links", tabindex: -1 },
    el("h2", {}, words.say("lobby.links")),
    el("p", {}, [...words.describe(settings), words.say("lobby.secret")].join(" ")),
    Object.entries(secrets).map(link),
  );
}

/** Gives the function that draws the lobby in a language. */
export function lobby(main) {
  const opened = () => (history.state?.version === 1 ? history.state.tables : []);
  let entered = { ticked: [1, 2, 3] };
  let opening = false;
  let shown; // The catalogue on screen, which may change while a table is opening.

  return function draw(catalogue) {
    const words = new Words((shown = catalogue));
    const fields = seatingFields(words, { type: "checkbox", label: words.say("lobby.bot") }, entered);
    fields.element.querySelector("[name=ending][value=open]").parentElement.remove(); // Nobody here can stop a game.
    const problem = el("p", { class: "p10-problem", role: "alert" });
    const start = el("button", { class: "p10-button", disabled: opening }, words.say("lobby.start"));

    function seatPerson({ target }) {
      if (target.name === "name" && target.value.trim()) target.closest(".p10-naming").querySelector("[name=ticked]").checked = false;
    }

    async function open(event) {
      event.preventDefault();
      const { names, settings, ticked } = fields.read();
      const people = [...names.keys()].filter((seat) => !ticked.includes(seat));
      if (people.length === 0) return fill(problem, words.say("lobby.no_person"));
      opening = start.disabled = true;
      const reply = await post("games", { names, settings, people });
      opening = main.querySelector("form > button").disabled = false;
      if (reply?.status !== 200) {
        main.querySelector("form > button").focus();
        return fill(main.querySelector("form > [role=alert]"), shown.lobby[reply ? "failed" : "offline"]);
      }
      history.replaceState({ version: 1, tables: [{ names, settings, secrets: reply.data }, ...opened()] }, "");
      draw(shown);
      main.firstChild.focus();
    }

    const form = el(
      "form",
      { autocomplete: "off", onsubmit: open, oninput: seatPerson, onchange: () => form.matches(":valid") && (entered = fields.read()) },
      el("h2", {}, words.say("lobby.new")),
      fields.element,
      problem,
      start,
    );
    fill(main, opened().map((table) => links(catalogue, table)), form);
  };
}
