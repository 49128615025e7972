// The course of a game, written from the specification alone. Comments name the rule ids.
//
// It trusts the shape of what it is given, and its fields hold every card: only `Game` holds one.

import { compare } from "./ranking.mjs";
import { refuseIf } from "./refusal.mjs";
import { afterDuel, endedBy, seatAfter, start, winners } from "./standing.mjs";
import { copy, hasDuplicate } from "./values.mjs";

/** @import { Action, ActionOf, Card, DuelView, EndedBy, FourCards, Mode, Move, Phase, Settings, View } from "./types.mjs" */

/** @typedef {Omit<DuelView, "hand"> & { hands: FourCards[], centre: Card }} Duel */
/** @typedef {Duel & { mode: Mode, exposed: Card[], face_up: Card, face_down: [Card, Card] }} LaidDuel */

/** @type {(cards: readonly Card[], card: Card) => Card[]} */
const without = (cards, card) => cards.filter((other) => other !== card);

export class Engine {
  /**
   * setup.players
   * @param {Settings} settings
   */
  constructor(settings) {
    const standing = start(settings);
    this.settings = settings;
    this.base = standing.base;
    this.streak = standing.streak;
    this.scores = standing.scores;
    this.pot = standing.pot;
    this.step = 0;
    /** @type {Phase} */
    this.phase = "deal";
    /** @type {number | null} */
    this.toAct = null;
    /** @type {EndedBy | null} */
    this.endedBy = null;
    /** @type {Duel | null} */
    this.duel = null;
  }

  /**
   * duel.order. Each step makes all of its checks first, so that a refusal changes nothing.
   * @param {Action} action
   */
  act(action) {
    refuseIf(this.phase === "over", "game_over"); // end.winners
    if (action.type === "stop") {
      this.#end("stop"); // end.stop
    } else {
      const turn = { phase: this.phase, to_act: this.toAct };
      refuseIf(action.type !== this.phase, "wrong_phase", turn);
      refuseIf(action.type !== "deal" && action.seat !== this.toAct, "wrong_seat", turn);
      const duel = /** @type {Duel} */ (this.duel); // Only the first deal comes before any.
      if (action.type === "deal") this.#deal(action);
      if (action.type === "declare") this.#declare(duel, action);
      if (action.type === "expose") this.#expose(duel, action);
      if (action.type === "challenge") this.#challenge(duel, action);
      if (action.type === "lay") this.#lay(duel, action);
      if (action.type === "defend") this.#defend(/** @type {LaidDuel} */ (duel), action);
    }
    this.step += 1;
  }

