// A game in words, sentence for sentence as Python's `poker10_ref.text.Words` tells it.

import { settingsFrom } from "./poker10.mjs";
import { bestFirst, clockwise, counts, descending, lastAction, weigh, worth } from "./src/reading.mjs";
import { Voice } from "./src/voice.mjs";

// The rule at work in each way to explain a duel's points, where it is not score.streak.
const POINTS_RULES = {
  tie_loses: "score.tie",
  loss: "score.loss",
  void_in_streak: "score.tie",
  void: "score.tie",
  first_win: "score.lone-win",
  short_pot: "end.pot",
  last_coins: "end.pot",
  coins: "end.pot",
};

function pointsKey({ settings, base: next, streak, pot, ended_by }, base, { winner, points }) {
  if (next !== base) return winner === null ? "tie_loses" : "loss";
  if (winner === null) return streak ? "void_in_streak" : "void";
  if (!worth(streak)) return "first_win";
  if (settings.house_rules.scoring === "longest_streak") return points ? "longest" : "not_longest";
  if (pot !== null) return points < worth(streak) ? "short_pot" : ended_by ? "last_coins" : "coins";
  return ended_by ? "last_win" : streak === 2 ? "second_win" : "later_win";
}

export class Words extends Voice {
  /** A short label for a button. */
  move(move) {
    const { type } = move;
    if (type === "expose") return this.say("move.expose", { card: this.card(move.card) });
    if (type === "challenge") return this.say("move.challenge", { name: this.seat(move.defender) });
    if (type === "lay") return this.say("move.lay", { up: this.card(move.face_up), down: this.cards(move.face_down) });
    return this.say(`move.${move.mode ?? move.choice ?? type}`);
  }

  /** What the game waits for. It speaks to the viewer when the move is theirs. */
  prompt({ seat, to_act, phase, duel, scores }) {
    if (to_act === null) return this.say(`prompt.${phase}`);
    if (to_act !== seat) return this.say(`prompt.other.${phase}`, { name: this.seat(to_act) });
    const others = [...scores.keys()].filter((other) => other !== seat).map((other) => this.seat(other));
    const card = duel.exposed[seat] && this.card(duel.exposed[seat]);
    return this.say(`prompt.you.${phase}`, { names: this.join(others, "or"), card });
  }

  /** What the action that led to this view did, as sentences. */
  narrate(view) {
    return this.explain(view).map(({ text }) => text);
  }

  /** Those sentences as `{ text, rule }`, with the id of the rule at work or null. */
  explain(view) {
    return [...this.#lastStep(view), ...this.#ending(view)].map(([text, rule = null]) => ({ text, rule }));
  }

  *#lastStep(view) {
    const [action, duel] = [lastAction(view), view.duel];
    const tell = (key, blanks) => this.say(`narrate.${key}`, { name: this.seat(duel.base), ...blanks });
    if (action === "deal") {
      yield [tell("deal", { number: duel.number }), "duel.deal"];
      if (duel.hand) yield [tell("hand", { cards: this.cards(descending(duel.hand)) }), "secret.hands"];
      if (duel.centre) yield [tell("centre", { card: this.card(duel.centre) }), "secret.centre"];
    } else if (action === "declare") {
      yield [tell(duel.mode), "duel.declare"];
    } else if (action === "expose") {
      const seat = clockwise(view, duel.base).findLast((one) => duel.exposed[one]);
      yield [tell("expose", { name: this.seat(seat), card: this.card(duel.exposed[seat]) }), "duel.expose"];
    } else if (action === "challenge") {
      yield [tell("challenge", { defender: this.seat(duel.defender) }), "duel.challenge"];
    } else if (action === "lay") {
      const cards = { up: this.card(duel.face_up), down: this.cards(duel.face_down ?? []) };
      yield [tell(duel.face_down ? "lay_known" : "lay", cards), "duel.lay"];
    } else if (action === "defend") {
      const { mode, base, showdown } = duel;
      const { choice, base_cards, defender_cards, winner } = showdown;
      const defender = this.seat(duel.defender);
      const inOrder = (cards) => this.cards(bestFirst(mode, cards));
      const sides = { base: this.seat(base), base_cards: inOrder(base_cards), defender, defender_cards: inOrder(defender_cards) };
      const reason = this.#reason(mode, base_cards, defender_cards, view.settings.house_rules);
      const result = winner === null ? this.say("verdict.tie", { reason }) : this.say("verdict.seat", { name: this.seat(winner), reason });
      yield [tell(`takes_${choice}`, { name: defender, centre: this.card(duel.centre) }), "duel.defend"];
      yield [tell(`showdown_${mode}`, sides), "duel.showdown"];
      yield [result, `rank.${showdown.decided_by ?? "tie"}`];
      yield [this.points(view, base, showdown), POINTS_RULES[pointsKey(view, base, showdown)] ?? "score.streak"];
      yield [this.score(view)];
    }
  }

