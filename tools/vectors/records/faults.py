"""Each kind of fault in each place of a record, found by walking the record's schema."""

import json
from collections.abc import Iterator
from typing import Any, Final, NamedTuple, TypeAlias

from poker10_ref import _specification as specification
from poker10_ref._json.shapes import segment
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import OPEN, STOP, pot
from tools.vectors.records import script
from tools.vectors.records.script import RecordScript, played, record_of, text_of

_Path: TypeAlias = tuple[str | int, ...]
_SCHEMA: Final = json.loads((specification.FOLDER / "schemas" / "record.json").read_bytes())

_MISSING: Final = "A record that lacks a required key is malformed: such a key has no default."
_UNKNOWN: Final = "A key that its object does not have is malformed, whatever its value."
_RESPELT: Final = "A key has one spelling, case included: any other is malformed."
_NULL: Final = "A null is malformed: it is no zero, no default, and no key left out."
_TYPE: Final = "A value of the wrong JSON type is malformed: convert nothing."
_WHOLE: Final = "A number with a fraction is no integer, so it is malformed: round nothing."
_WORD: Final = "A word is malformed unless the schema lists it there, in that spelling and case."
_CARD: Final = "A card is one of 23456789TJQKA, then one of cdhs: anything else is malformed."
_LENGTH: Final = "A record is malformed unless names has one for each seat, and face_down has two."
_DEAL: Final = "A deal with a wrong number of hands or of cards is illegal, and not malformed."
_RANGE: Final = "An integer out of range, even 0 or -1, is well formed: it gets its rule's code."
_WRAPS: Final = "A large integer must not wrap to a valid one: check it before you narrow it."
_VERSION: Final = "A record of any version but 1 is malformed."

_CARDS: Final = {
    **{"ten-in-digits": "10s", "small-rank": "ts", "capital-suit": "TS", "suit-first": "sT"},
    **{"unknown-rank": "1s", "unknown-suit": "Tx", "unknown-card": "1x", "french-rank": "Vs"},
    **{"french-suit": "Tp", "suit-symbol": "T♠", "no-suit": "T", "empty": "", "too-long": "Tss"},
    **{"space": " Ts", "space-after": "Ts ", "line-feed": "Ts\n", "other-digit": "\uff19s"},
}
_USUAL: Final = {
    **{"hands": [], "centre": "2c", "card": "2c", "face_up": "2c", "face_down": ["2c", "3c"]},
    **{"mode": "high", "choice": "centre", "players": 3, "ten": "neutral"},
}
"""A value that fits a key, for where that key is put in another object. The others take 0."""
_RELEASED: Final = {
    **{f"deal/centre/{kind}": f"card/{kind}" for kind in _CARDS},
    "record/null": "text/null",
    "record/in-a-list": "text/in-a-list",
    "record/in-a-string": "text/in-a-string",
    "record/format/unknown": "record/format/another",
    "record/version=0": "record/version/zero",
    "record/version=2": "record/version/newer",
    "record/version=257": "record/version/257",
    "record/names/last/number": "record/names/a-number",
    "record/names/last/null": "record/names/a-null",
    "4p/record/names/too-few": "record/names/three-for-four",
    "by-default/record/names/too-many": "record/names/four-by-default",
    "settings/first_base/key-camel-case": "settings/unknown-key/camel-case",
    "house_rules/ten/favorable": "house_rules/ten/unknown-value",
    "open/type/unknown": "settings/ending/unknown-type",
    "settings/points=4294967306": "settings/points-past-32-bits",
    "deal/hands/last/null": "deal/hands/a-null",
    "deal/hands/last/string": "deal/hands/a-string",
    "deal/hands/last/last/unknown-card": "deal/hands/unknown-card",
    "lay/face_down/too-few": "lay/face_down/one",
    "lay/face_down/too-many": "lay/face_down/three",
    "lay/face_down/last/unknown-card": "lay/face_down/unknown-card",
    "stop/null": "record/actions/a-null",
    "stop/string": "record/actions/a-string",
    "stop/list-of-values": "record/actions/a-list",
    "stop/type/unknown": "record/actions/unknown-type",
    "stop/type/inherited": "record/actions/inherited-type",
}
"""The ids that these faults had before they were generated, and keep."""
_FOLLOWED: Final = {"null", "missing", "unknown-key", "other-case", "string", "fraction"}
"""After these kinds of fault the game before must go on. The others come alone, to stay small."""
_AGAIN: Final = {"null", "missing", "unknown-key", "other-case", "too-few", "too-many", "fraction"}
"""These are tried again in a second duel at a table of four, and with no settings."""


