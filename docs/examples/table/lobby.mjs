// Opens tables, and lists their secret links. The tab's history keeps those through a reload.

import { Words } from "poker10/words";
import { el, fill } from "./web/dom.mjs";
import { seatingFields } from "./web/seating.mjs";

function links(catalogue, { names, settings, secrets }) {
  const words = new Words(catalogue, names);
  const link = ([seat, secret]) => {
    const [name, { href }] = [words.seat(seat), new URL(`./#${secret}`, location)];
    const field = { value: href, readonly: true, "aria-label": words.say("lobby.copy", { name }) };
    return [
      el("a", { href: `${location.search}#${secret}`, target: "_blank" }, words.say("lobby.sit", { name })),
      el("div", { class: "p10-naming" }, el("input", { ...field, onfocus: ({ target }) => target.select() })),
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
export function lobby(main, { post }) {
  const opened = () => (history.state?.version === 1 ? history.state.tables : []);
  let entered = { ticked: [1, 2, 3] };

  return function draw(catalogue) {
    const words = new Words(catalogue);
    const fields = seatingFields(words, { type: "checkbox", label: words.say("lobby.bot") }, entered);
    fields.element.querySelector("[name=ending][value=open]").parentElement.remove(); // Nobody here can stop a game.
    const problem = el("p", { class: "p10-problem", role: "alert" });

    async function open(event) {
      event.preventDefault();
      const { names, settings, ticked } = fields.read();
      const people = [...names.keys()].filter((seat) => !ticked.includes(seat));
      if (people.length === 0) return fill(problem, words.say("lobby.no_person"));
      try {
        const secrets = await (await post("games", { names, settings, people })).json();
        history.replaceState({ version: 1, tables: [{ names, settings, secrets }, ...opened()] }, "");
      } catch (error) {
        return fill(problem, error.message);
      }
      draw(catalogue);
      main.firstChild.focus();
    }

    const form = el(
      "form",
      { autocomplete: "off", onsubmit: open, onchange: () => form.matches(":valid") && (entered = fields.read()) },
      el("h2", {}, words.say("lobby.new")),
      fields.element,
      problem,
      el("button", { class: "p10-button" }, words.say("lobby.start")),
    );
    fill(main, opened().map((table) => links(catalogue, table)), form);
  };
}
