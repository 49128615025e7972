"""The sample records, good and bad, each with what a reader must make of it."""

import json
from collections.abc import Iterator

from poker10_ref import HOUSE_RULES, view, wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, pot, target
from poker10_ref.conformance.cases.script import spelled_out
from tools.vectors.records import illegal
from tools.vectors.records.script import played, record_of, refusal_codes

_HOUSE_RULES = {name: values[1] for name, values in HOUSE_RULES.items()} | {"ten": "favourable"}


def files() -> dict[str, bytes]:
    """``NAME.json`` and ``NAME.expected.json`` for each sample."""
    found = {}
    for folder, samples in (("good", _good()), ("bad", _illegal()), ("bad", _malformed())):
        for name, text, expected in samples:
            found[f"records/{folder}/{name}.json"] = text.encode()
            found[f"records/{folder}/{name}.expected.json"] = _text(expected).encode()
    return found


def _text(data: Json) -> str:
    """One key, action or view a line."""
    write = json.JSONEncoder(ensure_ascii=False).encode
    lines = [
        f"{write(key)}: [\n  " + ",\n  ".join(map(write, value)) + "\n ]"
        if key in ("actions", "views") and value
        else f"{write(key)}: {write(value)}"
        for key, value in data.items()
    ]
    return "{" + ",\n ".join(lines) + "}\n"


def _views(game: GameScript) -> Json:
    return {"views": [wire.encode(view(game.state, seat)) for seat in game.viewers()]}


def _good() -> Iterator[tuple[str, str, Json]]:
    games: dict[str, tuple[str, int, Json]] = {  # Outcomes, actions of one more duel, settings.
        "target-reached": ("LWWTW", 0, {"ending": target(3)}),
        "pot-last-coin": ("WWLWW", 0, {"ending": pot(1), "first_base": 2}),
        "pot-shared": ("WWLWW", 0, {"ending": pot(1), "players": 4, "first_base": 3}),
        "stopped-in-mid-duel": ("WWL", 6, {"ending": OPEN}),
        "stopped-with-no-points": ("WL", 0, {}),
        "paused-in-mid-duel": ("WW", 3, {"players": 4, "ending": pot(17)}),
        "house-rules": ("WWTLLWWW", 0, {"ending": target(3), "house_rules": _HOUSE_RULES}),
    }
    for name, (outcomes, count, settings) in games.items():
        game = played(name, outcomes, **settings)
        game.play(*game.duel()[:count], *([STOP] if name.startswith("stopped") else []))
        yield name, _text(record_of(game)), _views(game)
    game = played("defaults", "")
    yield "defaults", _text(record_of(game) | {"settings": {}}), _views(game)
    game = played("names", "W")
    yield "names", _text(record_of(game) | {"names": ["Zoé", '<b>"Est"</b>', ""]}), _views(game)


def _illegal() -> Iterator[tuple[str, str, Json]]:
    by_code = {name.partition("/")[0]: found for name, found in illegal.records().items()}
    for code, (saved, index) in by_code.items():
        game = played(code, **saved["settings"])
        game.play(*saved["actions"][:index])
        expected = {"refused": refusal_codes(_text(saved)), "index": index}
        yield code.replace("_", "-"), _text(saved), expected | _views(game)
    five = record_of(played("five", "")) | {"settings": spelled_out({"players": 5})}
    yield "bad-settings", _text(five), {"refused": ["bad_settings"]}


def _malformed() -> Iterator[tuple[str, str, Json]]:
    game = played("malformed", "")
    deal = game.duel()[0]
    record = record_of(game, deal)
    changes: dict[str, tuple[str, Json]] = {
        "newer-version": ("$.version", {"version": 2}),
        "unknown-key": ("$.winner", {"winner": 0}),
        "unknown-card": ("$.actions[0].centre", {"actions": [deal | {"centre": "10s"}]}),
        "number-as-text": ("$.settings.players", {"settings": {"players": "3"}}),
        "too-few-names": ("$.names", {"names": ["North", "East"]}),
    }
    for name, (path, change) in changes.items():
        yield name, _text(record | change), {"malformed": path}
    twice = _text(record).replace('"version": 1', '"version": 1, "version": 1')
    yield "repeated-key", twice, {"malformed": "$"}
