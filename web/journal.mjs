// The game in words: written beside the table, and spoken by a screen reader.

import { lastAction } from "poker10/views";
import { Words } from "poker10/words";
import { el, fill } from "./dom.mjs";

/** A voice cannot say `Q♠`, so it is given `queen of spades`. */
class Spoken extends Words {
  card(card) {
    return this.name(card);
  }

  cards(cards) {
    return this.join(cards.map((card) => this.name(card)));
  }
}

export class Journal {
  #words;
  #ruleUrl;
  #duel = el("ol");
  #past = el("div");
  #earlier;

  constructor(words, ruleUrl) {
    [this.#words, this.#ruleUrl] = [words, ruleUrl];
    this.spoken = new Spoken(words.catalogue, words.names);
    this.live = el("div", { class: "p10-live", "aria-live": "polite" });
    this.#earlier = el("details", { hidden: true }, el("summary", {}, words.say("table.earlier")), this.#past);
    this.element = el("div", { class: "p10-journal" }, el("p", {}, words.say("table.this_duel")), this.#duel, this.#earlier);
  }

  /** A sentence, and a link to its rule if there is somewhere to read it. */
  line({ text, rule }) {
    if (!rule || !this.#ruleUrl) return [el("span", {}, text)];
    const label = this.#words.say("table.rule", this.#words.catalogue.rule[rule]);
    return [el("span", {}, text), el("a", { class: "p10-why", href: this.#ruleUrl(rule), title: label, "aria-label": label }, "?")];
  }

  /** Adds what led to a view. A deal puts the last duel away among the earlier ones. */
  write(view) {
    if (lastAction(view) === "deal" && this.#duel.firstChild) {
      this.#past.prepend(el("ol", {}, [...this.#duel.children]));
      this.#earlier.hidden = false;
    }
    this.#duel.append(...this.#words.explain(view).map((told) => el("li", {}, this.line(told))));
  }

  /** Has a screen reader say what led to a view, and whether it is the viewer's turn. */
  announce(view) {
    if (lastAction(view) === "deal") fill(this.live);
    this.speak(...this.spoken.narrate(view), view.legal.length > 0 && this.spoken.prompt(view));
  }

  /** Gives the paragraph, for a caller to remove once it is no longer true. */
  speak(...sentences) {
    return this.live.appendChild(el("p", {}, sentences.filter(Boolean).join(" ")));
  }
}
