// The rules one by one, for a judge or a score sheet. Each checks what it is given.

import { readFace, readHouseRules, readMode, readSettings, readStanding } from "./formats.mjs";
import { compare as verdictOf, strength as strengthOf, value as valueOf } from "./ranking.mjs";
import { refuseIf } from "./refusal.mjs";
import { at, integer, listOf, oneOf } from "./shapes.mjs";
import { accepted, afterDuel as standingAfter, endedBy as endOf, start as firstStanding, winners as leaders } from "./standing.mjs";
import { hasDuplicate } from "./values.mjs";
import { fitting } from "./view.mjs";

/** @import { Card, HouseRules, Mode, Outcome, PartialSettings, Rank, Settings, Standing, Strength, Verdict } from "./types.mjs" */

const readOutcome = oneOf(["win", "loss", "tie"]);

/**
 * @param {"first" | "second"} side
 * @param {unknown} data
 */
function combination(side, data) {
  const faces = at(side, listOf(readFace, 4), data);
  refuseIf(hasDuplicate(faces.filter((face) => face.length === 2)), "duplicate_card", { topic: "combination_twice", side });
  return faces;
}

/**
 * Which of two combinations wins. Each is four cards, or bare ranks: suits never matter.
 * @param {Mode} mode
 * @param {readonly (Card | Rank)[]} first
 * @param {readonly (Card | Rank)[]} second
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Verdict}
 */
export function compare(mode, first, second, houseRules) {
  return verdictOf(readMode(mode), combination("first", first), combination("second", second), readHouseRules(houseRules));
}

/**
 * A card's number: the jack is 11, and the ace is 14 in high and 1 in low.
 * @param {Card | Rank} card
 * @param {Mode} mode
 */
export function value(card, mode) {
  return valueOf(readFace(card), readMode(mode));
}

/**
 * The count of any number of cards, and those cards in the order in which they are compared.
 * @template {Card | Rank} Face
 * @param {Mode} mode
 * @param {readonly Face[]} cards
 * @param {Partial<HouseRules>} [houseRules]
 * @returns {Strength<Face>}
 */
export function strength(mode, cards, houseRules) {
  return strengthOf(readMode(mode), /** @type {Face[]} */ (listOf(readFace)(cards)), readHouseRules(houseRules));
}

/**
 * Settings with every default filled in, if the rules accept them.
 * @param {PartialSettings} [settings]
 * @returns {Settings}
 */
export function settingsFrom(settings = {}) {
  return accepted(readSettings(settings));
}

/**
 * The standing before the first duel.
 * @param {PartialSettings} settings
 * @returns {Standing}
 */
export function start(settings) {
  return firstStanding(settingsFrom(settings));
}

/**
 * The standing after the base has won, lost or tied a duel.
 * @param {PartialSettings} settings
 * @param {Standing} standing
 * @param {Outcome} outcome
 * @returns {Standing}
 */
export function afterDuel(settings, standing, outcome) {
  const agreed = settingsFrom(settings);
  return standingAfter(agreed, fitting(agreed, readStanding(standing)), readOutcome(outcome));
}

/**
 * What ends the game on this standing, or null if it goes on.
 * @param {PartialSettings} settings
 * @param {Pick<Standing, "scores" | "pot">} standing
 */
export function endedBy(settings, standing) {
  const [agreed, { scores, pot }] = [settingsFrom(settings), Object(standing)];
  return endOf(agreed, fitting(agreed, readStanding({ ...firstStanding(agreed), scores, pot })));
}

/**
 * The seats that win if the game ends on this standing.
 * @param {Pick<Standing, "scores">} standing
 */
export function winners(standing) {
  return leaders({ scores: at("scores", listOf(integer), Object(standing).scores) });
}
