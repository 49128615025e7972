"""Records that a reader must refuse. Each has one fault, and leaves the current game as it was."""

from collections.abc import Iterator
from typing import Any, Final, TypeAlias

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import OPEN, STOP, pot, target
from poker10_ref.conformance.cases.illegal import cards_of, with_card, with_cards
from tools.vectors.records.script import RecordScript, played, record_of, text_of

_Faults: TypeAlias = Iterator[tuple[str, object]]
_GONE: Final = object()
_NAMES: Final = {"names": ["A", "B", "C"]}
_CARDS: Final = {
    "ten-in-digits": "10s",
    "small-rank": "ts",
    "capital-suit": "TS",
    "suit-first": "sT",
    "unknown-rank": "1s",
    "unknown-suit": "Tx",
    "suit-symbol": "T♠",
    "no-suit": "T",
    "empty": "",
    "too-long": "Tss",
    "space": " Ts",
    "line-feed": "Ts\n",
}


def scripts() -> Iterator[RecordScript]:
    for name, saved in (*_texts(), *_shapes(), *_particulars()):
        text = saved if isinstance(saved, str) else text_of(saved)
        yield _refused(f"malformed/{name}", text, "malformed", "setup.players")
    for name, rule, settings in _settings():
        saved = record_of(played(name), STOP) | {"settings": settings}
        game = _refused(f"illegal/settings/{name}", text_of(saved), "bad_settings", rule)
        game.needs |= settings.get("house_rules", {})
        yield game
    huge = text_of(_record() | {"settings": {"ending": target(2**32 + 10)}})
    game = _refused("illegal/settings/points-past-32-bits", huge, "bad_settings", "end.target")
    game.steps[1]["refused"].append("malformed")
    yield game
    for name, code, rule, saved in _actions():
        yield _refused(f"illegal/{name}", text_of(saved), code, rule)


def _refused(name: str, text: str, code: str, rule: str) -> RecordScript:
    game = RecordScript(name, rule)
    due, *_ = game.load_another()
    game.refuse_load(text, code)
    game.view(game.state.base)
    game.play(due)
    game.save()
    return game


def _with(data: Any, path: tuple[str | int, ...], value: object) -> Any:
    """A copy with another value at this path, or with none."""
    if not path:
        return value
    key, copy = path[0], data.copy()
    copy[key] = _with(data[key] if path[1:] else None, path[1:], value)
    if copy[key] is _GONE:
        del copy[key]
    return copy


def _duel() -> list[Json]:
    """A first duel for three, with the 10 of spades in the centre."""
    duel = played("invalid").duel(mode="high", defender=1, choice="centre")
    return with_cards(duel, {duel[0]["centre"]: "Ts", "Ts": duel[0]["centre"]})


def _record(*actions: Json, **settings: Any) -> Json:
    return record_of(played("invalid", **settings), *actions) | _NAMES


def _texts() -> _Faults:
    text = text_of(_record(STOP))
    yield "text/empty", ""
    yield "text/not-json", "poker10"
    yield "text/cut-short", text[:-1]
    yield "text/cut-after-an-action", text[: text.index("]")]
    yield "text/more-after-the-end", text + "x"
    yield "text/two-records", f"{text}\n{text}"
    yield "text/trailing-comma", text.replace("}]", "},]")
    yield "text/comment", text.replace('"actions"', '/* A note. */"actions"')
    yield "text/null", "null"
    yield "text/in-a-list", f"[{text}]"
    yield "text/in-a-string", text_of(text)


def _shapes() -> _Faults:
    """Each key of each object: left out, null, or of a type that a lax reader would convert."""
    duel, plain = [*_duel(), STOP], _record()
    yield from _object("record", plain, (), optional=("names",))
    yield from _object("settings", plain, ("settings",), optional=plain["settings"])
    yield from _object("house_rules", plain, ("settings", "house_rules"), optional=HOUSE_RULES)
    for ending in (target(1), pot(1), OPEN):
        yield from _object(ending["type"], _record(ending=ending), ("settings", "ending"))
    for kind, at in {action["type"]: at for at, action in enumerate(duel)}.items():
        before = [] if kind == "stop" else duel[:at]
        yield from _object(kind, _record(*before, duel[at]), ("actions", len(before)))


