// The cards and seats of one view. Nothing is drawn that the view does not hold.

import { HOUSE_RULES, strength } from "poker10";
import { clockwise, descending, held, laid, weigh } from "poker10/views";
import { el } from "./dom.mjs";

/**
 * A card, or for null a card's back. `tag` is a word under it, `badge` a sign on its corner, and
 * `tap` the attributes that make it a button.
 */
export function card(words, face, { tag, badge, tap, marks = [], label = words.name(face) } = {}) {
  const symbol = face && `${words.say(`suit.${face[1]}.symbol`)}\ufe0e`; // Not as an emoji.
  const print = face && [el("b", {}, words.card(face[0])), el("i", {}, symbol), el("i", {}, symbol)];
  const attributes = { class: ["p10-card", ...marks.filter(Boolean)].join(" "), "data-card": face ?? "back", "aria-label": tag ? `${label}, ${tag}` : label };
  return el(
    tap ? "button" : "span",
    { ...attributes, ...(tap ? { type: "button", ...tap } : { role: "img" }) },
    el("span", { class: "p10-face", "aria-hidden": "true" }, print),
    badge && el("span", { class: "p10-badge", "aria-hidden": "true" }, badge),
    tag && el("span", { class: "p10-tag", "aria-hidden": "true" }, tag),
  );
}

/** The house rules that are not standard, each as `[name, value]`. */
export const variants = (houseRules) => Object.entries(houseRules).filter(([name, value]) => value !== HOUSE_RULES[name][0]);

/** The duel's number, what is played for, and the house rules by name. */
export function facts(words, { duel, pot, settings }) {
  const goal = settings.ending.points && words.say("table.target", { points: words.say("term.points", { n: settings.ending.points }) });
  const agreed = variants(settings.house_rules).map(([name, value]) => words.say(`house_rule.${name}.names.${value}`));
  return [
    el("span", {}, duel && words.say("picture.duel", { number: duel.number })),
    el("span", {}, pot === null ? goal : words.say("picture.pot", { coins: words.say("term.coins", { n: pot }) })),
    agreed.length > 0 && el("span", { class: "p10-variants" }, agreed.join(" · ")),
  ];
}

/** A name is never cut, or two could look the same. A long one is made smaller, and wraps. */
const named = (name) => el("bdi", { class: name.length > 12 && "long" }, name);

/** A player's name, score and part in the duel. */
export function plate(words, view, seat) {
  const { duel, winners } = view;
  const role = winners ? winners.includes(seat) && "winner" : seat === (duel ?? view).base ? "base" : seat === duel?.defender && "defender";
  const streak = role === "base" && seat === view.base && view.streak > 0;
  const name = seat === view.seat ? words.say("table.you", { name: words.seat(seat) }) : words.seat(seat);
  return el(
    "div",
    { class: `p10-plate${seat === view.to_act ? " turn" : ""}`, "data-seat": seat },
    named(name),
    el("b", { role: "img", "aria-label": words.say("term.points", { n: view.scores[seat] }) }, words.number(view.scores[seat])),
    el(
      "span",
      { class: "p10-roles" },
      role && el("span", { class: role }, words.say(role === "winner" ? "table.winner" : `term.${role}`)),
      streak && el("span", {}, words.say("picture.streak", { streak: view.streak })),
    ),
  );
}

/** The other players, clockwise from the viewer's left. `tap` is given what a card stands for. */
export function others(words, view, tap) {
  return clockwise(view, view.seat ?? 0)
    .filter((seat) => seat !== view.seat)
    .map((seat) => {
      const { duel } = view;
      if (duel === null || duel.showdown) return el("div", { class: "p10-seat" }, plate(words, view, seat));
      const shown = laid(view, seat);
      const out = duel.defender !== null && seat !== duel.base && seat !== duel.defender;
      const backs = Array.from({ length: 4 - shown.length }, () => card(words, null));
      return el(
        "div",
        { class: `p10-seat${out ? " out" : ""}`, role: "group", "aria-label": words.seat(seat) },
        plate(words, view, seat),
        el(
          "div",
          { class: "p10-row" },
          el("span", { class: "p10-backs", "aria-hidden": "true" }, backs),
          [...shown].reverse().map((face) => card(words, face, { tap: tap({ defender: seat }) })), // The face-up one on top.
        ),
      );
    });
}

/** The announcement, the centre, and the viewer's cards on the table. */
export function middle(words, view, tap) {
  const { duel, seat, settings } = view;
  const own = (face, at) =>
    seat === duel.base
      ? card(words, face, { tag: words.say(at ? "table.face_down" : "table.face_up"), marks: [at && "secret"] })
      : card(words, face, { tag: words.say("table.exposed"), tap: tap({ choice: "exposed" }) });
  return [
    el(
      "p",
      { class: "p10-mode" },
      duel.mode && [el("b", {}, words.say(`mode.${duel.mode}`)), " ", whatCounts(words, duel.mode, settings.house_rules)],
    ),
    card(words, duel.centre, { tag: words.say("term.centre"), marks: [duel.centre && "secret"], tap: tap({ choice: "centre" }) }),
    el("div", { class: "p10-row" }, seat !== null && laid(view, seat).map(own)),
  ];
}

/** The cards still in the viewer's hand. `options` gives each one's, for `card`. */
export const hand = (words, view, options) => held(view).map((face) => card(words, face, options(face)));

/** A phrase about the count, in the wording that the catalogue gives to the table's way of counting. */
const ofCount = (words, { ten }, key, blanks) => words.say(`table.${words.say(`verdict.ten.${ten}`)}.${key}`, blanks);

const whatCounts = (words, mode, houseRules) => ofCount(words, houseRules, "counted", { side: words.side(mode, houseRules) });

/** Both combinations in the order of comparison, with what each card adds to the count, and those that decide. */
export function showdown(words, { duel, settings: { house_rules } }) {
  const { mode, base, defender, centre, showdown: shown } = duel;
  const { sides, deciding } = weigh(mode, descending(shown.base_cards), descending(shown.defender_cards), house_rules);
  const draw = (face, at) => {
    const [adds, decides] = [strength(mode, [face], house_rules).count, at === deciding];
    const label = words.say(decides ? "table.decides" : `table.adds.${adds}`, { card: words.name(face) });
    const badge = adds < 0 && `−${-adds}`;
    return card(words, face, { label, badge, tag: face === centre && words.say("term.centre"), marks: [adds === 0 && "uncounted", adds < 0 && "against", decides && "decides"] });
  };
  const side = (seat, { cards, count }) =>
    el(
      "div",
      { class: `p10-side${seat === shown.winner ? " winner" : ""}`, role: "group", "aria-label": words.seat(seat) },
      el(
        "p",
        {},
        named(words.seat(seat)),
        el("span", {}, ofCount(words, house_rules, "count", { n: count })),
        seat === shown.winner && el("b", {}, words.say("picture.winner")),
      ),
      el("div", { class: "p10-row" }, cards.map(draw)),
    );
  const counted = whatCounts(words, mode, house_rules);
  return [el("p", { class: "p10-mode" }, el("b", {}, words.say(`mode.${mode}`)), " ", counted), side(base, sides[0]), side(defender, sides[1])];
}
