// "poker10/words": a game in words, sentence for sentence as Python's `text.Words` tells it.

import { readRefusal, whyRefused } from "./src/refused.mjs";
import { readAction, readHouseRules } from "./src/formats.mjs";
import { lastStep, theEnding, theScore, waitingFor, wholePosition } from "./src/narration.mjs";
import { descending } from "./src/reading.mjs";
import { compare, settingsFrom } from "./src/rules.mjs";
import { having, integer, nullable } from "./src/shapes.mjs";
import { countedSide, reason, whyPoints } from "./src/verdicts.mjs";
import { readSeat, readTally, readView } from "./src/view.mjs";
import { Voice } from "./src/voice.mjs";

/** @import { Action, Card, HouseRules, Mode, PartialSettings, Rank, RefusalData, Sentence, Tally, View } from "./src/types.mjs" */

/** @param {Iterable<Sentence>} sentences */
const texts = (sentences) => Array.from(sentences, ({ text }) => text);

const readResult = having({ winner: nullable(integer), points: integer });

/**
 * One language, for one table. Every result is plain text: escape it where you put it in a page.
 * The wording may change in any release. It works through a `Proxy`, so a reactive store may hold it.
 */
export class Words extends Voice {
  /**
   * A short label for a button. That of a deal shows no card.
   * @param {Action} move
   */
  move(move) {
    const action = readAction(move);
    if (action.type === "declare") return this.say(`move.${action.mode}`);
    if (action.type === "expose") return this.say("move.expose", { card: this.card(action.card) });
    if (action.type === "challenge") return this.say("move.challenge", { name: this.seat(action.defender) });
    if (action.type === "lay") return this.say("move.lay", { up: this.card(action.face_up), down: this.cards(descending(action.face_down)) });
    return this.say(`move.${action.type === "defend" ? action.choice : action.type}`);
  }

  /**
   * What the game waits for. It speaks to the viewer when the move is theirs.
   * @param {View} view
   */
  prompt(view) {
    return waitingFor(this, readView(view));
  }

  /**
   * What the action that led to this view did, with the reasons for a verdict and for points.
   * @param {View} view
   */
  narrate(view) {
    return texts(this.explain(view));
  }

  /**
   * The sentences of `narrate`, each with the id of the rule at work.
   * @param {View} view
   * @returns {Sentence[]}
   */
  explain(view) {
    const seen = readView(view);
    return [...lastStep(this, seen), ...theEnding(this, seen)];
  }

  /**
   * Where the game stands for this viewer, with their hand and all that is on the table.
   * @param {View} view
   */
  position(view) {
    return texts(wholePosition(this, readView(view)));
  }

  /**
   * Why something was refused, told to a player.
   * @param {RefusalData} error A `Refusal`, or its copy that came as JSON.
   */
  refusal(error) {
    return whyRefused(this, readRefusal(error));
  }

  /**
   * Which of two combinations wins, and why.
   * @param {Mode} mode
   * @param {readonly (Card | Rank)[]} first
   * @param {readonly (Card | Rank)[]} second
   * @param {Partial<HouseRules>} [houseRules]
   */
  verdict(mode, first, second, houseRules) {
    const { winner } = compare(mode, first, second, houseRules);
    return this.say(`verdict.${winner ?? "tie"}`, { reason: reason(this, mode, first, second, houseRules) });
  }

  /**
   * Which cards count: "above 10".
   * @param {Mode} mode
   * @param {Partial<HouseRules>} [houseRules]
   */
  side(mode, houseRules) {
    return countedSide(this, mode, houseRules);
  }

  /**
   * Why a duel scored what it did.
   * @param {Tally} view What the duel left.
   * @param {number} base The duel's base.
   * @param {{ winner: number | null, points: number }} showdown
   */
  points(view, base, showdown) {
    const tally = readTally(view);
    return whyPoints(this, tally, readSeat(tally.settings, base), readResult(showdown)).text;
  }

  /**
   * Everyone's points, and the pot.
   * @param {Tally} view
   */
  score(view) {
    return theScore(this, readTally(view));
  }

  /**
   * How the game ended and who won it; nothing while it goes on.
   * @param {Tally} view
   */
  ending(view) {
    return texts(theEnding(this, readTally(view)));
  }

  /**
   * What the table agreed: the players and the ending, then each house rule.
   * @param {PartialSettings} settings
   */
  describe(settings) {
    const { players, ending, house_rules } = settingsFrom(settings);
    const points = this.say("term.points", { n: ending.type === "target" ? ending.points : 0 });
    const coins = this.say("term.coins", { n: ending.type === "pot" ? ending.stake * players : 0 });
    /** @type {Record<string, string>} */
    const standard = readHouseRules({});
    const changed = Object.entries(house_rules).filter(([name, value]) => value !== standard[name]);
    return [
      this.say(`settings.${ending.type}`, { players, points, coins }),
      ...changed.map(([name, value]) =>
        this.say("settings.house_rule", { title: this.say(`house_rule.${name}.title`), text: this.say(`house_rule.${name}.values.${value}`) }),
      ),
    ];
  }
}
