// node served.mjs ROUNDS SECONDS FOLDER...: prints the served moves a second of the package in each
// folder. A served move is checked and played, and then what each of three seats may see is written
// as JSON text. The packages take turns in one process, and are timed by its CPU time.

import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const SEATS = [0, 1, 2];
const require = createRequire(import.meta.url);

/** Random games to 10 points. The deals are part of the time, and are not counted as moves. */
async function poker10(folder) {
  const { Game } = await import(pathToFileURL(join(folder, "poker10.mjs")));
  let [game, legal] = [new Game(), []];
  return () => {
    if (game.phase === "over") game = new Game();
    if (game.toAct === null) {
      game.deal();
      legal = game.view(game.toAct).legal;
    }
    game.play(game.toAct, legal[Math.floor(Math.random() * legal.length)], game.step);
    const views = SEATS.map((seat) => game.view(seat));
    legal = views[game.toAct]?.legal;
    return views.map((view) => JSON.stringify(view));
  };
}

/**
 * Its server's core without the sockets, on matches of 200 moves of a game with no rules: a move
 * adds 1 to a counter and passes the turn. Undo is off, which spares it work.
 */
function boardgame(folder) {
  const { Master } = require(join(folder, "master"));
  const { ProcessGameConfig, createMatch, getFilterPlayerView } = require(join(folder, "internal"));
  const moves = { count: ({ G }) => void (G.count += 1) };
  const game = ProcessGameConfig({ setup: () => ({ count: 0 }), moves, turn: { maxMoves: 1 }, disableUndo: true });
  const seenBy = getFilterPlayerView(game);
  let [step, match, sent] = [0, null, []];
  const storage = { type: () => 0, fetch: () => match, setState: (_, state) => (match.state = state) }; // 0 is synchronous.
  const sendAll = (update) => (sent = SEATS.map((seat) => JSON.stringify(seenBy(String(seat), update))));
  const master = new Master(game, storage, { sendAll });
  return async () => {
    if (step === 0) match = { state: createMatch({ game, numPlayers: SEATS.length }).initialState };
    const playerID = match.state.ctx.currentPlayer;
    await master.onUpdate({ type: "MAKE_MOVE", payload: { type: "count", args: [], playerID } }, step, "match", playerID);
    if (match.state.G.count !== step + 1) throw new Error("boardgame.io did not play the move");
    step = (step + 1) % 200;
    return sent;
  };
}

async function rate(serve, seconds) {
  const start = process.cpuUsage();
  for (let moves = 100; ; moves += 100) {
    for (let move = 0; move < 100; move++) await serve();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= 1e6 * seconds) return (1e6 * moves) / (user + system);
  }
}

const [rounds, seconds, ...folders] = process.argv.slice(2);
const servers = [];
for (const folder of folders) {
  const { name, version } = require(join(folder, "package.json"));
  const serve = await { poker10, "boardgame.io": boardgame }[name](folder);
  await rate(serve, 4 * seconds); // A server has long been warm.
  servers.push({ name: `${name} ${version}`, serve, rates: [] });
}
for (let round = 0; round < Number(rounds); round++) {
  for (const { serve, rates } of servers) rates.push(await rate(serve, seconds));
}
console.log(JSON.stringify(Object.fromEntries(servers.map(({ name, rates }) => [name, rates]))));
