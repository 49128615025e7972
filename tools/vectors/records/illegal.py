"""Records that fit their schema, and that the rules refuse."""

from collections.abc import Iterator
from typing import Any, Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import STOP, pot, target
from poker10_ref.conformance.cases.illegal import cards_of, with_card
from tools.vectors.records.script import RecordScript, played, record_of, refused, text_of

_WHY: Final = "A record is refused with the code of its settings, or of its first illegal action."


def scripts() -> Iterator[RecordScript]:
    longest = {"scoring": "longest_streak"}
    saved = record_of(played("pot"), STOP) | {
        "settings": {"ending": pot(17), "house_rules": longest}
    }
    said = "$.settings has both a pot and longest_streak."
    game = refused("settings/longest-streak-with-pot", text_of(saved), _WHY, said)
    game.needs |= longest
    yield game
    for name, (saved, index) in records().items():
        said = f"$.actions[{index}] is illegal: {text_of(saved['actions'][index])}"
        game = refused(name, text_of(saved | {"names": [*"ABC"]}), _WHY, said)
        assert game.steps[1]["refused"][0] == name.partition("/")[0], name
        yield game


def records() -> dict[str, tuple[Json, int]]:
    """By code and name, each record with the place of its first illegal action."""
    game = played("illegal")
    deal, declare, expose, second, challenge, lay, defend = duel = game.duel("W", defender=1)
    hands, centre, (down, _) = deal["hands"], deal["centre"], lay["face_down"]
    spare = [card for card in game.dice.pack() if card not in cards_of(deal)]
    rows: list[tuple[Any, ...]] = [
        ("game_over/move-after-a-stop", [deal, STOP], declare),
        ("game_over/deal-after-a-stop", [STOP], deal),
        ("game_over/second-stop", [STOP], STOP),
        ("wrong_phase/no-deal", [], declare),
        ("wrong_phase/second-deal", [deal], deal),
        ("wrong_phase/early-challenge", duel[:3], challenge),
        ("wrong_phase/repeated-action", duel, defend),
        ("wrong_seat/declare", [deal], declare | {"seat": 1}),
        ("wrong_seat/expose", duel[:2], second, expose),
        ("wrong_seat/defend", duel[:6], defend | {"seat": 2}),
        *((f"wrong_seat/seat={n}", [deal], declare | {"seat": n}) for n in (-1, 256, 65536)),
        ("wrong_seat/first-of-two", [deal], declare | {"seat": 1}, STOP, STOP),
        ("bad_deal/no-hands", [], deal | {"hands": []}),
        ("bad_deal/two-hands", [], deal | {"hands": hands[:2]}),
        ("bad_deal/four-hands", [], deal | {"hands": [*hands, spare[:4]]}),
        ("bad_deal/three-cards", [], deal | {"hands": [*hands[:2], spare[:3]]}),
        ("bad_deal/five-cards", [], deal | {"hands": [*hands[:2], spare[:5]]}),
        ("bad_defender/the-base", duel[:4], challenge | {"defender": 0}),
        ("bad_defender/no-seat", duel[:4], challenge | {"defender": 3}),
        ("bad_defender/65537", duel[:4], challenge | {"defender": 65537}),
        ("duplicate_card/centre", [], with_card(deal, 0, centre)),
        ("duplicate_card/one-hand", [], with_card(deal, 1, hands[0][0])),
        ("duplicate_card/two-hands", [], with_card(deal, 11, hands[0][0])),
        ("duplicate_card/second-duel", duel, with_card(deal, 0, centre)),
        ("duplicate_card/face-up", duel[:5], lay | {"face_up": down}),
        ("duplicate_card/face-down", duel[:5], lay | {"face_down": [down, down]}),
        ("card_not_held/expose", duel[:2], expose | {"card": second["card"]}),
        ("card_not_held/lay", duel[:5], lay | {"face_down": [down, centre]}),
        ("card_not_held/finished-duel", duel[:5], lay | {"face_up": spare[0]}, defend),
    ]
    found = {name: (record_of(game, *before, *rest), len(before)) for name, before, *rest in rows}
    for ending, outcomes in ((target(2), "WW"), (pot(1), "WWW")):
        over = played("over", outcomes, ending=ending)
        for action in (deal, STOP):
            name = f"game_over/{action['type']}-after-the-{ending['type']}"
            found[name] = record_of(over, action), over.state.step
    return found
