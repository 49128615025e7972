// The readers of the specification's JSON (formats.md). Whether it is legal is for the rules to say.

import { integer, listOf, nullable, object, oneOf, optional, tagged } from "./shapes.mjs";
import { HOUSE_RULES, PACK, RANKS } from "./values.mjs";

/** @import { Reader } from "./shapes.mjs" */
/** @import { Action, Card, DuelView, Ending, FourCards, HouseRules, Move, Settings, Standing } from "./types.mjs" */

export const readCard = oneOf(PACK, "a card (one of 23456789TJQKA, then one of cdhs)");
export const readFace = oneOf([...PACK, ...RANKS], "a card or a rank (one of 23456789TJQKA, then perhaps one of cdhs)");
export const readMode = oneOf(["high", "low"]);
export const readPhase = oneOf(["deal", "declare", "expose", "challenge", "lay", "defend", "over"]);
const readChoice = oneOf(["centre", "exposed"]);
const twoCards = /** @type {Reader<[Card, Card]>} */ (listOf(readCard, 2));
const fourCards = /** @type {Reader<FourCards>} */ (listOf(readCard, 4));

const MOVES = {
  declare: { seat: integer, mode: readMode },
  expose: { seat: integer, card: readCard },
  challenge: { seat: integer, defender: integer },
  lay: { seat: integer, face_up: readCard, face_down: twoCards },
  defend: { seat: integer, choice: readChoice },
};

/** @type {Reader<Move>} */
export const readMove = tagged(MOVES);

/** @type {Reader<Action>} */
export const readAction = tagged({ deal: { hands: listOf(listOf(readCard)), centre: readCard }, ...MOVES, stop: {} });

/** @type {Reader<Ending>} */
const readEnding = tagged({ target: { points: integer }, pot: { stake: integer }, open: {} });

const houseRules = /** @type {Reader<HouseRules>} */ (
  object(Object.fromEntries(Object.entries(HOUSE_RULES).map(([name, values]) => [name, optional(oneOf(values), values[0])])))
);

/** @type {Reader<HouseRules>} */
export const readHouseRules = (data = {}) => houseRules(data);

/** @type {Reader<Settings>} */
export const readSettings = object({
  players: optional(integer, 3),
  first_base: optional(integer, 0),
  ending: (data = { type: "target", points: 10 }) => readEnding(data),
  house_rules: readHouseRules,
});

export const STANDING = { base: integer, streak: integer, scores: listOf(integer), pot: nullable(integer) };
const standingShape = object(STANDING);

/**
 * It takes whatever has these keys, for a view or a `Game` is also a standing.
 * @type {Reader<Standing>}
 */
export function readStanding(data) {
  const { base, streak, scores, pot } = Object(data);
  return standingShape({ base, streak, scores, pot });
}

/** @type {Reader<import("./types.mjs").Showdown>} */
const readShowdown = object({
  choice: readChoice,
  base_cards: fourCards,
  defender_cards: fourCards,
  winner: nullable(integer),
  decided_by: nullable(oneOf(["count", "cards"])),
  points: integer,
});

/** @type {Reader<DuelView>} */
export const readDuel = object({
  number: integer,
  base: integer,
  hand: nullable(fourCards),
  centre: nullable(readCard),
  mode: nullable(readMode),
  exposed: listOf(nullable(readCard)),
  defender: nullable(integer),
  face_up: nullable(readCard),
  face_down: nullable(twoCards),
  showdown: nullable(readShowdown),
});
