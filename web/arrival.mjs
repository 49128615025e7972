// A game that arrives in the page's address: from a link, or with a switch of language.

import { setFragment } from "./address.mjs";
import { button, el, fill } from "./dom.mjs";
import { BadLink, checksum, isLink, readLink, writeLink } from "./link.mjs";
import { Store } from "./store.mjs";

export class Arrival {
  /** It says what is wrong with a link, or asks which of two games to keep. */
  element = el("div", { class: "p10-arrival" });
  #words;
  #page;
  #exchanged;
  #offered = null; // What `readLink` gave, until the player has chosen.
  #problem = null;

  /**
   * - `name` is the page's name in the browser's storage, and `format` that of its links.
   * - `held()` is the page's game or null, and `take(game)` replaces it, or gives false.
   * - `leadsTo(game, later)` tells an earlier state of a game, and `summary(game)` describes one.
   * - `changed()` is called when `asking` may have changed, and `focus()` once the player has chosen.
   * - With `inAddress`, the address bar always shows the link of the page's game.
   */
  constructor(words, page) {
    [this.#words, this.#page] = [words, page];
    // From disk, Firefox gives each language's page a storage of its own. So a switch carries the
    // game, with the checksum of the copy last exchanged: that copy is out of date, and is replaced.
    this.#exchanged = new Store(`${page.name}.exchanged`, 1);
    addEventListener("hashchange", () => this.read());
    addEventListener("languageaim", ({ target, detail }) => this.#carry(target, detail.leaving));
  }

  /** Whether the page waits for the player to choose a game. */
  get asking() {
    return this.#offered !== null;
  }

  /** The fragment that holds the page's game, or null. */
  get fragment() {
    const game = this.#page.held();
    return game && writeLink(this.#page.format, game);
  }

  /** Deals with the link in the address, if there is one. */
  read() {
    this.#offered = this.#problem = null;
    try {
      if (isLink(location.hash)) this.#receive(readLink(this.#page.format, location.hash));
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.#problem = error.message;
    }
    this.#draw();
    if (this.asking || this.#problem) this.element.firstChild.focus();
  }

  /** To call when the page's game has changed. */
  update() {
    this.#problem = null;
    this.#draw();
  }

  #receive({ game, over }) {
    const { format, held, leadsTo, take } = this.#page;
    const [ours, theirs] = [this.fragment, writeLink(format, game)];
    // An address that this page wrote, and that Back or a restored tab has brought up again.
    if (held() && history.state?.written === location.hash && leadsTo(game, held())) return;
    const replaceable = !held() || (ours && over === checksum(ours));
    const opened = ours === theirs || (replaceable && take(game));
    if (!opened) this.#offered = { game, over };
    else if (over) this.#noteExchange();
  }

  #noteExchange() {
    if (location.protocol === "file:" && this.fragment) this.#exchanged.save(checksum(this.fragment));
  }

  #carry(link, leaving) {
    const { fragment } = this;
    if (this.asking) link.hash = location.hash;
    else if (fragment) link.hash = `${fragment}~${this.#exchanged.load(String) ?? checksum(fragment)}`;
    if (leaving && !this.asking) this.#noteExchange();
  }

  #choose(theirs) {
    const { game, over } = this.#offered;
    if (theirs && !this.#page.take(game)) return;
    if (theirs && over) this.#noteExchange();
    this.#offered = null;
    this.#draw();
    this.#page.focus();
  }

  #question() {
    const { held, leadsTo, summary } = this.#page;
    const [ours, theirs] = [held(), this.#offered.game];
    const say = (key) => this.#words.say(`link.${key}`);
    const side = (key, game) => [el("dt", {}, el("b", {}, say(key))), el("dd", {}, summary(game))];
    return el(
      "div",
      { class: "p10-problem", role: "group", "aria-labelledby": "p10-which", tabindex: -1 },
      el("p", { id: "p10-which" }, say(leadsTo(theirs, ours) ? "earlier" : leadsTo(ours, theirs) ? "later" : "other")),
      el("dl", {}, side("here", ours), side("there", theirs)),
      button(say("keep"), "keep", () => this.#choose(false)),
      button(say("open"), "quiet open", () => this.#choose(true)),
    );
  }

  #draw() {
    const { format, held, inAddress, changed } = this.#page;
    // Another tab may have settled the question.
    if (this.asking && (!held() || this.fragment === writeLink(format, this.#offered.game))) this.#offered = null;
    const problem = this.#problem && el("p", { class: "p10-problem", role: "alert", tabindex: -1 }, this.#words.say(`link.${this.#problem}`));
    fill(this.element, problem, this.asking && this.#question());
    // A link that has not been opened stays in the address, so that it is not lost.
    if (!this.asking && !problem) {
      const fragment = inAddress && this.fragment;
      if (fragment || isLink(location.hash)) setFragment(fragment || "");
    }
    changed();
  }
}
