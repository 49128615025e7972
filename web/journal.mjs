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
  #views = []; // Those of this duel.
  #folded = []; // Those of each earlier duel that is not written yet.

  constructor(words, ruleUrl) {
    [this.#words, this.#ruleUrl] = [words, ruleUrl];
    this.spoken = new Spoken(words.catalogue, words.names);
    this.live = el("div", { class: "p10-live", "aria-live": "polite" });
    this.#earlier = el("details", { hidden: true, ontoggle: () => this.#unfold() }, el("summary", {}, words.say("table.earlier")), this.#past);
    this.element = el("div", { class: "p10-journal" }, el("p", {}, words.say("table.this_duel")), this.#duel, this.#earlier);
  }

  /** A sentence, and a link to its rule if there is somewhere to read it. */
  line({ text, rule }) {
    if (!rule || !this.#ruleUrl) return [el("span", {}, text)];
    const label = this.#words.say("table.rule", this.#words.catalogue.rule[rule]);
    return [el("span", {}, text), el("a", { class: "p10-why", href: this.#ruleUrl(rule), title: label, "aria-label": label }, "?")];
  }

  /** Adds what led to each view. A deal puts the last duel away among the earlier ones. */
  write(views) {
    const unwritten = [];
    for (const view of views) {
      if (this.#views.length > 0 && view.duel?.number !== this.#views[0].duel?.number) {
        this.#folded.push(this.#views);
        this.#views = [];
        unwritten.length = 0;
        fill(this.#duel);
      }
      this.#views.push(view);
      unwritten.push(view);
    }
    this.#duel.append(...this.#lines(unwritten));
    this.#unfold();
  }

  #lines(views) {
    return views.flatMap((view) => this.#words.explain(view)).map((told) => el("li", {}, this.line(told)));
  }

  /** The earlier duels are put into words only once they are asked for: a long game has thousands. */
  #unfold() {
    if (this.#folded.length > 0) this.#earlier.hidden = false;
    if (this.#earlier.open) for (const views of this.#folded.splice(0)) this.#past.prepend(el("ol", {}, this.#lines(views)));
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
