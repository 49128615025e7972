import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Game, HOUSE_RULES, afterDuel, endedBy, winners } from "poker10";
import { regular } from "poker10/bots";
import { held, laid } from "poker10/views";
import { Words } from "poker10/words";
import { after, duel, everything, refused, seeded } from "./helpers.mjs";

function vandalise(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    value[key] = "2h";
  }
}

test("the players' door takes only the sender's move, at the step that it answers", () => {
  const move = duel()[6];
  refused("stale_move", (game) => game.play(1, move, 5));
  refused("stale_move", (game) => game.play(1, move, 0));
  refused("wrong_seat", (game) => game.play(2, move, 6));
  refused("wrong_seat", (game) => game.play(2, { ...move, seat: 2 }));
  refused("wrong_seat", (game) => game.play(1, { type: "stop" }));
  refused("wrong_seat", (game) => game.play(0, duel()[0]), new Game());
  const game = after(6);
  game.play(1, move, 6);
  assert.deepEqual([game.step, game.phase, game.toAct, game.base], [7, "deal", null, 1]);
  refused("stale_move", () => game.play(1, move, 6), game);
});

test("a game and a view are standings too", () => {
  const game = after(7);
  for (const standing of [game, game.view(0)]) {
    assert.deepEqual(afterDuel(game.settings, standing, "win"), { base: 1, streak: 1, scores: [0, 0, 0], pot: null });
    assert.deepEqual([endedBy(game.settings, standing), winners(standing)], [null, []]);
    assert.equal(endedBy({}, { scores: [10, 0, 0], pot: null }), "target");
  }
});

test("no serialiser shows a card", () => {
  const game = after(6);
  const deep = { depth: null, showHidden: true, getters: true, customInspect: false };
  const shown = [JSON.stringify(game), ...[game, structuredClone(game), { ...game }].map((one) => inspect(one, deep))];
  for (const text of shown) assert.doesNotMatch(text, /\b[2-9TJQKA][cdhs]\b/);
  assert.deepEqual(Reflect.ownKeys(game), []);
});

test("changing what went in or came out changes nothing", () => {
  const make = () => [{ ending: { type: "target", points: 4 }, house_rules: { ten: "above" } }, ["A", "B", "C"]];
  const given = make();
  const [game, twin] = [new Game(...given), new Game(...make())];
  vandalise(given);
  for (const action of duel()) {
    twin.act(structuredClone(action));
    game.act(action);
    vandalise([action, game.view(0), game.view(1), game.history(0), game.settings, game.scores, game.names]);
    assert.equal(everything(game), everything(twin));
  }
  assert.throws(() => (game.step = 0), TypeError);
  assert.throws(() => HOUSE_RULES.ten.push("wild"), TypeError);
  vandalise(new Words("en").catalogue);
  assert.equal(new Words("en").seat(0), "North");
});

test("what was checked is what is played, though a getter changes its answer", () => {
  const [game, answers] = [after(6), ["exposed", "center"]];
  game.play(1, { type: "defend", seat: 1, get choice() { return answers.shift(); } });
  assert.equal(game.view(0).duel.showdown.choice, "exposed");
  assert.equal(JSON.parse(game.save()).actions[6].choice, "exposed");
});

test("the history is the views as they were, from any step", () => {
  const [game, random, views] = [new Game({ players: 4, ending: { type: "pot", stake: 1 } }), seeded(5), []];
  while (game.phase !== "over") {
    if (game.toAct === null) game.deal(random);
    else game.play(game.toAct, regular(game.view(game.toAct)));
    views.push(game.view(2));
  }
  assert.ok(views.length > 30);
  const loaded = Game.load(game.save());
  for (let since = -1; since <= views.length + 1; since++) {
    for (const one of [game, loaded]) assert.deepEqual(one.history(2, since), views.slice(Math.max(since, 0)));
  }
});

for (const source of ["crypto", "a function"]) {
  test(`each card is as likely in each place, from ${source}`, (context) => {
    const [random, deals, seen] = [seeded(7), 5200, new Map()];
    const bytes = (array) => Object.assign(array, array.map(() => random() * 256));
    const drawn = context.mock.method(crypto, "getRandomValues", bytes).mock;
    for (let deal = 0; deal < deals; deal++) {
      const game = new Game({ players: 4 });
      game.deal(source === "crypto" ? undefined : random);
      assert.equal(drawn.callCount() > 0, source === "crypto");
      drawn.resetCalls();
      const [{ hands, centre }] = JSON.parse(game.save()).actions;
      [...hands.flat(), centre].forEach((card, place) => seen.set(card + place, (seen.get(card + place) ?? 0) + 1));
    }
    // Chi-squared with 17 × 51 degrees of freedom: its mean is 867, and its deviation 42.
    const spread = [...seen.values()].reduce((sum, times) => sum + (times - deals / 52) ** 2 / (deals / 52), 0);
    assert.equal(seen.size, 17 * 52);
    assert.ok(Math.abs(spread - 867) < 4 * 42, String(spread));
  });
}

test("a deal takes the ends of the generator's range, and a refused one draws nothing", () => {
  for (const share of [0, 1 - 2 ** -53]) {
    const game = new Game();
    game.deal(() => share);
    assert.equal(game.phase, "declare");
  }
  refused("wrong_phase", (game) => game.deal(() => assert.fail("drawn")));
});

test("words are the same through a proxy, as a reactive store holds them", () => {
  const wrap = (value) => (typeof value === "object" && value !== null ? new Proxy(value, { get: (...key) => wrap(Reflect.get(...key)) }) : value);
  const words = new Words("fr", ["Anne", "anne", ""]);
  assert.equal(wrap(new Words("fr")).seat(0), "Nord");
  for (const view of after(7).history(1)) {
    for (const method of ["position", "explain", "prompt", "score"]) assert.deepEqual(wrap(words)[method](wrap(view)), words[method](view));
  }
});

test("a refusal from a release with other topics is told by its code", () => {
  const told = new Words("en").refusal({ code: "card_not_held", facts: { topic: "of_a_later_release", more: 1 } });
  assert.equal(told, "That card is not in the player's hand.");
});

test("a card goes from the hand to the table, where only the base sees it face down", () => {
  const seen = (step, seat) => after(step).view(seat);
  const table = (view) => [0, 1, 2].map((seat) => laid(view, seat));
  assert.deepEqual([held(seen(0, 0)), table(seen(0, 0))], [[], [[], [], []]]);
  assert.deepEqual([held(seen(2, 1)), table(seen(2, 1))], [["Jh", "Jd", "5c", "3s"], [[], [], []]]);
  assert.deepEqual([held(seen(3, 1)), table(seen(3, 1))], [["Jh", "Jd", "5c"], [[], ["3s"], []]]);
  assert.deepEqual([held(seen(6, 0)), laid(seen(6, 0), 0)], [["2c"], ["As", "9h", "7d"]]);
  for (const seat of [1, 2, null]) {
    assert.deepEqual(table(seen(6, seat)), [["As", null, null], ["3s"], ["Kc"]]);
    assert.deepEqual(table(seen(7, seat)), [["As", "9h", "7d"], ["3s"], ["Kc"]]);
  }
  assert.deepEqual(held(seen(6, null)), []);
  refused("wrong_seat", (game) => laid(game.view(0), 3));
});
