// What JSON cannot carry. The faults that it can are compared with Python's reader elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Game, afterDuel, compare, endedBy, settingsFrom, start, strength, value, winners } from "poker10";
import { regular } from "poker10/bots";
import { clockwise, counts, descending, held, laid, lastAction, weigh } from "poker10/views";
import { Words } from "poker10/words";
import { after, duel, refused } from "./helpers.mjs";

const [HAND, MOVE, words] = [["As", "9h", "7d", "2c"], duel()[6], new Words("fr")];
const STRANGE = [true, NaN, Infinity, 0.5, 1n, Symbol("x"), "constructor", "__proto__", new Map(), new Date(0), Promise.resolve({}), Array(4), Object(1), Object("high"), Object.create({ players: 4 })];

test("every argument of every function is checked", () => {
  const [game, view] = [after(6), after(6).view(1)];
  const calls = [
    [(...given) => new Game(...given), {}, ["A", "B", "C"]],
    [Game.load, game.save()],
    [(...given) => after(6).play(...given), 1, MOVE, 6],
    [(action) => after(6).act(action), MOVE],
    [(random) => new Game().deal(random), Math.random],
    [(seat) => game.view(seat), 0],
    [(...given) => game.history(...given), 0, 0],
    ...[compare, weigh, words.verdict.bind(words)].map((call) => [call, "low", HAND, HAND, {}]),
    [strength, "low", HAND, {}],
    [value, "As", "low"],
    [counts, "As", "low", {}],
    [descending, HAND],
    ...[clockwise, laid].map((call) => [call, view, 0]),
    ...[settingsFrom, start, words.describe.bind(words)].map((call) => [call, {}]),
    [afterDuel, {}, start({}), "win"],
    [endedBy, {}, start({})],
    ...[winners, regular, held, lastAction].map((call) => [call, view]),
    [(...given) => new Words(...given), "fr-CA", ["A"]],
    ...["prompt", "narrate", "explain", "position", "score", "ending"].map((name) => [words[name].bind(words), view]),
    ...Object.entries({ move: MOVE, seat: 0, card: "Q", cards: HAND, name: "Qs", number: 1, side: "low" }).map(([name, given]) => [words[name].bind(words), given]),
    [words.say.bind(words), "mode.low", {}],
    [words.points.bind(words), view, 0, { winner: 0, points: 0 }],
  ];
  for (const [call, ...right] of calls) {
    call(...right);
    for (const place of right.keys()) {
      for (const strange of STRANGE) assert.throws(() => call(...right.with(place, strange)), { name: "Refusal", code: "malformed" }, `${call.name} ${place}`);
    }
  }
});

test("so is every field", () => {
  for (const [step, action] of duel().entries()) {
    const game = after(step);
    for (const key of Object.keys(action)) {
      for (const strange of [...STRANGE, undefined]) refused("malformed", () => game.act({ ...action, [key]: strange }), game);
    }
  }
  refused("malformed", (game) => game.act(Object.create(MOVE)));
  refused("malformed", (game) => game.act(Object.assign([], MOVE)));
  refused("malformed", (game) => game.play(undefined, MOVE));
  for (const other of [...STRANGE, null, new Error("other"), { code: "ENOENT" }, { code: "bad_defender", facts: { opponents: 1 } }]) {
    refused("malformed", () => words.refusal(other));
  }
});

test("plain objects of another frame, or with no prototype, are objects", () => {
  for (const settings of [runInNewContext("({ players: 4 })"), { __proto__: null, players: 4, ending: undefined }]) {
    assert.deepEqual(new Game(settings).scores, [0, 0, 0, 0]);
  }
});

test("a generator must keep to the range of Math.random", () => {
  for (const share of [1, -0.1, NaN, "0.5", null]) refused("malformed", (game) => game.deal(() => share), new Game());
});

test("a house rule or a value that the package does not know is refused at every door", () => {
  const [game, view] = [after(6), after(6).view(1)];
  for (const house_rules of [{ ten: "favorable" }, { jokers: "wild" }]) {
    const [settings, [name]] = [{ ...view.settings, house_rules }, Object.keys(house_rules)];
    const calls = [
      () => new Game(settings),
      () => Game.load(JSON.stringify({ ...JSON.parse(game.save()), settings })),
      () => compare("high", HAND, HAND, house_rules),
      () => strength("high", HAND, house_rules),
      () => afterDuel(settings, view, "win"),
      () => regular({ ...view, settings }),
      () => words.narrate({ ...view, settings }),
      () => words.describe(settings),
      () => words.side("low", house_rules),
    ];
    for (const call of calls) assert.throws(call, { code: "malformed", message: new RegExp(`\\.${name}: `) }, String(call));
  }
});