class _Place(NamedTuple):
    name: str
    path: _Path
    schema: Json
    value: Any


class _Fault(NamedTuple):
    """Another value for a place; and the fault in words, if showing that value is not enough."""

    name: str
    why: str
    value: object
    said: str = ""


def scripts() -> Iterator[RecordScript]:
    seen = set[str]()
    for prefix, valid, place in _every_place():
        for fault in _faults(place):
            name, kind = prefix + fault.name, fault.name.rpartition("/")[2]
            text = text_of(_with(valid, place.path, fault.value))
            if name in seen or text in seen or (prefix and kind not in _AGAIN):
                continue
            seen |= {name, text}
            if fault.why in (_RANGE, _WRAPS, _VERSION) and not script.refusal_codes(text):
                continue
            path = "$" + "".join(map(segment, place.path))
            said = f"{path} {fault.said or f'is {text_of(fault.value)[:80]}'}."
            explanation = fault.why, said, script.departure(text, text_of(valid))
            alone = bool(prefix) or kind not in _FOLLOWED
            game = script.refused(_RELEASED.get(name, name), text, *explanation, alone=alone)
            is_wide = type(fault.value) is int and not -(2**31) <= fault.value < 2**31
            if is_wide and "malformed" not in game.steps[0]["refused"]:
                game.steps[0]["refused"].append("malformed")
            yield game


def _every_place() -> Iterator[tuple[str, Json, _Place]]:
    """Each place of some valid records, which between them take every branch of the schema.

    The first has no names, so that a wrong number of players is its only fault.
    """
    three, four = played("faults"), played("faults", "L", players=4)
    duel, plain = three.duel(mode="high", defender=1, choice="centre"), record_of(three, STOP)
    for prefix, valid in (
        ("", plain),
        ("", plain | {"names": [*"ABC"]}),
        *(("", record_of(played("faults", ending=ending))) for ending in (pot(17), OPEN)),
        *(("", record_of(three, *duel[: count + 1])) for count in range(len(duel))),
        ("4p/", record_of(four, *four.duel(), STOP) | {"names": [*"ABCD"]}),
        ("by-default/", plain | {"settings": {}, "names": [*"ABC"]}),
    ):
        places = [*_places("record", (), _SCHEMA, valid)]
        for place in reversed(places) if prefix else places:  # The later duel first.
            yield prefix, valid, place


def _places(name: str, path: _Path, schema: Json, value: Any) -> Iterator[_Place]:
    """A value, then all that is in it; of a list of cards, hands or names, the two ends."""
    branches = [*_branches(schema)]
    if len(branches) > 1:
        (schema,) = (b for b in branches if b["properties"]["type"]["const"] == value["type"])
        name = name if schema is branches[0] else value["type"]  # Each gets every fault.
        schema = schema | {"neighbours": [key for one in branches for key in one["properties"]]}
    else:
        (schema,) = branches
    yield _Place(name, path, schema, value)
    if isinstance(value, dict):
        for key, item in value.items():
            inner = f"{_kind(name, value)}/{key}"
            yield from _places(inner, (*path, key), schema["properties"][key], item)
    elif isinstance(value, list):
        for at, item in enumerate(value):
            end = {0: f"{name}/first", len(value) - 1: f"{name}/last"}.get(at)
            if label := item["type"] if isinstance(item, dict) else end:
                yield from _places(label, (*path, at), schema["items"], item)


def _branches(schema: Json) -> Iterator[Json]:
    if "$ref" in schema:
        yield from _branches(_SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]])
    elif "oneOf" in schema:
        yield from (branch for one in schema["oneOf"] for branch in _branches(one))
    else:
        yield schema


def _kind(name: str, value: Json) -> str:
    """What an object is called in an id."""
    return str(value.get("type", name.rpartition("/")[2]))


def _with(data: Any, path: _Path, value: object) -> Any:
    """A copy with another value at this path."""
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = _with(data[path[0]], path[1:], value)
    return copy