def _object(name: str, saved: Json, path: tuple[str | int, ...], optional: Any = ()) -> _Faults:
    data: Any = saved
    for key in path:
        data = data[key]
    yield f"{name}/unknown-key", _with(saved, (*path, "comment"), "hello")
    for key, value in data.items():
        wrong: Json = {"null": None} | ({} if key in optional else {"missing": _GONE})
        if isinstance(value, int):
            wrong |= {"string": str(value), "fraction": value + 0.5, "boolean": bool(value)}
        elif isinstance(value, str):
            wrong |= {"list": [value], "other-case": value.swapcase()}
        elif isinstance(value, list):
            wrong["object"] = dict(enumerate(value))
        else:
            wrong["list"] = []
        for how, instead in wrong.items():
            yield f"{name}/{key}/{how}", _with(saved, (*path, key), instead)


def _particulars() -> _Faults:
    duel = _duel()
    lay, whole = duel[5], _record(*duel, STOP)
    changes: dict[str, tuple[tuple[str | int, ...], object]] = {
        "record/format/another": (("format",), "poker10-view"),
        "record/format/longer": (("format",), "poker10-record2"),
        "record/version/newer": (("version",), 2),
        "record/version/zero": (("version",), 0),
        "record/version/257": (("version",), 257),
        "record/unknown-key/null": (("winner",), None),
        "record/unknown-key/schema": (("$schema",), "record.json"),
        "record/unknown-key/proto": (("__proto__",), {}),
        "record/unknown-key/constructor": (("constructor",), 1),
        "record/unknown-key/capital": (("Version",), 1),
        "record/names/none": (("names",), []),
        "record/names/too-few": (("names",), ["A", "B"]),
        "record/names/too-many": (("names",), ["A", "B", "C", "D"]),
        "record/names/string": (("names",), "ABC"),
        "record/names/a-number": (("names", 2), 3),
        "record/names/a-null": (("names", 1), None),
        "record/actions/a-null": (("actions", 7), None),
        "record/actions/a-string": (("actions", 7), "stop"),
        "record/actions/a-list": (("actions", 7), ["stop"]),
        "record/actions/unknown-type": (("actions", 7, "type"), "pass"),
        "record/actions/inherited-type": (("actions", 7, "type"), "constructor"),
        "settings/unknown-key/camel-case": (("settings", "firstBase"), 0),
        "settings/ending/string": (("settings", "ending"), "open"),
        "settings/ending/unknown-type": (("settings", "ending"), {"type": "time"}),
        "house_rules/ten/unknown-value": (("settings", "house_rules", "ten"), "favorable"),
        "house_rules/tie/value-of-another": (("settings", "house_rules", "tie"), "total"),
        "house_rules/scoring/empty": (("settings", "house_rules", "scoring"), ""),
        "target/with-stake": (("settings", "ending", "stake"), 17),
        "pot/with-points": (("settings", "ending"), pot(17) | {"points": 10}),
        "open/with-points": (("settings", "ending", "type"), "open"),
        "deal/with-seat": (("actions", 0, "seat"), 0),
        "deal/hands/flat": (("actions", 0, "hands"), cards_of(duel[0])[:-1]),
        "deal/hands/a-string": (("actions", 0, "hands", 2), "".join(duel[0]["hands"][2])),
        "deal/hands/a-null": (("actions", 0, "hands", 2), None),
        "deal/hands/unknown-card": (("actions", 0, "hands", 2, 3), "1x"),
        "deal/centre/number": (("actions", 0, "centre"), 10),
        "declare/with-card": (("actions", 1, "card"), lay["face_up"]),
        "declare/mode/unknown": (("actions", 1, "mode"), "fort"),
        "lay/face_down/one": (("actions", 5, "face_down"), lay["face_down"][:1]),
        "lay/face_down/three": (("actions", 5, "face_down"), [*lay["face_down"], "Ts"]),
        "lay/face_down/unknown-card": (("actions", 5, "face_down", 1), "1x"),
        "defend/choice/center": (("actions", 6, "choice"), "center"),
        "stop/with-seat": (("actions", 7, "seat"), 0),
    }
    for name, (path, value) in changes.items():
        saved = whole if path[0] == "actions" else _record(STOP)
        yield name, _with(saved, path, value)
    yield "record/names/three-for-four", _record(players=4)
    yield "record/names/four-by-default", _record() | {"settings": {}, "names": [*"ABCD"]}
    for name, card in _CARDS.items():
        yield f"card/{name}", _record(duel[0] | {"centre": card})


