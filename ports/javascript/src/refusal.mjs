// The one kind of error that the package throws at what it is given.

/** @import { Facts, RefusalCode } from "./types.mjs" */

/**
 * For a programmer, by topic or else by code. `Words.refusal` has the sentences for a player.
 * @type {Record<string, string>}
 */
const MESSAGES = {
  game_over: "the game is over",
  wrong_phase: "the action does not belong to the current phase",
  wrong_seat: "another seat is to act",
  only_the_table: "only the table deals or stops",
  another_seat: "the move is another seat's",
  no_seat: "the table has no such seat",
  bad_deal: "a deal needs a hand of four cards for each seat",
  bad_defender: "the defender must be one of the base's opponents",
  card_not_held: "a card is not in the seat's hand",
  duplicate_card: "a card appears twice",
  stale_move: "the move was chosen at another step",
  players: "players must be 3 or 4",
  first_base: "first_base must be a seat",
  points: "the target's points are out of range",
  stake: "the pot's stake is out of range",
  pot_scoring: "a pot does not go with longest_streak",
};

/**
 * Thrown for whatever is refused, be it illegal or malformed. Nothing has changed. Its JSON keeps
 * the code and the facts, so a server can send it, and a page can give that copy to `Words.refusal`.
 */
export class Refusal extends Error {
  /**
   * Makes one for your own code to throw, as a server does for a move chosen before an undo.
   * @param {RefusalCode} code
   * @param {Facts} [facts]
   */
  constructor(code, facts = {}) {
    const place = facts.index === undefined ? facts.path : `$.actions[${facts.index}]`;
    const reason = facts.detail ?? MESSAGES[facts.topic ?? code] ?? MESSAGES[code];
    super(code + (place && place !== "$" ? ` at ${place}` : "") + (reason ? `: ${reason}` : ""));
    this.name = "Refusal";
    /**
     * What a program tests: the message may change in any release.
     * @readonly
     */
    this.code = code;
    /**
     * What `Words.refusal` reads. Its keys may change in any release.
     * @readonly
     */
    this.facts = facts;
  }
}

/**
 * @param {boolean} condition
 * @param {RefusalCode} code
 * @param {Facts} [facts]
 */
export function refuseIf(condition, code, facts) {
  if (condition) throw new Refusal(code, facts);
}