def _faults(place: _Place) -> Iterator[_Fault]:
    name, path, schema, value = place
    # Readers may take `"names": null`, so there it is each name that is null.
    yield _Fault(f"{name}/null", _NULL, [None] * len(value) if path == ("names",) else None)
    for kind, other in _retyped(value).items():
        yield _Fault(f"{name}/{kind}", _WHOLE if isinstance(other, float) else _TYPE, other)
    if isinstance(value, dict):
        yield from _key_faults(_kind(name, value), schema, value)
    elif isinstance(value, int):
        wraps = [value + 2**bits for bits in (8, 16, 31, 32, 64)] + [value - 2**32]
        field = f"settings/{path[-1]}" if path[0] == "settings" else name
        for why, numbers in ((_RANGE, (-1, 0, 2, 3, 5, 1_000_001, -value)), (_WRAPS, wraps)):
            for number in numbers:
                yield _Fault(f"{field}={number}", _VERSION if "const" in schema else why, number)
    elif isinstance(value, list) and path != ("actions",):
        for kind, items in (("none", []), ("too-few", value[:-1]), ("too-many", value + value[:1])):
            said = f"has {len(items)} items, not {len(value)}"
            yield _Fault(f"{name}/{kind}", _DEAL if "hands" in path else _LENGTH, items, said)
    elif "pattern" in schema:
        cards = {"other-case": value.swapcase()} | _CARDS
        yield from (_Fault(f"{name}/{kind}", _CARD, card) for kind, card in cards.items())
    elif words := schema.get("enum", [value] * ("const" in schema)):
        wrong = {"other-case": value.swapcase(), "empty": "", "shorter": value[:-1]}
        wrong |= {"longer": f"{value}2", "space": f" {value}", "line-feed": f"{value}\n"}
        wrong |= {"unknown": "other", "inherited": "constructor"}
        wrong["value-of-another"] = "void" if "total" in words else "total"
        wrong |= {other: other for word in words for other in _respelt(word).values()}
        yield from (_Fault(f"{name}/{kind}", _WORD, word) for kind, word in wrong.items())


def _retyped(value: Any) -> Json:
    """Values of the other types, each as near as it can be to one that a lax reader converts."""
    others: Json = {"boolean": bool(value), "false": False}
    if isinstance(value, int):
        near = {"string": str(value), "fraction": value + 0.5, "nearly": value + 0.001}
        return others | near | {"empty-string": "", "list": [value], "object": {}}
    if isinstance(value, str):
        return others | {"number": 1, "zero": 0, "list": [value], "object": {value: None}}
    others |= {"number": 0, "empty-string": "", "in-a-string": text_of(value)}
    if isinstance(value, dict):
        lists = {"list": [], "list-of-values": [*value.values()], "in-a-list": [value]}
        return others | lists | {"string": value.get("type", "default")}
    if isinstance(value[0] if value else None, list):
        others["flat"] = [card for hand in value for card in hand]
    joined = "".join(item for item in value if isinstance(item, str))
    return others | {"object": dict(enumerate(value)), "empty-object": {}, "string": joined}


def _respelt(word: str) -> dict[str, str]:
    """A key or a word as other conventions have it."""
    first, *rest = word.split("_")
    others = {"capital": word.capitalize(), "capitals": word.upper()}
    others["hyphen"] = word.replace("_", "-")
    others["camel-case"] = first + "".join(map(str.capitalize, rest))
    others["american"] = word.replace("centre", "center").replace("our", "or")
    return {kind: other for kind, other in others.items() if other != word}


def _key_faults(name: str, schema: Json, value: Json) -> Iterator[_Fault]:
    def added(kind: str, key: str, item: object) -> _Fault:
        said = f"has the key {text_of(key)}, set to {text_of(item)}"
        return _Fault(f"{name}/{kind}", _UNKNOWN, value | {key: item}, said)

    yield added("unknown-key", "comment", "hello")
    odd: Json = {"null": ("winner", None), "schema": ("$schema", "record.json"), "empty": ("", 0)}
    odd |= {"proto": ("__proto__", {}), "constructor": ("constructor", 1), "private": ("_id", 1)}
    odd |= [("capital", (key.capitalize(), value[key])) for key in value][:1]
    yield from (added(f"unknown-key/{kind}", *entry) for kind, entry in odd.items())
    for key in sorted({*schema.get("neighbours", ("players", "ten"))} - {*schema["properties"]}):
        yield added(f"with-{key}", key, _USUAL.get(key, 0))
        yield added(f"with-null-{key}", key, None)
    for key in value:
        if key in schema.get("required", ()):
            rest = {other: item for other, item in value.items() if other != key}
            yield _Fault(f"{name}/{key}/missing", _MISSING, rest, f'lacks the key "{key}"')
        for kind, other in (_respelt(key) | {"space": f"{key} "}).items():
            renamed = {other if old == key else old: item for old, item in value.items()}
            said = f'has "{other}" for "{key}"'
            yield _Fault(f"{name}/{key}/key-{kind}", _RESPELT, renamed, said)
