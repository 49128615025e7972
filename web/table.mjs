// A card table for one seat: it draws views and sends moves. It holds no rule and no hidden card.
// Its style is in table.css, and the page guards its buttons with taps.mjs.

import { el, fill } from "./dom.mjs";
import { facts, hand, middle, others, plate, showdown } from "./felt.mjs";
import { Journal } from "./journal.mjs";

const PAUSE = 900; // Milliseconds for which another player's move stays before the next is shown.

export class Table {
  #root;
  #words;
  #options;
  #journal;
  #parts;
  #view = null; // The one on the table.
  #coming = []; // Those received, and not yet shown.
  #seen; // The step up to which showdowns have been seen.
  #pause = null;
  #turn = {}; // What the player has done about this view: `picked` cards, `sent`, and a `note`.

  /**
   * - `send(move, step, tell)` plays a move. If it throws or rejects, the error's message is shown.
   *   If it is held up, it may `tell(sentence)`, which is shown in place of the question.
   * - `onSeen(step)` tells that the player has left a showdown, and `seen` gives that step back
   *   after a reload. A showdown also counts as seen once the seat has moved after it.
   * - `onShown(view)` tells which view has come on the table, which may be behind those received.
   * - `onPicked(cards)` tells the cards picked to lay, and `picked`, `{ step, cards }`, gives them back.
   * - `ruleUrl(id)` is where a rule can be read.
   * - `advise(view, words)` is a hint, in those words, that the player may ask for.
   * - `below` is an element of the page's own, to put right under the felt.
   */
  constructor(root, words, { seen = 0, below, ...options }) {
    [this.#root, this.#words, this.#options, this.#seen] = [root, words, options, seen];
    this.#journal = new Journal(words, options.ruleUrl);
    const names = ["facts", "others", "middle", "told", "hand", "actions", "you"];
    this.#parts = Object.fromEntries(names.map((name) => [name, el("div", { class: `p10-${name}` })]));
    this.#parts.told.tabIndex = -1;
    const felt = el("div", { class: "p10-felt", role: "group", "aria-label": words.say("table.name") }, Object.values(this.#parts));
    root.classList.add("p10-table");
    fill(root, el("div", {}, el("div", {}, felt, below), this.#journal.element), this.#journal.live);
  }

  /** Takes the seat's views, in order. It ignores those that it has, so a history may come again. */
  receive(views) {
    const last = (this.#coming.at(-1) ?? this.#view)?.step ?? -1;
    this.#coming = this.#coming.concat(views.filter(({ step }) => step > last));
    const answered = this.#coming.slice(0, -1).findLast(({ legal }) => legal.length > 0);
    this.#seen = Math.max(this.#seen, answered?.step ?? 0);
    this.#advance(this.#view === null);
  }

  /** Puts the keyboard and the screen reader on what the table is saying. */
  focus() {
    this.#parts.told.focus({ preventScroll: true });
  }

  /** Empties the table, for good. */
  close() {
    clearTimeout(this.#pause);
    fill(this.#root);
    this.#root = el("div"); // Where a late answer to a move can do no harm.
  }

  get #held() {
    const view = this.#view;
    return view?.phase === "deal" && view.duel !== null && view.step > this.#seen && this.#coming[0]?.ended_by !== "stop";
  }

  /** Shows the views that may be shown now: all but those behind a showdown or a pause. */
  #advance(atOnce) {
    const paced = !atOnce && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const shown = [];
    const missed = () => this.#coming[0].step <= this.#seen + 1;
    while (this.#coming.length > 0 && !this.#held && (this.#pause === null || missed())) {
      const view = (this.#view = this.#coming.shift());
      shown.push(view);
      clearTimeout(this.#pause);
      this.#pause = paced && view.to_act !== null && view.legal.length === 0 ? setTimeout(() => this.#wake(), PAUSE) : null;
    }
    if (shown.length === 0) return;
    this.#journal.write(shown);
    const { picked, onShown } = this.#options;
    this.#turn = picked?.step === this.#view.step ? { picked: picked.cards } : {};
    this.#draw();
    onShown?.(this.#view);
    for (const view of shown) if (view.step > this.#seen) this.#journal.announce(view);
  }

  #wake() {
    this.#pause = null;
    this.#advance(false);
  }

  #goOn() {
    const step = (this.#seen = this.#view.step);
    this.#options.onSeen?.(step);
    this.#advance(false);
    if (this.#view.step === step) this.#draw();
  }

  async #send(move) {
    const turn = this.#turn;
    let said;
    const tell = (note) => {
      if (turn !== this.#turn || note === turn.note) return;
      this.#change({ note });
      said = this.#journal.speak(note);
    };
    this.#change({ sent: true, note: null });
    try {
      await this.#options.send(move, this.#view.step, tell);
    } catch (error) {
      if (turn !== this.#turn) return; // The game has moved on, and the table shows how.
      this.#change({ sent: false, note: error.message });
      this.#journal.speak(error.message);
    } finally {
      said?.remove();
    }
  }

  #change(changes) {
    Object.assign(this.#turn, changes);
    this.#draw();
  }

  get #legal() {
    return this.#turn.sent ? [] : this.#view.legal;
  }

  /** Where a card on the table stands for a move, tapping it is the same as its button. */
  #shortcut = (fields) => {
    const [[name, value]] = Object.entries(fields);
    const move = this.#legal.find((one) => one[name] === value);
    return move && { "data-key": `card-${value}`, onclick: () => this.#send(move), tabindex: -1, title: this.#words.move(move) };
  };

  #inHand = (face) => {
    const [move] = this.#legal;
    if (move?.type === "expose") return { tap: { "data-key": face, onclick: () => this.#send({ ...move, card: face }) } };
    if (move?.type !== "lay") return {};
    const picked = this.#turn.picked ?? [];
    const at = picked.indexOf(face);
    const onclick = () => {
      this.#change({ picked: at < 0 ? [...picked.slice(0, 2), face] : picked.filter((one) => one !== face), note: null });
      this.#options.onPicked?.(this.#turn.picked);
      this.#journal.speak(this.#hint());
    };
    const tag = at >= 0 && this.#words.say(at ? "table.face_down" : "table.face_up");
    return { tag, marks: [at > 0 && "secret"], tap: { "data-key": face, "aria-pressed": String(at >= 0), onclick } };
  };

  #hint() {
    const { length } = this.#turn.picked ?? [];
    return this.#words.say(`table.hint.${length === 0 ? this.#view.phase : length < 3 ? "lay_down" : "lay_ready"}`, { n: 3 - length });
  }

  #buttons() {
    const [words, view, legal] = [this.#words, this.#view, this.#legal];
    const button = (key, label, onclick, more) => el("button", { type: "button", "data-key": key, onclick, ...more }, label);
    if (this.#held) return button("next", words.say("table.next"), () => this.#goOn());
    if (legal.length === 0 || view.phase === "expose") return [];
    if (view.phase !== "lay") {
      return legal.map((move) => button(move.mode ?? move.choice ?? `seat-${move.defender}`, words.move(move), () => this.#send(move)));
    }
    const [face_up, ...face_down] = this.#turn.picked ?? [];
    return button("lay", words.say("table.lay"), () => this.#send({ ...legal[0], face_up, face_down }), { disabled: face_down.length < 2 });
  }

  #advice() {
    const { advise } = this.#options;
    const onclick = () => {
      this.#change({ note: advise(this.#view, this.#words) });
      this.#journal.speak(advise(this.#view, this.#journal.spoken));
    };
    return advise && this.#legal.length > 0 && el("button", { type: "button", "data-key": "advice", onclick }, this.#words.say("table.advice"));
  }

  /** What is said on the felt: the result and its reasons, or else the last move and the next. */
  #told() {
    const [words, view] = [this.#words, this.#view];
    const line = (told, kind) => el("p", { class: kind }, this.#journal.line(told));
    const told = words.explain(view);
    if (view.to_act === null) {
      const reasons = told.filter(({ rule }) => /^(rank|score|end)\./.test(rule));
      const main = view.winners ? reasons.at(-1) : reasons[0];
      return reasons.length > 0 ? reasons.map((one) => line(one, one === main && "main")) : line({ text: words.prompt(view) });
    }
    const prompt = line({ text: words.prompt(view), rule: `duel.${view.phase}` }, "main");
    const { note, sent } = this.#turn;
    if (sent && note) return line({ text: note }, "note");
    const aside = note ?? (view.legal.length > 0 ? this.#hint() : told[0].text);
    return [prompt, line({ text: aside }, note && "note")];
  }

  #draw() {
    const [words, view, parts, root] = [this.#words, this.#view, this.#parts, this.#root];
    const focused = root.contains(document.activeElement) && document.activeElement;
    const faces = () => [...root.querySelectorAll(".p10-card")];
    const where = (card) => `${card.closest(".p10-felt > *").className} ${card.dataset.card}`;
    const were = new Set(faces().map(where));
    const [shown, playing] = [Boolean(view.duel?.showdown), view.duel?.showdown === null];

    parts.middle.classList.toggle("p10-showdown", shown);
    fill(parts.facts, facts(words, view));
    fill(parts.others, others(words, view, this.#shortcut));
    fill(parts.middle, shown && showdown(words, view), playing && middle(words, view, this.#shortcut));
    fill(parts.told, this.#told());
    fill(parts.actions, this.#buttons());
    fill(parts.hand, playing && view.duel.hand && hand(words, view, this.#inHand));
    fill(parts.you, view.seat !== null && plate(words, view, view.seat), this.#advice());
    for (const card of faces()) card.classList.toggle("new", !were.has(where(card)));

    root.dataset.step = view.step;
    root.dataset.waiting = view.winners ? "over" : this.#held ? "showdown" : this.#legal.length > 0 ? "move" : "others";
    if (focused && !focused.isConnected) {
      (root.querySelector(`[data-key="${focused.dataset.key}"]`) ?? parts.told).focus({ preventScroll: true });
    }
  }
}
