// The fields that set a game up. The port says which settings it refuses.

import { Refusal, settingsFrom } from "poker10";
import { el } from "./dom.mjs";

const MOST = 1_000_000;
const AMOUNTS = { target: ["points", 10], pot: ["stake", 17] };

/** `element` goes in a form, which the browser then validates. `read()` gives the settings' JSON. */
export function settingsFields(words, { settings, houseRules = Object.keys(words.catalogue.house_rule) } = {}) {
  const [standard, given] = [settingsFrom(), settingsFrom(settings)];
  const group = (name, legend, kind, labels, chosen) => {
    const radio = ([value, label]) =>
      el("label", {}, el("input", { type: "radio", name, value, checked: value === String(chosen) }), el("span", {}, label));
    return el("fieldset", { class: kind }, el("legend", {}, legend), Object.entries(labels).map(radio));
  };
  const amount = ([type, [name, usual]]) => {
    const limits = { min: 1, max: MOST, required: true, inputmode: "numeric" };
    const input = el("input", { type: "number", name, value: given.ending[name] ?? usual, ...limits });
    return el("label", { class: "p10-amount", "data-ending": type }, el("span", {}, words.say(`setup.${name}`)), input);
  };
  const houseRule = (name) => {
    const { title, values } = words.catalogue.house_rule[name];
    return group(name, title, "p10-choices", values, given.house_rules[name]);
  };

  const players = Object.fromEntries([3, 4].map((n) => [n, words.say("setup.players", { n })]));
  const changed = houseRules.some((name) => given.house_rules[name] !== standard.house_rules[name]);
  const element = el(
    "div",
    { class: "p10-settings", onchange: update },
    group("players", words.say("setup.table"), "p10-tabs", players, given.players),
    group("ending", words.say("setup.ending"), "p10-tabs", words.catalogue.setup.endings, given.ending.type),
    Object.entries(AMOUNTS).map(amount),
    el("p", { "data-ending": "open" }, words.say("setup.open")),
    el("details", { open: changed }, el("summary", {}, words.say("setup.house_rules")), houseRules.map(houseRule)),
  );
  const field = (name) => element.querySelector(`[name=${name}]:is(:checked, [type=number])`);

  function read() {
    const type = field("ending").value;
    const name = AMOUNTS[type]?.[0];
    return {
      ...standard,
      players: Number(field("players").value),
      ending: { type, ...(name && { [name]: field(name).valueAsNumber }) },
      house_rules: { ...standard.house_rules, ...Object.fromEntries(houseRules.map((one) => [one, field(one).value])) },
    };
  }

  function update() {
    const { ending, house_rules } = read();
    for (const part of element.querySelectorAll("[data-ending]")) {
      part.hidden = part.dataset.ending !== ending.type;
      part.querySelector("input")?.toggleAttribute("disabled", part.hidden);
    }
    const pot = element.querySelector("[name=ending][value=pot]");
    try {
      settingsFrom({ ending: ending.type === "pot" ? { type: "pot", stake: 1 } : { type: "open" }, house_rules });
      pot.setCustomValidity("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      pot.setCustomValidity(words.say("refusal.pot_scoring"));
    }
  }

  update();
  return { element, read };
}
