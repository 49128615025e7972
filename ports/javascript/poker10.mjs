// A Poker10 engine, written from the specification alone. It runs in Node and in a browser.
//
// Settings, actions and views are the JSON of formats.md. Input must fit its schema: the engine
// refuses what is illegal, and does not look for what is malformed. Comments name the rule ids.

const STANDARD = { ten: "neutral", low_order: "lowest_first", tie: "void", scoring: "total" };
const DEFAULTS = { players: 3, first_base: 0, ending: { type: "target", points: 10 } };

/** Thrown when the rules refuse settings or an action. `code` is the refusal code. */
export class Refusal extends Error {
  constructor(code) {
    super(code);
    this.name = "Refusal";
    this.code = code;
  }
}

function refuseIf(condition, code) {
  if (condition) throw new Refusal(code);
}

const between = (number, min, max) => number >= min && number <= max;
const hasDuplicate = (cards) => new Set(cards).size < cards.length;
const without = (cards, card) => cards.filter((other) => other !== card);

// rank.ace: the ace is 14 in high and 1 in low. rank.tie: the suit is never read.
export function value(card, mode) {
  if (card[0] === "A") return mode === "high" ? 14 : 1;
  return "23456789TJQK".indexOf(card[0]) + 2;
}

// rank.count, with the house rule `ten`.
function count(values, mode, ten) {
  const tenCounts = ten === "favourable" || ten === (mode === "high" ? "above" : "below");
  const counts = (v) => (v === 10 ? tenCounts : mode === "high" ? v > 10 : v < 10);
  return values.filter(counts).length;
}

/** A combination's count, and its cards in the order in which they are compared. */
export function strength(mode, cards, houseRules = {}) {
  const { ten, low_order } = { ...STANDARD, ...houseRules };
  const descending = mode === "high" || low_order === "highest_first"; // rank.cards
  const values = cards.map((card) => value(card, mode));
  const ascending = (x, y) => value(x, mode) - value(y, mode);
  const sorted = [...cards].sort(descending ? (x, y) => ascending(y, x) : ascending);
  return { count: count(values, mode, ten), cards: sorted };
}

/** Compares two combinations. `winner` is "first", "second" or null. */
export function compare(mode, first, second, houseRules = {}) {
  const [ours, theirs] = [strength(mode, first, houseRules), strength(mode, second, houseRules)];

  // rank.count
  const lead = ours.count - theirs.count;
  if (lead !== 0) return { winner: lead > 0 ? "first" : "second", decided_by: "count" };

  // rank.cards
  for (let i = 0; i < 4; i++) {
    const [a, b] = [value(ours.cards[i], mode), value(theirs.cards[i], mode)];
    if (a === b) continue;
    const firstWins = mode === "high" ? a > b : a < b;
    return { winner: firstWins ? "first" : "second", decided_by: "cards" };
  }

  // rank.tie
  return { winner: null, decided_by: null };
}

/** Settings with every default filled in: setup.players, end.target, end.pot. */
export function settingsFrom(partial = {}) {
  const house_rules = { ...STANDARD, ...partial.house_rules };
  const settings = structuredClone({ ...DEFAULTS, ...partial, house_rules });
  const { players, first_base, ending } = settings;
  refuseIf(players !== 3 && players !== 4, "bad_settings");
  refuseIf(!between(first_base, 0, players - 1), "bad_settings");
  if (ending.type === "target") refuseIf(!between(ending.points, 1, 1_000_000), "bad_settings");
  if (ending.type === "pot") {
    refuseIf(!between(ending.stake, 1, 1_000_000), "bad_settings");
    refuseIf(house_rules.scoring === "longest_streak", "bad_settings");
  }
  return settings;
}

// setup.players: after the last seat comes seat 0.
const seatAfter = (settings, seat) => (seat + 1) % settings.players;

/** The standing before the first duel: setup.players, end.pot. */
export function start({ players, first_base, ending }) {
  const pot = ending.type === "pot" ? ending.stake * players : null;
  return { base: first_base, streak: 0, scores: Array(players).fill(0), pot };
}

/** The standing after the base's "win", "loss" or "tie". score.defender: nobody else ever gains. */
export function afterDuel(settings, { base, streak, scores, pot }, outcome) {
  scores = [...scores];
  if (outcome === "win") {
    streak += 1;
    let points = pointsFor(settings, streak, scores[base]);
    if (pot !== null) {
      points = Math.min(points, pot); // end.pot
      pot -= points;
    }
    scores[base] += points;
  } else if (outcome === "loss" || settings.house_rules.tie === "base_loses") {
    base = seatAfter(settings, base); // score.loss, score.tie
    streak = 0;
  }
  return { base, streak, scores, pot };
}

// score.streak, with the house rule `scoring`.
function pointsFor(settings, streak, score) {
  if (streak === 1) return 0; // score.lone-win
  if (settings.house_rules.scoring === "longest_streak") return Math.max(0, streak - score);
  return streak === 2 ? 2 : 1;
}

