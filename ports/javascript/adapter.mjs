// The conformance adapter for poker10.mjs (see protocol.md). Run it with `node adapter.mjs`.

import { createInterface } from "node:readline";
import { Game, HOUSE_RULES, Refusal, compare } from "./poker10.mjs";

const GREETING = {
  protocol: 1,
  name: "poker10-js",
  version: "1.3.0",
  suites: ["ranking", "game", "records"],
  house_rules: Object.fromEntries(Object.entries(HOUSE_RULES).map(([name, values]) => [name, values.slice(1)])),
};

let game = null;

function answer({ op, mode, first, second, house_rules, settings, action, seat, text }) {
  if (op === "hello") return GREETING;
  if (op === "compare") return { winner: compare(mode, first, second, house_rules).winner };
  if (op === "view") return game.view(seat);
  if (op === "save") return JSON.parse(game.save());
  if (op === "new") game = new Game(settings); // A refusal throws, so the last game stays.
  else if (op === "load") game = Game.load(text);
  else if (op === "act") game.act(action);
  else throw new Error(`unknown op: ${op}`);
  return {};
}

function reply(line) {
  let id = null;
  try {
    const request = JSON.parse(line);
    id = request.id ?? null;
    return { id, ok: answer(request) };
  } catch (error) {
    return error instanceof Refusal ? { id, refused: error.code } : { id, error: String(error) };
  }
}

createInterface({ input: process.stdin }).on("line", (line) => {
  if (line.trim() !== "") process.stdout.write(JSON.stringify(reply(line)) + "\n");
});