  /** @type {(phase: Phase, seat: number | null) => void} */
  #turn(phase, seat) {
    this.phase = phase;
    this.toAct = seat;
  }

  /**
   * duel.deal
   * @param {ActionOf<"deal">} deal
   */
  #deal({ hands, centre }) {
    const misdealt = { topic: "bad_deal", players: this.settings.players };
    refuseIf(hands.length !== this.settings.players, "bad_deal", misdealt);
    refuseIf(hands.some((hand) => hand.length !== 4), "bad_deal", misdealt);
    refuseIf(hasDuplicate([...hands.flat(), centre]), "duplicate_card", { topic: "dealt_twice" });
    this.duel = {
      number: (this.duel?.number ?? 0) + 1,
      base: this.base,
      hands: hands.map((hand) => /** @type {FourCards} */ ([...hand])),
      centre,
      mode: null,
      exposed: hands.map(() => null),
      defender: null,
      face_up: null,
      face_down: null,
      showdown: null,
    };
    this.#turn("declare", this.base);
  }

  /**
   * duel.declare
   * @type {(duel: Duel, move: ActionOf<"declare">) => void}
   */
  #declare(duel, { mode }) {
    duel.mode = mode;
    this.#turn("expose", seatAfter(this.settings, this.base));
  }

  /**
   * duel.expose
   * @type {(duel: Duel, move: ActionOf<"expose">) => void}
   */
  #expose(duel, { seat, card }) {
    refuseIf(!duel.hands[seat].includes(card), "card_not_held", { topic: "expose_not_held" });
    duel.exposed[seat] = card;
    const next = seatAfter(this.settings, seat);
    this.#turn(next === this.base ? "challenge" : "expose", next);
  }

  /**
   * duel.challenge
   * @type {(duel: Duel, move: ActionOf<"challenge">) => void}
   */
  #challenge(duel, { defender }) {
    refuseIf(!this.#opponents().includes(defender), "bad_defender", { topic: "bad_defender", opponents: this.#opponents() });
    duel.defender = defender;
    this.#turn("lay", this.base);
  }

  #opponents() {
    return [...this.scores.keys()].filter((seat) => seat !== this.base);
  }

  /**
   * duel.lay
   * @type {(duel: Duel, move: ActionOf<"lay">) => void}
   */
  #lay(duel, { seat, face_up, face_down }) {
    const laid = [face_up, ...face_down];
    refuseIf(hasDuplicate(laid), "duplicate_card", { topic: "laid_twice" });
    refuseIf(!laid.every((card) => duel.hands[seat].includes(card)), "card_not_held", { topic: "lay_not_held" });
    duel.face_up = face_up;
    duel.face_down = [...face_down];
    this.#turn("defend", duel.defender);
  }

  /**
   * duel.defend, duel.showdown
   * @type {(duel: LaidDuel, move: ActionOf<"defend">) => void}
   */
  #defend(duel, { seat, choice }) {
    const { base, hands, centre, mode, exposed, face_up, face_down } = duel;
    const fourth = choice === "centre" ? centre : exposed[seat];
    const defender_cards = /** @type {FourCards} */ ([...without(hands[seat], exposed[seat]), fourth]);
    /** @type {FourCards} */
    const base_cards = [face_up, ...face_down, centre];
    const result = compare(mode, base_cards, defender_cards, this.settings.house_rules);
    const winner = result.winner === null ? null : result.winner === "first" ? base : seat;
    const outcome = winner === null ? "tie" : winner === base ? "win" : "loss";
    const standing = afterDuel(this.settings, this, outcome);
    const points = standing.scores[base] - this.scores[base];
    Object.assign(this, standing);
    const { decided_by } = result;
    duel.showdown = { choice, base_cards, defender_cards, winner, decided_by, points };

    const reason = endedBy(this.settings, standing);
    if (reason === null) this.#turn("deal", null);
    else this.#end(reason);
  }

  /**
   * end.target, end.pot, end.stop: the duel, the scores and the pot stay as they are.
   * @param {EndedBy} reason
   */
  #end(reason) {
    this.endedBy = reason;
    this.#turn("over", null);
  }

  /**
   * duel.order: every move open to the seat whose turn it is.
   * @type {(seat: number) => Move[]}
   */
  #legal(seat) {
    const hand = /** @type {Duel} */ (this.duel).hands[seat];
    /** @param {object} fields */
    const move = (fields) => /** @type {Move} */ ({ type: this.phase, seat, ...fields });
    if (this.phase === "declare") return ["high", "low"].map((mode) => move({ mode }));
    if (this.phase === "expose") return hand.map((card) => move({ card }));
    if (this.phase === "challenge") return this.#opponents().map((defender) => move({ defender }));
    if (this.phase === "defend") return ["centre", "exposed"].map((choice) => move({ choice }));
    // A lay is fixed by the card that goes face up and the card that is kept.
    return hand.flatMap((face_up) => {
      const rest = without(hand, face_up);
      return rest.map((kept) => move({ face_up, face_down: without(rest, kept) }));
    });
  }

  /**
   * The secret.* rules. Fields are listed one by one, so that none is shown by accident.
   * @type {(duel: Duel, seat: number | null) => DuelView}
   */
  #duelView(duel, seat) {
    const knows = seat === duel.base || duel.showdown !== null;
    return {
      number: duel.number,
      base: duel.base,
      hand: seat === null ? null : duel.hands[seat], // secret.hands
      centre: knows ? duel.centre : null, // secret.centre
      mode: duel.mode,
      exposed: duel.exposed,
      defender: duel.defender,
      face_up: duel.face_up,
      face_down: knows ? duel.face_down : null, // secret.face-down
      showdown: duel.showdown,
    };
  }

  /**
   * @param {number | null} seat
   * @returns {View}
   */
  view(seat) {
    return copy({
      seat,
      settings: this.settings,
      step: this.step,
      phase: this.phase,
      to_act: this.toAct,
      base: this.base,
      streak: this.streak,
      scores: this.scores,
      pot: this.pot,
      winners: this.phase === "over" ? winners(this) : null,
      ended_by: this.endedBy,
      legal: seat !== null && seat === this.toAct ? this.#legal(seat) : [],
      duel: this.duel === null ? null : this.#duelView(this.duel, seat),
    });
  }
}