/** "target" or "pot" if this standing ends the game, else null: end.target, end.pot. */
export function endedBy({ ending }, { scores, pot }) {
  if (ending.type === "target" && scores.some((score) => score >= ending.points)) return "target";
  return pot === 0 ? "pot" : null;
}

/** The seats that win if the game ends on this standing: end.winners. */
export function winners({ scores }) {
  const best = Math.max(...scores);
  if (best === 0) return [];
  return [...scores.keys()].filter((seat) => scores[seat] === best);
}

/** One game. Its fields hold every card, so show a player only what `view` returns. */
export class Game {
  // setup.players
  constructor(settings = {}) {
    this.settings = settingsFrom(settings);
    Object.assign(this, start(this.settings)); // base, streak, scores and pot.
    this.step = 0;
    this.phase = "deal";
    this.toAct = null;
    this.endedBy = null;
    this.duel = null;
  }

  // duel.order. Each step makes all of its checks first, so that a refusal changes nothing.
  act(action) {
    refuseIf(this.phase === "over", "game_over"); // end.winners
    if (action.type === "stop") {
      this.#end("stop"); // end.stop
    } else {
      refuseIf(action.type !== this.phase, "wrong_phase");
      refuseIf(action.type !== "deal" && action.seat !== this.toAct, "wrong_seat");
      if (action.type === "deal") this.#deal(action);
      if (action.type === "declare") this.#declare(action);
      if (action.type === "expose") this.#expose(action);
      if (action.type === "challenge") this.#challenge(action);
      if (action.type === "lay") this.#lay(action);
      if (action.type === "defend") this.#defend(action);
    }
    this.step += 1;
  }

  #turn(phase, seat) {
    this.phase = phase;
    this.toAct = seat;
  }

  // duel.deal
  #deal({ hands, centre }) {
    refuseIf(hands.length !== this.settings.players, "bad_deal");
    refuseIf(hands.some((hand) => hand.length !== 4), "bad_deal");
    refuseIf(hasDuplicate([...hands.flat(), centre]), "duplicate_card");
    this.duel = {
      number: (this.duel?.number ?? 0) + 1,
      base: this.base,
      hands: hands.map((hand) => [...hand]),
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

  // duel.declare
  #declare({ mode }) {
    this.duel.mode = mode;
    this.#turn("expose", seatAfter(this.settings, this.base));
  }

  // duel.expose
  #expose({ seat, card }) {
    refuseIf(!this.duel.hands[seat].includes(card), "card_not_held");
    this.duel.exposed[seat] = card;
    const next = seatAfter(this.settings, seat);
    this.#turn(next === this.base ? "challenge" : "expose", next);
  }

  // duel.challenge
  #challenge({ defender }) {
    refuseIf(!this.#opponents().includes(defender), "bad_defender");
    this.duel.defender = defender;
    this.#turn("lay", this.base);
  }

  #opponents() {
    return [...this.scores.keys()].filter((seat) => seat !== this.base);
  }

  // duel.lay
  #lay({ seat, face_up, face_down }) {
    const laid = [face_up, ...face_down];
    refuseIf(hasDuplicate(laid), "duplicate_card");
    refuseIf(!laid.every((card) => this.duel.hands[seat].includes(card)), "card_not_held");
    this.duel.face_up = face_up;
    this.duel.face_down = [...face_down];
    this.#turn("defend", this.duel.defender);
  }

  // duel.defend, duel.showdown
  #defend({ seat, choice }) {
    const { base, hands, centre, mode, exposed, face_up, face_down } = this.duel;
    const fourth = choice === "centre" ? centre : exposed[seat];
    const defender_cards = [...without(hands[seat], exposed[seat]), fourth];
    const base_cards = [face_up, ...face_down, centre];
    const result = compare(mode, base_cards, defender_cards, this.settings.house_rules);
    const winner = result.winner === null ? null : result.winner === "first" ? base : seat;
    const outcome = winner === null ? "tie" : winner === base ? "win" : "loss";
    const standing = afterDuel(this.settings, this, outcome);
    const points = standing.scores[base] - this.scores[base];
    Object.assign(this, standing);
    const { decided_by } = result;
    this.duel.showdown = { choice, base_cards, defender_cards, winner, decided_by, points };

    const reason = endedBy(this.settings, standing);
    if (reason === null) this.#turn("deal", null);
    else this.#end(reason);
  }

  // end.target, end.pot, end.stop: the duel, the scores and the pot stay as they are.
  #end(reason) {
    this.endedBy = reason;
    this.#turn("over", null);
  }

  // duel.order: every move open to the seat whose turn it is.
  #legal(seat) {
    const hand = this.duel.hands[seat];
    const move = (fields) => ({ type: this.phase, seat, ...fields });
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

  // The secret.* rules. Fields are listed one by one, so that none is shown by accident.
  #duelView(seat) {
    const duel = this.duel;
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

  /** All that a seat may know, or a spectator if `seat` is null. It is a copy, safe to change. */
  view(seat = null) {
    return structuredClone({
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
      duel: this.duel === null ? null : this.#duelView(seat),
    });
  }
}