def _settings() -> Iterator[tuple[str, str, Json]]:
    for players in (0, 2, 5, 259):
        yield f"players={players}", "setup.players", {"players": players}
    for seat in (-1, 3, 256):
        yield f"first_base={seat}", "setup.players", {"first_base": seat}
    for amount in (-1, 0, 1_000_001):
        yield f"points={amount}", "end.target", {"ending": target(amount)}
        yield f"stake={amount}", "end.pot", {"ending": pot(amount)}
    longest = {"ending": pot(17), "house_rules": {"scoring": "longest_streak"}}
    yield "longest-streak-with-pot", "end.pot", longest


def _actions() -> Iterator[tuple[str, str, str, Json]]:
    deal, declare, expose, second, challenge, lay, defend = duel = _duel()
    hands, again = deal["hands"], lay | {"face_up": lay["face_down"][0]}
    spare = [card for card in played("spare").dice.pack() if card not in cards_of(deal)]
    for code, rule, name, count, actions in (
        ("game_over", "end.winners", "move-after-a-stop", 1, [STOP, declare]),
        ("game_over", "end.winners", "deal-after-a-stop", 0, [STOP, deal]),
        ("game_over", "end.winners", "second-stop", 0, [STOP, STOP]),
        ("wrong_phase", "duel.order", "no-deal", 0, [declare]),
        ("wrong_phase", "duel.order", "second-deal", 1, [deal]),
        ("wrong_phase", "duel.order", "early-challenge", 3, [challenge]),
        ("wrong_phase", "duel.order", "repeated-action", 7, [defend]),
        ("wrong_seat", "duel.order", "declare", 1, [declare | {"seat": 1}]),
        ("wrong_seat", "duel.order", "expose", 2, [second, expose]),
        ("wrong_seat", "duel.order", "defend", 6, [defend | {"seat": 2}]),
        ("wrong_seat", "duel.order", "seat=-1", 1, [declare | {"seat": -1}]),
        ("wrong_seat", "duel.order", "seat=256", 1, [declare | {"seat": 256}]),
        ("wrong_seat", "duel.order", "seat=65536", 1, [declare | {"seat": 65536}]),
        ("wrong_seat", "duel.order", "first-of-two", 1, [declare | {"seat": 1}, STOP, STOP]),
        ("bad_deal", "duel.deal", "no-hands", 0, [deal | {"hands": []}]),
        ("bad_deal", "duel.deal", "two-hands", 0, [deal | {"hands": hands[:2]}]),
        ("bad_deal", "duel.deal", "four-hands", 0, [deal | {"hands": [*hands, spare[:4]]}]),
        ("bad_deal", "duel.deal", "three-cards", 0, [_with(deal, ("hands", 2), spare[:3])]),
        ("bad_deal", "duel.deal", "five-cards", 0, [_with(deal, ("hands", 2), spare[:5])]),
        ("bad_defender", "duel.challenge", "the-base", 4, [challenge | {"defender": 0}]),
        ("bad_defender", "duel.challenge", "no-seat", 4, [challenge | {"defender": 3}]),
        ("bad_defender", "duel.challenge", "65537", 4, [challenge | {"defender": 65537}]),
        ("duplicate_card", "duel.deal", "centre", 0, [with_card(deal, 0, "Ts")]),
        ("duplicate_card", "duel.deal", "two-hands", 0, [with_card(deal, 11, hands[0][0])]),
        ("duplicate_card", "duel.deal", "second-duel", 7, [with_card(deal, 0, "Ts")]),
        ("duplicate_card", "duel.lay", "face-up", 5, [again]),
        (
            "duplicate_card",
            "duel.lay",
            "face-down",
            5,
            [_with(lay, ("face_down", 1), again["face_up"])],
        ),
        ("card_not_held", "duel.expose", "expose", 2, [expose | {"card": second["card"]}]),
        ("card_not_held", "duel.lay", "lay", 5, [_with(lay, ("face_down", 1), "Ts")]),
        ("card_not_held", "duel.lay", "finished-duel", 5, [lay | {"face_up": spare[0]}, defend]),
    ):
        yield f"{code}/{name}", code, rule, _record(*duel[:count], *actions)
    for ending, outcomes in ((target(2), "WW"), (pot(1), "WWW")):
        game = played("over", outcomes, ending=ending)
        for action in (deal, STOP):
            name = f"game_over/{action['type']}-after-the-{ending['type']}"
            yield name, "game_over", f"end.{ending['type']}", record_of(game, action)
