"""The npm package's served moves a second, and its packed size."""

import json
import subprocess

from tools.javascript import PACKAGE

SERVE = """
import { Game } from "poker10";

/** Random games of three players to 10. Each move is played, then each seat's view is made. */
function rate(seconds) {
  let [game, moves, legal] = [new Game(), 0, []];
  const start = performance.now();
  while (performance.now() - start < 1000 * seconds) {
    if (game.phase === "over") game = new Game();
    if (game.toAct === null) {
      game.deal();
      legal = game.view(game.toAct).legal;
    }
    game.play(game.toAct, legal[Math.floor(Math.random() * legal.length)], game.step);
    const views = [0, 1, 2].map((seat) => game.view(seat));
    legal = views[game.toAct]?.legal;
    moves += 1;
  }
  return (1000 * moves) / (performance.now() - start);
}

rate(0.5); // A server has long been warm.
console.log(rate(Number(process.argv[1])));
"""


def _run(*words):
    return json.loads(subprocess.run(words, cwd=PACKAGE, check=True, capture_output=True).stdout)


def served_moves_a_second(seconds=0.25):
    """Over one time slice, in a Node process of its own, whose start is not counted."""
    return _run("node", "--input-type=module", "--eval", SERVE, str(seconds))


def packed_size():
    """The bytes of the tarball that ``npm pack`` writes."""
    return _run("npm", "pack", "--dry-run", "--json")[0]["size"]
