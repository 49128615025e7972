// The library inside JavaScript: node pyodide_game.mjs poker10_ref-VERSION-py3-none-any.whl
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
await python.loadPackage(process.argv[2], { messageCallback() {} }); // In a page: the wheel's URL.
python.runPython(`
import json
from poker10_ref import Game, Settings, bots, wire
from poker10_ref.text import Words

game, words = Game(Settings()), Words("fr")

def wait_for_north(since):
    """Deals and plays for the others, then gives JavaScript what North has not seen."""
    while game.state.winners is None and (seat := game.state.to_act) != 0:
        if seat is None:
            game.deal()
        else:
            game.play(seat, bots.expert(game.view(seat)))
    told = [line for view in game.history(0, since) for line in words.narrate(view)]
    return json.dumps({"view": wire.encode(game.view(0)), "told": told})

def play(move):
    game.play(0, wire.decode_action(json.loads(move)))
`);
const [waitForNorth, play] = ["wait_for_north", "play"].map((name) => python.globals.get(name));

for (let since = 0; ; ) {
  const { view, told } = JSON.parse(waitForNorth(since));
  console.log(told.join("\n"));
  if (view.phase === "over") break;
  since = view.step;
  play(JSON.stringify(view.legal[0])); // A page would let its player choose.
}
