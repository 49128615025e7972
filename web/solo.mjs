// One person's game against bots. It is saved as its settings and its actions.

import { Game } from "poker10";
import { regular } from "poker10/bots";

const YOU = 0;

export class Solo {
  /** The person's view after each action. */
  views = [];
  /** The cards that the person has picked and not yet laid, in order. */
  picked = [];
  #game;

  constructor(settings) {
    this.#game = new Game(settings);
  }

  /** The game that `saved` gave. It throws on anything else. */
  static restore({ settings, actions, picked }) {
    if (!settings || actions[0].type !== "deal") throw new TypeError("not a game");
    const solo = new Solo(settings);
    for (const action of actions) solo.#game.act(action);
    solo.#letBotsPlay();
    // A pick that makes no sense is dropped: it is not worth the game.
    const { legal, duel } = solo.views.at(-1);
    if (legal[0]?.type === "lay" && Array.isArray(picked)) solo.picked = [...new Set(picked)].filter((card) => duel.hand.includes(card)).slice(0, 3);
    return solo;
  }

  get saved() {
    const { actions } = JSON.parse(this.#game.save());
    return { settings: this.#game.settings, actions, ...(this.picked.length > 0 && { picked: this.picked }) };
  }

  /** Plays the person's move. The bots then play until it is not their turn. */
  play(move) {
    this.#game.play(YOU, move);
    this.#letBotsPlay();
  }

  deal(random) {
    this.#game.deal(random);
    this.#letBotsPlay();
  }

  /** The game stopped as it stood at a step. The bots play ahead of the screen: what follows is dropped. */
  stoppedAt(step) {
    const { settings, actions } = this.saved;
    return Solo.restore({ settings, actions: [...actions.slice(0, step), { type: "stop" }] });
  }

  /** Whether `later` is this game with more actions. */
  leadsTo(later) {
    const upToHere = ({ saved }) => JSON.stringify([saved.settings, saved.actions.slice(0, this.views.length)]);
    return upToHere(this) === upToHere(later);
  }

  #letBotsPlay() {
    const game = this.#game;
    while (game.toAct !== null && game.toAct !== YOU) game.act(regular(game.view(game.toAct)));
    this.views = this.views.concat(game.history(YOU, this.views.length));
    this.picked = [];
  }
}