  /** Which of two combinations wins, and why. */
  verdict(mode, first, second, houseRules = {}) {
    const { winner } = weigh(mode, first, second, houseRules);
    return this.say(`verdict.${winner ?? "tie"}`, { reason: this.#reason(mode, first, second, houseRules) });
  }

  /** Which cards count: "above 10". */
  side(mode, houseRules) {
    return this.say(`verdict.side.${mode}${counts("T", mode, houseRules) ? "_with_ten" : ""}`);
  }

  #reason(mode, first, second, houseRules) {
    const { winner, sides, deciding } = weigh(mode, first, second, houseRules);
    if (winner === null) return this.say("verdict.same");
    const [better, worse] = winner === "first" ? sides : [sides[1], sides[0]];
    const count = { n: better.count, side: this.side(mode, houseRules) };
    if (deciding === null) return this.say("verdict.count", { counted: this.say("verdict.counted", count), n: worse.count });
    const the = ({ cards }) => this.say(`rank.${cards[deciding][0]}.the`);
    const key = mode === "low" && houseRules.low_order === "highest_first" ? "cards_from_highest" : "cards";
    return this.say(`verdict.${key}`, { level: this.say("verdict.level", count), better: the(better), worse: the(worse) });
  }

  /** Why a duel scored what it did. `view` is the standing after it, and `base` was its base. */
  points(view, base, showdown) {
    return this.say(`points.${pointsKey(view, base, showdown)}`, {
      name: this.seat(base),
      next: this.seat(view.base),
      streak: view.streak,
      best: view.scores[base],
      points: this.say("term.points", { n: showdown.points }),
      coins: this.say("term.coins", { n: showdown.points }),
      due: this.say("term.coins", { n: worth(view.streak) }),
    });
  }

  /** Everyone's points, and the pot. */
  score(view) {
    const scores = view.scores.map((score, seat) => this.say("points.entry", { name: this.seat(seat), score })).join(", ");
    if (view.pot === null) return this.say("points.score", { scores });
    return this.say("points.score_and_pot", { scores, coins: this.say("term.coins", { n: view.pot }) });
  }

  /** How the game ended and who won it; nothing while it goes on. */
  ending(view) {
    return [...this.#ending(view)].map(([text]) => text);
  }

  *#ending(view) {
    if (!view.ended_by) return;
    const points = this.say("term.points", { n: view.settings.ending.points ?? 0 });
    yield [this.say(`ending.${view.ended_by}`, { points }), `end.${view.ended_by}`];
    if (view.ended_by === "stop") {
      if (view.duel?.showdown === null) yield [this.say("ending.void"), "end.stop"];
      yield [this.score(view)];
    }
    const names = view.winners.map((seat) => this.seat(seat));
    const score = this.say(view.pot === null ? "term.points" : "term.coins", { n: Math.max(...view.scores) });
    const key = ["nobody", "winner"][names.length] ?? "winners";
    yield [this.say(`ending.${key}`, { name: names[0], names: this.join(names), score }), "end.winners"];
  }

  /** What the table agreed: the players and the ending, then each house rule. */
  describe({ players, ending, house_rules }) {
    const points = this.say("term.points", { n: ending.points ?? 0 });
    const coins = this.say("term.coins", { n: (ending.stake ?? 0) * players });
    const changed = Object.entries(settingsFrom().house_rules).filter(([name, standard]) => house_rules[name] !== standard);
    return [
      this.say(`settings.${ending.type}`, { players, points, coins }),
      ...changed.map(([name]) => {
        const { title, values } = this.catalogue.house_rule[name];
        return this.say("settings.house_rule", { title, text: values[house_rules[name]] });
      }),
    ];
  }
}