test("a combination is four cards, each once", () => {
  refused("malformed", () => compare("high", HAND.slice(1), HAND));
  refused("duplicate_card", () => compare("high", HAND, HAND.with(1, "As")));
  assert.equal(compare("high", ["A", "A", "A", "A"], HAND).winner, "first");
});

test("a seat is one of the table's, and the bot needs a move to make", () => {
  for (const seat of [-1, 3]) refused("wrong_seat", (game) => game.view(seat));
  for (const seat of [0, null]) refused("wrong_seat", (game) => regular(game.view(seat)));
  refused("wrong_phase", () => regular(after(7).view(0)));
  const over = after(3);
  over.act({ type: "stop" });
  refused("game_over", () => regular(over.view(0)));
});

test("a view with any one part changed is told and played, or else refused", () => {
  const values = [null, -1, 0, 3, 9, [], [7], "lay", "over", "stop", "Qs"];
  const changes = (json) => Object.keys(json).flatMap((key) => values.map((one) => ({ ...json, [key]: one })));
  const ends = new Set();
  for (const view of [0, 1, null].flatMap((seat) => after(7).history(seat))) {
    for (const changed of [...changes(view), ...changes(view.duel).map((one) => ({ ...view, duel: one }))]) {
      for (const call of [regular, (one) => [words.position(one), words.narrate(one)]]) {
        try {
          assert.doesNotMatch(JSON.stringify(call(changed), (_, one) => one ?? "undefined"), /undefined|null|NaN/);
          ends.add("accepted");
        } catch (error) {
          if (error.name !== "Refusal") throw error;
          ends.add("refused");
        }
      }
    }
  }
  assert.equal(ends.size, 2);
});

test("a refusal names the place and the cause, and no card of a damaged record", () => {
  assert.throws(() => after(6).act({ ...MOVE, choice: "center" }), { message: 'malformed at $.choice: expected "centre" or "exposed", not "center"' });
  assert.throws(() => Game.load(after(3).save().replace('"card":"3s"', '"card":"4s"')), { message: /^card_not_held at \$\.actions\[2\]: / });
  assert.throws(() => Game.load(after(1).save().replace('"9h"', "9h")), { message: "malformed: not valid JSON" });
  assert.throws(() => Game.load('{"a":1,\n\n "a":2}'), { message: 'malformed: line 3, column 2: the key "a" appears twice' });
  assert.throws(() => Game.load(after(1).save().padEnd(64 * 2 ** 20 + 1)), { message: /64 MiB/ });
});

test("a flood of lists or objects is refused before it is parsed, and a legal game is no flood", (context) => {
  const parsed = context.mock.method(JSON, "parse").mock;
  for (const item of ["{},", "[],", "[", '{"a":0},']) {
    assert.throws(() => Game.load(`{"actions":[${item.repeat(50_000)}`), { code: "malformed", message: /line 1, column \d+: too many/ });
  }
  assert.ok(parsed.calls.every(({ arguments: [text] }) => text.length < 10));
  parsed.restore();
  // Duels are densest with four hands and the shortest words, and each must pay for its own.
  const game = new Game({ players: 4 });
  game.deal();
  game.play(0, { type: "declare", seat: 0, mode: "low" });
  while (game.toAct !== null) game.play(game.toAct, game.view(game.toAct).legal[0]);
  const duel = JSON.stringify(JSON.parse(game.save()).actions).slice(1, -1);
  assert.ok(duel.length > 20 * duel.match(/[[{]/g).length);
});

test("what no reader would take is not saved, though it is short enough in characters", () => {
  const game = new Game({}, ["€".repeat(22 * 2 ** 20), "", ""]);
  assert.throws(() => game.save(), { code: "malformed", message: /64 MiB/ });
});

test("without crypto, a deal says what to pass", (context) => {
  const global = Object.getOwnPropertyDescriptor(globalThis, "crypto");
  context.after(() => Object.defineProperty(globalThis, "crypto", global));
  delete globalThis.crypto;
  const game = new Game();
  assert.throws(() => game.deal(), { code: "malformed", message: /pass deal a function/ });
  game.deal(Math.random);
  assert.equal(game.step, 1);
});
