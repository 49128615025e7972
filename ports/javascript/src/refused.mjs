// Why something was refused, told to a player.

/** @import { Refusal } from "./refusal.mjs" */
/** @import { Voice } from "./voice.mjs" */

const OUT_OF_TURN = ["game_over", "wrong_phase", "wrong_seat", "stale_move"];

/**
 * From the refusal's particulars if it has any, or else from its code.
 * @type {(voice: Voice, refusal: Refusal) => string}
 */
function why(voice, { code, facts: { topic, phase, to_act, seat, opponents, side, players, most } }) {
  if (to_act === null) return voice.say("refusal.deal_first");
  const key = topic ?? (OUT_OF_TURN.includes(code) ? code : `code.${code}`);
  const sentence = voice.say(`refusal.${key}`, {
    players,
    most,
    seat: seat === undefined ? undefined : voice.seat(seat),
    opponents: opponents && voice.join(opponents.map((one) => voice.seat(one)), "or"),
    side: side && voice.say(`refusal.${side}`),
  });
  return to_act === undefined ? sentence : `${sentence} ${voice.say(`prompt.other.${phase}`, { name: voice.seat(to_act) })}`;
}

/** @type {(voice: Voice, refusal: Refusal) => string} */
export function whyRefused(voice, refusal) {
  const [reason, { index }] = [why(voice, refusal), refusal.facts];
  return index === undefined ? reason : voice.say("refusal.replay", { number: index + 1, why: reason });
}
