"""``python -m tools.facts`` measures every figure again, and writes ``docs/facts.json``."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Final

import numpy as np
from tqdm import tqdm

from poker10_ref import Settings
from poker10_ref.analysis import _games
from tools.facts import FILE, GAMES, Games, Share, samples

SEED: Final = 1
DUELS: Final = 1_000_000
SEARCHED_DUELS: Final = 2_000


def _game(settings: Settings, counted: dict[str, Share]) -> Games:
    wins, ties = (counted[f"{settings.players}/{name}"].hits for name in ("wins", "ties"))
    found = _games.games(settings, np.array([wins, ties, DUELS - wins - ties]), SEED)
    return Games(found.figures.round(5).tolist(), found.errors.round(5).tolist(), found.sampled)


def _lines(entries: Iterable[tuple[str, object]]) -> str:
    """A JSON object with one entry a line, so that a change shows well."""
    return "{\n" + ",\n".join(f'"{name}": {json.dumps(each)}' for name, each in entries) + "\n}"


def _everything() -> tuple[dict[str, Share], dict[str, Games]]:
    measured = chain(
        samples.good_play(DUELS, SEED),
        samples.bulk_matches(DUELS, SEED),
        samples.house_matches(DUELS, SEED),
        samples.exploits(DUELS, SEED),
        samples.search_matches(SEARCHED_DUELS, SEED),
    )
    found = dict(iter(tqdm(measured, "Shares", disable=None)))
    return found, {name: _game(GAMES[name], found) for name in tqdm(GAMES, "Games", disable=None)}


if __name__ == "__main__":
    counted, played = _everything()
    text = f'{{"shares": {_lines(counted.items())}, "games": {_lines(played.items())}}}\n'
    FILE.write_text(text, encoding="utf-8")
