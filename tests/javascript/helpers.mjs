import assert from "node:assert/strict";
import { Game, Refusal } from "poker10";

/** The duel of formats.md. */
export const duel = () => [
  { type: "deal", hands: [["As", "9h", "7d", "2c"], ["Jh", "Jd", "5c", "3s"], ["Kc", "8d", "6h", "4s"]], centre: "Qs" },
  { type: "declare", seat: 0, mode: "high" },
  { type: "expose", seat: 1, card: "3s" },
  { type: "expose", seat: 2, card: "Kc" },
  { type: "challenge", seat: 0, defender: 1 },
  { type: "lay", seat: 0, face_up: "As", face_down: ["9h", "7d"] },
  { type: "defend", seat: 1, choice: "centre" },
];

export function after(steps) {
  const game = new Game();
  for (const action of duel().slice(0, steps)) game.act(action);
  return game;
}

export const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

export const everything = (game) => JSON.stringify([game.save(), [0, 1, 2, null].map((seat) => [game.view(seat), game.history(seat)])]);

/** Checks that a call is refused with this code, and leaves the game as it was. */
export function refused(code, call, game = after(6)) {
  const before = everything(game);
  assert.throws(() => call(game), (error) => error instanceof Refusal && error.code === code, `${code}: ${call}`);
  assert.equal(everything(game), before);
}
