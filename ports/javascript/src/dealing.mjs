// All of the package's randomness.

import { expected, malformed } from "./shapes.mjs";
import { PACK } from "./values.mjs";

/** @import { ActionOf } from "./types.mjs" */

/** Bytes from `crypto`, asked for in batches, since each call is slow. */
function* secureBytes() {
  if (!globalThis.crypto?.getRandomValues) {
    throw malformed("there is no global crypto to deal from: pass deal a function that gives secure random numbers, from 0 to below 1");
  }
  for (;;) yield* crypto.getRandomValues(new Uint8Array(32));
}

/**
 * A place in a pack of this size: one of 64, picked again if no card is there. A remainder by the
 * size would favour the first places.
 * @param {Iterator<number>} bytes
 * @param {number} size
 */
function securePlace(bytes, size) {
  for (;;) {
    const place = bytes.next().value % 64;
    if (place < size) return place;
  }
}

/**
 * @param {unknown} random
 * @returns {(size: number) => number}
 */
export function picker(random) {
  if (random === undefined) return securePlace.bind(null, secureBytes());
  if (typeof random !== "function") throw expected("a function like Math.random", random);
  return (size) => {
    const share = random();
    if (typeof share !== "number" || !(share >= 0 && share < 1)) throw expected("a random number from 0 to below 1", share);
    return Math.floor(share * size);
  };
}

/**
 * @param {number} players
 * @param {(size: number) => number} pick
 * @returns {ActionOf<"deal">}
 */
export function randomDeal(players, pick) {
  const pack = [...PACK];
  const draw = () => pack.splice(pick(pack.length), 1)[0];
  const hands = Array.from({ length: players }, () => [draw(), draw(), draw(), draw()]);
  return { type: "deal", hands, centre: draw() };
}
