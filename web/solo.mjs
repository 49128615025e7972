// One person's game against bots. It is saved as its settings and its actions.

import { Game } from "poker10";
import { regular } from "poker10/bots";

const YOU = 0;
const PACK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** An action as text that is the same whatever the order of its keys, or of the face-down cards. */
function canonical(action) {
  return JSON.stringify({ ...action, face_down: action.face_down && [...action.face_down].sort() }, Object.keys(action).sort());
}

export class Solo {
  /** The person's view after each action. */
  views = [];
  #actions = [];
  #game;

  constructor(settings) {
    this.#game = new Game(settings);
  }

  /** The game that `saved` gave. It throws on anything else, for the port trusts shapes. */
  static restore({ settings, actions }, catalogue) {
    const { first_base, ending, house_rules } = settings;
    const amount = { target: ending.points, pot: ending.stake, open: 0 }[ending.type];
    const known = ([name, value]) => Object.hasOwn(catalogue.house_rule[name].values, value);
    if (![first_base, amount].every(Number.isInteger) || !Object.entries(house_rules).every(known)) throw new TypeError("not settings");
    if (actions[0].type !== "deal") throw new TypeError("not a game");
    const solo = new Solo(settings);
    for (const action of actions) {
      if (!solo.#wellFormed(action)) throw new TypeError("not an action");
      solo.#act(action);
    }
    solo.#letBotsPlay();
    return solo;
  }

  #wellFormed(action) {
    if (action.type === "deal") return [...action.hands.flat(), action.centre].every((card) => PACK.includes(card));
    return action.type === "stop" || this.#game.view(this.#game.toAct).legal.map(canonical).includes(canonical(action));
  }

  get saved() {
    return { settings: this.#game.settings, actions: this.#actions };
  }

  /** Plays the person's move, a deal or a stop. The bots then play until it is not their turn. */
  play(action) {
    this.#act(action);
    this.#letBotsPlay();
  }

  deal(random = Math.random) {
    const pack = [...PACK];
    const draw = () => pack.splice(Math.floor(random() * pack.length), 1)[0];
    const hands = this.#game.scores.map(() => [draw(), draw(), draw(), draw()]);
    this.play({ type: "deal", hands, centre: draw() });
  }

  #letBotsPlay() {
    const game = this.#game;
    while (game.toAct !== null && game.toAct !== YOU) this.#act(regular(game.view(game.toAct)));
  }

  #act(action) {
    this.#game.act(action);
    this.#actions.push(action);
    this.views.push(this.#game.view(YOU));
  }
}
