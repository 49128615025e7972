// Why something was refused, told to a player.

import { readPhase } from "./formats.mjs";
import { having, integer, listOf, nullable, oneOf, optional, string } from "./shapes.mjs";

/** @import { Reader } from "./shapes.mjs" */
/** @import { RefusalData } from "./types.mjs" */
/** @import { Voice } from "./voice.mjs" */

const OUT_OF_TURN = /** @type {const} */ (["game_over", "wrong_phase", "wrong_seat", "stale_move"]);
const OTHER_CODES = /** @type {const} */ (["bad_deal", "bad_defender", "duplicate_card", "card_not_held", "bad_settings", "malformed", "unreadable"]);

/** @type {<T>(reader: Reader<T>) => Reader<T | undefined>} */
const ifAny = (reader) => optional(reader, undefined);

const refusalShape = having({
  code: oneOf([...OUT_OF_TURN, ...OTHER_CODES]),
  facts: having({
    topic: ifAny(string),
    index: ifAny(integer),
    phase: ifAny(readPhase),
    to_act: ifAny(nullable(integer)),
    seat: ifAny(integer),
    opponents: ifAny(listOf(integer)),
    players: ifAny(integer),
    most: ifAny(integer),
    side: ifAny(oneOf(["first", "second"])),
  }),
});

/**
 * It takes whatever has a code: a `Refusal`, its JSON, or what a server in Python sent.
 * @type {Reader<Required<RefusalData>>}
 */
export function readRefusal(data) {
  const { code, facts } = Object(data);
  return refusalShape({ code, facts: facts ?? {} });
}

/**
 * From the refusal's topic if this release knows it, or else from its code.
 * @type {(voice: Voice, refusal: Required<RefusalData>) => string}
 */
function why(voice, { code, facts: { topic, phase, to_act, seat, opponents, side, players, most } }) {
  if (to_act === null) return voice.say("refusal.deal_first");
  const general = OUT_OF_TURN.some((one) => one === code) ? code : `code.${code}`;
  const key = topic && Object.hasOwn(voice.catalogue.refusal, topic) ? topic : general;
  const sentence = voice.say(`refusal.${key}`, {
    players,
    most,
    seat: seat === undefined ? undefined : voice.seat(seat),
    opponents: opponents && voice.join(opponents.map((one) => voice.seat(one)), "or"),
    side: side && voice.say(`refusal.${side}`),
  });
  return to_act === undefined ? sentence : `${sentence} ${voice.say(`prompt.other.${phase}`, { name: voice.seat(to_act) })}`;
}

/** @type {(voice: Voice, refusal: Required<RefusalData>) => string} */
export function whyRefused(voice, refusal) {
  const [reason, { index }] = [why(voice, refusal), refusal.facts];
  return index === undefined ? reason : voice.say("refusal.replay", { number: index + 1, why: reason });
}
