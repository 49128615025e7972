"""Records that a reader must take. Each replaces another game, is seen, goes on, and is saved."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from poker10_ref import HOUSE_RULES, Card, legal_actions, view, wire
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import illegal
from poker10_ref.conformance.cases.games import OPEN, STOP, label, moments, pot, target
from poker10_ref.conformance.cases.generated import tables
from poker10_ref.conformance.run.secrets import cards_in
from tools.vectors.records.script import RecordScript, departure, played, record_of, text_of

_NAMES: Final = {
    "accents": ["Zoé", "François", "Łukasz"],
    "scripts": ["Дмитрий", "ليلى", "西さん"],
    "astral": ["🂡", "👩🏽‍🚀", "𠮷田"],
    "not-normalised": ["Zoe\u0301", "Zo\u00e9", "\ufb01\u212b"],
    "spaces": [" Ana ", "Ben\u00a0 Ali", "\ufeff"],
    "empty": ["", "", ""],
    "repeated": ["Ana", "Ana", "ana"],
    "escapes": ['"Est"', "back\\slash\\u0041", "<b>&amp;</b>"],
    "line-breaks": ["a\nb\r\n", "\t\x01\x7f", "\u2028\u2029\x85"],
    "nul": ["a\0b", "B", "C"],
    "like-json": ["null", "1", '"],"actions":[{'],
    "like-words": ["As", "__proto__", "true"],
    "like-lax-json": ["/* a */ // b", "l'as, ]", "NaN"],
    "like-keys": ["names", 'version":1', "\b\f/"],
    "longer": ["A", "B", "n" * 1100],
    "long": ["é" * 300, "B", "C"],
    "four": ["West", "South", "East", "North"],
}


def scripts() -> Iterator[RecordScript]:
    for part in (_endings, _moments, _house_rules, _defaults, _spellings, _others):
        yield from part()


def _loaded(name: str, saved: Json | str, *rules: str, said: Sequence[str] = ()) -> RecordScript:
    game = RecordScript(name, *rules)
    game.load_another()
    game.load(saved, *said)
    return game


def _resumed(game: RecordScript, watch: bool = False) -> RecordScript:
    """It is played to its next showdown; or, if it is over, it stays so."""
    game.views() if watch else game.view(game.state.to_act)
    if game.state.ended_by:
        game.refuse(STOP)
    else:
        game.play(*game.duel("W") if game.state.to_act is None else ())
        while moves := legal_actions(game.state):
            game.play(game.dice.pick(sorted(wire.encode(moves), key=json.dumps)))
        game.glance()
    game.save()
    return game


def _endings() -> Iterator[RecordScript]:
    for players in (3, 4):
        for name, rule, outcomes, ending in (
            ("target/reached", "end.target", "LWW", target(2)),
            ("target/one-short", "end.target", "WW", target(3)),
            ("target/1000000", "end.target", "", target(1_000_000)),
            ("pot/emptied", "end.pot", "WWLWW", pot(1)),
            ("pot/last-coin-left", "end.pot", "W" * (players - 1), pot(1)),
            ("pot/1000000", "end.pot", "WW", pot(1_000_000)),
            ("open/lone-win", "score.lone-win", "LWT", OPEN),
        ):
            name = f"ending/{name}/{players}p"
            game = played(name, outcomes, players=players, first_base=players - 1, ending=ending)
            yield _resumed(_loaded(name, record_of(game), rule))
        for name, outcomes, count in (
            ("at-once", "", 0),
            ("scored", "WW", 0),
            ("mid-duel", "L", 6),
        ):
            name = f"ending/stop/{name}/{players}p"
            game = played(name, outcomes, count, players=players)
            yield _resumed(_loaded(name, record_of(game, STOP), "end.stop"), watch=True)


def _moments() -> Iterator[RecordScript]:
    rules = "duel.order", "secret.centre", "secret.hands", "secret.face-down"
    for players in (3, 4):
        for moment, count in moments(players):
            name = f"paused/{moment}/{players}p"
            game = played(name, "L" * (players - 3), count, players=players)
            yield _resumed(_loaded(name, record_of(game), *rules), watch=True)


def _house_rules() -> Iterator[RecordScript]:
    """The house rule shows in the duels that are loaded, and in those that come after."""
    first_four = {name: values[1] for name, values in list(HOUSE_RULES.items())[:4]}
    singles = [{name: value} for name, values in HOUSE_RULES.items() for value in values[1:]]
    for house_rules in (*singles, first_four):
        name = f"house-rule/{label(house_rules)}"
        before = played(name, ending=OPEN, house_rules=house_rules)
        tables.telling_duels(before, "WWLLLWW" if "scoring" in house_rules else "WWTL")
        game = _loaded(name, record_of(before), "duel.showdown", "score.streak", "score.tie")
        game.glance()
        tables.telling_duels(game, "WTWW")
        game.save()
        yield game


def _defaults() -> Iterator[RecordScript]:
    """What is left out is standard, whatever the game before had."""
    given: Json = {"players": 4, "first_base": 2, "ending": OPEN, "house_rules": {}}
    cases = {f"without-{key}": {k: v for k, v in given.items() if k != key} for key in given}
    cases |= {f"only-{key}": {key: value} for key, value in given.items()}
    cases |= {"empty": {}, "one-house-rule": {"house_rules": {"tie": "void"}}}
    cases |= {"one-other-house-rule": {"house_rules": {"tie": "base_loses"}}}
    for name, settings in cases.items():
        saved = record_of(played(name, count=1, **settings)) | {"settings": settings}
        said = f"What is left out has its default. $.settings is {text_of(settings)}."
        yield _resumed(_loaded(f"defaults/{name}", saved, said=[said]))
    for house_rule, (_, value, *_) in HOUSE_RULES.items():
        game = RecordScript(f"defaults/after-{house_rule}={value}")
        game.new(players=4, house_rules={house_rule: value})
        game.load(record_of(played("defaults")) | {"settings": {}, "names": ["A", "B", "C"]})
        game.glance()
        game.save()
        yield game


def _spellings() -> Iterator[RecordScript]:
    """One record, as other programs and editors write it."""
    saved = record_of(played("spelling", "W", 3)) | {"names": ["Zoé", "🂡", "a/b"]}
    text = text_of(saved)
    for name, spelling in {
        "sorted-keys": json.dumps(saved, sort_keys=True),
        "reversed-keys": text_of(json.loads(text, object_pairs_hook=lambda p: dict(p[::-1]))),
        "indented": "\n " + json.dumps(saved, indent="\t").replace("\n", "\r\n") + "\r\n\r\n",
        "spaces-before-colons": json.dumps(saved, separators=(" , ", " : ")),
        "escaped": re.sub(r'"([a-z])', lambda m: f'"\\u{ord(m[1]):04X}', text).replace("/", "\\/"),
        "point-zero": re.sub(r"(:\d+)", r"\1.0", text),
        "exponent": text.replace('"points":10', '"points":1e1'),
        "negative-exponent": text.replace('"points":10', '"points":100e-1'),
        "signed-exponent": re.sub(r"(:\d+)", r"\1.00E+0", text),
    }.items():
        assert json.loads(spelling) == saved and spelling != text
        said = f"It is valid JSON in another spelling ({name}).", departure(spelling, text)
        yield _resumed(_loaded(f"spelling/{name}", spelling, said=said))
    text = text_of(record_of(played("spelling", ending=pot(17))))
    for name, old, new in (("space-in-a-list", "[]", "[ ]"), ("stake-point-zero", "17", "17.0")):
        spelling = text.replace(old, new)
        said = f"It has {new} for {old}, which is the same.", departure(spelling, text)
        yield _resumed(_loaded(f"spelling/{name}", spelling, said=said))


def _others() -> Iterator[RecordScript]:
    for name, names in _NAMES.items():
        saved = record_of(played(name, players=len(names))) | {"names": names}
        said = f"A name is any string, and is kept exactly. $.names is {json.dumps(names)[:120]}"
        game = _loaded(f"names/{name}", saved, said=[said])
        game.save()
        game.play(STOP)
        game.save()
        yield game
    here = Path(__file__).parent
    golden = here.parents[2].glob("tests/golden/v1-*.json")
    for path in sorted([*here.glob("released/*.json"), *golden], key=lambda path: path.name):
        yield _resumed(_loaded(f"released/{path.stem}", path.read_text("utf-8")))
    long = played("long", "W" * 130 + "TL" + "WL" * 63, 6, ending=OPEN)  # Over 64 KiB.
    yield _resumed(_loaded("size/259-duels", record_of(long), "duel.deal", "score.streak"), True)
    for moment, count in moments(3):
        if 0 < count < 7:
            yield _twins(f"twins/{moment}", count)


def _twins(name: str, count: int) -> RecordScript:
    """What a loaded game tells the seat to act must not follow the cards hidden from it."""
    game = RecordScript(name, "secret.centre", "secret.hands", "secret.face-down")
    start = played(name)
    actions = start.duel(defender=1)[:count]
    game.load(record_of(start, *actions))
    seat, dealt = game.state.to_act, illegal.cards_of(actions[0])
    seen = cards_in(wire.encode(view(game.state, seat)))
    hidden = [card for card in dealt if card not in seen]
    spare = sorted((card for card in game.dice.pack() if card not in dealt), key=Card.parse)
    extremes = spare[:4] + spare[-4:], spare[-4:] + spare[:4], spare, spare[::-1]
    for others in ((), *extremes, *(game.dice.shuffled(spare) for _ in range(6))):
        if instead := dict(zip(hidden, others, strict=False)):
            game.load(record_of(start, *illegal.with_cards(actions, instead)))
        game.view(seat)
        game.refuse(*({"type": "expose", "seat": seat, "card": card} for card in hidden))
    return game
