"""``poker10 judge``."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from poker10_ref import Card, Declare, Game, HouseRules, Mode, Poker10Error, Rank, Settings, compare
from poker10_ref import _specification as specification
from poker10_ref.cli import options
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.terminal import complain
from poker10_ref.cli.usage import Parser
from poker10_ref.text import Words

_Cards: TypeAlias = tuple[Card | Rank, ...]


def add_arguments(parser: Parser) -> None:
    add, say = parser.add_argument, parser.say
    add("mode", metavar=say("MODE"), help=say("judge.mode"))
    add("first", metavar=say("FIRST"), help=say("judge.first"))
    add("second", metavar=say("SECOND"), help=say("judge.second"))
    add("more", nargs="*", default=(), help=argparse.SUPPRESS)
    add("--centre", "--center", action="append", metavar=say("CARD"), help=say("judge.centre"))
    add("--json", action="store_true", help=say("judge.json"))
    options.add_house_rule(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.more:
        raise Complaint("quotes")
    words, given = Words(arguments.lang), options.house_rules_given(arguments)
    mode, house_rules = _mode(words, arguments.mode), HouseRules(**given)
    first, second = _sides(words, arguments)
    # In English "As" is a card that can be there twice. The exit status must not depend on that.
    _sides(Words("en"), arguments)
    verdict = compare(mode, first, second, house_rules)
    rule = f"rank.{verdict.decided_by or 'tie'}"
    if arguments.json:
        report = {
            "winner": verdict.winner,
            "decided_by": verdict.decided_by,
            "counts": verdict.counts,
            "deciding_ranks": verdict.deciding_ranks and list(map(str, verdict.deciding_ranks)),
            "rule": rule,
        }
        print(json.dumps(report))
    else:
        screen, said = Screen(words), words.say(f"mode.{mode}")
        one, other = (" ".join(map(words.card, side)) for side in (first, second))
        screen.show(words.say("commands.judge.sides", mode=said, first=one, second=other))
        screen.show(words.verdict(mode, first, second, house_rules), bold=True)
        screen.show(words.say("commands.judge.rule", id=rule, title=words.rule(rule).title))
    sys.stdout.flush()
    for why in filter(None, [words.caution(first, second), *_idle(words, given)]):
        complain(words.say("commands.judge.warning", why=why))
    return 0


def _mode(words: Words, text: str) -> Mode:
    """It is read as the base's announcement is at a table."""
    game = Game(Settings())
    game.deal()
    move = words.read_move(game.view(game.state.base), text)
    assert isinstance(move, Declare)
    return move.mode


def _idle(words: Words, house_rules: Iterable[str]) -> Iterator[str]:
    """A table's house rules may all be given, but those of the score change no verdict."""
    for name in house_rules:
        if not specification.house_rules()[name]["rule"].startswith("rank."):
            yield words.say("commands.judge.idle", name=name)


def _sides(reader: Words, arguments: argparse.Namespace) -> list[_Cards]:
    """The two combinations, completed by the centre."""
    centre = _read(reader, "centre", ", ".join(arguments.centre), (1,)) if arguments.centre else ()
    sizes = (4 - len(centre), 4)
    hands = {
        side: _read(reader, side, getattr(arguments, side), sizes) for side in ("first", "second")
    }
    if centre and all(len(cards) == 4 for cards in hands.values()):
        raise Complaint("centre_unused")
    for side, cards in hands.items():
        if len(cards) == 3 and isinstance(centre[0], Card) and centre[0] in cards:
            raise Complaint(side, why=Complaint("centre_held"))
    return [(*cards, *centre)[:4] for cards in hands.values()]


def _read(reader: Words, what: str, text: str, sizes: tuple[int, ...]) -> _Cards:
    try:
        return reader.read_cards(text, sizes)
    except Poker10Error as error:
        raise Complaint(what, why=error) from None
