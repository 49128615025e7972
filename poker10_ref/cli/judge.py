"""``poker10 judge``."""

import argparse
import json
import sys
from typing import TypeAlias

from poker10_ref import Card, Declare, Game, HouseRules, Mode, Poker10Error, Rank, Settings, compare
from poker10_ref.cli import options
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.terminal import complain
from poker10_ref.cli.usage import Parser
from poker10_ref.text import LANGUAGES, Words

_Cards: TypeAlias = tuple[Card | Rank, ...]


def add_arguments(parser: Parser) -> None:
    add, say = parser.add_argument, parser.say
    add("mode", metavar=say("MODE"), help=say("judge.mode"))
    add("first", metavar=say("FIRST"), help=say("judge.first"))
    add("second", metavar=say("SECOND"), help=say("judge.second"))
    add("more", nargs="*", default=(), help=argparse.SUPPRESS)
    add("--centre", "--center", metavar=say("CARD"), help=say("judge.centre"))
    add("--json", action="store_true", help=say("judge.json"))
    options.add_house_rule(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.more:
        raise Complaint("quotes")
    words, house_rules = Words(arguments.lang), HouseRules(**options.house_rules_given(arguments))
    mode = _mode(words, arguments.mode)
    first, second = _sides(words, arguments)
    # "As" is any ace in French. What one language refuses is refused, so the status is the same.
    for language in LANGUAGES:
        _sides(Words(language), arguments)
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
        screen = Screen(words)
        screen.show(
            words.say(
                "commands.judge.sides",
                mode=words.say(f"mode.{mode}"),
                first=" ".join(map(words.card, first)),
                second=" ".join(map(words.card, second)),
            )
        )
        screen.show(words.verdict(mode, first, second, house_rules), bold=True)
        screen.show(words.say("commands.judge.rule", id=rule, title=words.rule(rule).title))
    if caution := words.caution(first, second):
        sys.stdout.flush()
        complain(words.say("commands.judge.warning", why=caution))
    return 0


def _mode(words: Words, text: str) -> Mode:
    """It is read as the base's announcement is at a table."""
    game = Game(Settings())
    game.deal()
    move = words.read_move(game.view(game.state.base), text)
    assert isinstance(move, Declare)
    return move.mode


def _sides(reader: Words, arguments: argparse.Namespace) -> list[_Cards]:
    """The two combinations, completed by the centre."""
    centre = None if arguments.centre is None else _centre(reader, arguments.centre)
    sides = []
    for side in ("first", "second"):
        cards = _read(reader, side, getattr(arguments, side), (4,) if centre is None else (3, 4))
        if centre is not None and len(cards) == 3:
            if isinstance(centre, Card) and centre in cards:
                raise Complaint(side, why=Complaint("centre_held"))
            cards += (centre,)
        sides.append(cards)
    return sides


def _centre(reader: Words, text: str) -> Card | Rank:
    try:
        return reader.read_cards(text, (1,))[0]
    except Poker10Error:
        raise Complaint("one_centre", n=len(_read(reader, "centre", text, None))) from None


def _read(reader: Words, what: str, text: str, sizes: tuple[int, ...] | None) -> _Cards:
    try:
        return reader.read_cards(text, sizes)
    except Poker10Error as error:
        raise Complaint(what, why=error) from None
