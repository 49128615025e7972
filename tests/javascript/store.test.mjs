// The guide's reactive store, which test_package.py compiles and puts beside this file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "poker10";
import { hand, language, load, news, play, problem, restart, resume, table, view } from "./store.mjs";

let saved = "{ damaged";
globalThis.localStorage = { getItem: () => saved, setItem: (_, text) => (saved = text) };

test("the guide's store keeps a damaged save, tells refusals, resumes, and plays to the end", () => {
  resume();
  assert.deepEqual([saved, view.value, hand.value], ["{ damaged", undefined, []]);
  assert.match(problem.value, /^That cannot be read/);

  restart();
  assert.deepEqual([problem.value, hand.value.length], [undefined, 4]);
  play({ type: "challenge", seat: 0, defender: 1 });
  language.value = "fr";
  assert.match(problem.value, /^Ce n.*Nord/);

  play(view.value.legal[0]);
  assert.match(news.value[0], /^Nord annonce/);
  const [text, dealt] = [saved, hand.value];
  restart();
  saved = text;
  resume();
  assert.deepEqual([view.value.phase, hand.value], ["challenge", dealt]);

  while (view.value.legal.length > 0) play(view.value.legal[0]);
  assert.match(news.value.at(-1), /la partie/);

  load(new Game({}, ["Zoé", "Ben", "Max"]).save());
  play(view.value.legal[0]);
  assert.match(news.value[0], /^Zoé annonce/);
  assert.deepEqual(table.value.map(({ cards }) => cards.length), [0, 1, 1]);
});
