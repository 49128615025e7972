// The class that frontends hold. It checks what comes in, and copies what goes out.

import { picker, randomDeal } from "./dealing.mjs";
import { Engine } from "./engine.mjs";
import { readAction, readSettings } from "./formats.mjs";
import { readRecord, writeRecord } from "./record.mjs";
import { Refusal, refuseIf } from "./refusal.mjs";
import { at, integer, listOf, malformed, nullable, string } from "./shapes.mjs";
import { accepted } from "./standing.mjs";
import { copy } from "./values.mjs";
import { readSeat } from "./view.mjs";

/** @import { Action, EndedBy, Move, PartialSettings, Phase, Settings, View } from "./types.mjs" */

/**
 * A game in progress. It holds every card, so it stays with the referee: players get views.
 * Whatever it refuses throws a `Refusal`, and changes nothing.
 */
export class Game {
  #engine;
  #names;
  /** @type {Action[]} */
  #actions = [];
  /**
   * The engine's fields before each deal: where `history` replays from.
   * @type {Pick<Engine, "step">[]}
   */
  #bookmarks = [];

  /**
   * A new game, which waits for its first deal.
   * @param {PartialSettings} [settings] By default, three players to 10 points.
   * @param {readonly string[] | null} [names] One for each seat. They are only kept, and saved.
   */
  constructor(settings = {}, names = null) {
    this.#names = at("names", nullable(listOf(string)), names);
    const agreed = accepted(readSettings(settings));
    if (this.#names !== null && this.#names.length !== agreed.players) {
      throw malformed(`expected ${agreed.players} names, one for each seat, not ${this.#names.length}`, "$.names");
    }
    this.#engine = new Engine(agreed);
  }

  /**
   * The game where a record left it, whichever implementation saved it.
   * @param {string} text At most 64 MiB.
   */
  static load(text) {
    const { settings, names, actions } = readRecord(text);
    const game = new Game(settings, names);
    try {
      for (const action of actions) game.#apply(action);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, { ...error.facts, index: game.step }) : error;
    }
    return game;
  }

  /**
   * The game as the text of a record, which Python also reads. It holds every card: never send it
   * to a player. A record over 64 MiB, which no reader would take, is refused as `malformed`.
   */
  save() {
    return writeRecord({ settings: this.#engine.settings, names: this.#names, actions: this.#actions });
  }

  /**
   * Deals the next duel, uniformly.
   * @param {() => number} [random] Like `Math.random`, for tests: whoever knows its seed knows the
   *   cards. By default they come from the global `crypto`, and without one the deal is refused.
   */
  deal(random) {
    const pick = picker(random);
    // A deal that will be refused must not use up the caller's generator.
    this.#apply(randomDeal(this.#engine.settings.players, this.phase === "deal" ? pick : () => 0));
  }

  /**
   * The players' door: plays what the player in this seat sent, which may be anything. A deal, a
   * stop or another seat's move is refused as `wrong_seat`.
   * @param {number} seat The seat that you know the sender to have.
   * @param {Move} move
   * @param {number} [step] That of the view which the move answers. A double click or a late
   *   message is then refused as `stale_move`.
   */
  play(seat, move, step) {
    const [sender, action] = [at("seat", integer, seat), readAction(move)];
    refuseIf(at("step", integer, step ?? this.step) !== this.step, "stale_move");
    if (!("seat" in action)) throw new Refusal("wrong_seat", { topic: "only_the_table" });
    refuseIf(action.seat !== sender, "wrong_seat", { topic: "another_seat", seat: sender });
    this.#apply(action);
  }

  /**
   * The referee's door: any seat's move, a chosen deal, or `{ type: "stop" }`.
   * @param {Action} action
   */
  act(action) {
    this.#apply(readAction(action));
  }

  /** @param {Action} action */
  #apply(action) {
    const before = action.type === "deal" && { ...this.#engine };
    this.#engine.act(action);
    this.#actions.push(action);
    if (before) this.#bookmarks.push(before);
  }

  /**
   * All that a seat may know now. It is a copy, safe to change.
   * @param {number | null} [seat] Null for a spectator.
   * @returns {View}
   */
  view(seat = null) {
    return this.#engine.view(this.#viewer(seat));
  }

  /**
   * What a player who last saw step `since` has missed: their view after each later action.
   * @param {number | null} seat Null for a spectator.
   * @param {number} [since]
   * @returns {View[]}
   */
  history(seat, since = 0) {
    const [viewer, last] = [this.#viewer(seat), at("since", integer, since)];
    const engine = Object.assign(new Engine(this.#engine.settings), this.#bookmarks.findLast(({ step }) => step <= last));
    return this.#actions.slice(engine.step).flatMap((action) => {
      engine.act(action);
      return engine.step > last ? [engine.view(viewer)] : [];
    });
  }

  /** @param {unknown} seat */
  #viewer(seat) {
    return seat === null ? null : readSeat(this.#engine.settings, seat);
  }

  /**
   * What the table agreed, with every default filled in.
   * @returns {Settings}
   */
  get settings() {
    return copy(this.#engine.settings);
  }

  /** The names by seat, or null if none were given. They are any text: escape them in a page. */
  get names() {
    return copy(this.#names);
  }

  /** The number of actions accepted so far. */
  get step() {
    return this.#engine.step;
  }

  /**
   * The type of the action that the game waits for, or `"over"`.
   * @returns {Phase}
   */
  get phase() {
    return this.#engine.phase;
  }

  /** The seat whose move it is: null in the phases "deal" and "over". */
  get toAct() {
    return this.#engine.toAct;
  }

  /** The base of the duel under way, or else of the next one. */
  get base() {
    return this.#engine.base;
  }

  /** How many duels the base has won in a row. */
  get streak() {
    return this.#engine.streak;
  }

  /** Each seat's points, or its coins in a game for a pot. */
  get scores() {
    return copy(this.#engine.scores);
  }

  /** The coins left, or null unless the ending is a pot. */
  get pot() {
    return this.#engine.pot;
  }

  /**
   * What ended the game, or null while it goes on.
   * @returns {EndedBy | null}
   */
  get endedBy() {
    return this.#engine.endedBy;
  }
}
