"""``poker10 judge``."""

import argparse
import json

from poker10_ref import Card, Declare, Game, HouseRules, Mode, Poker10Error, Rank, Settings, compare
from poker10_ref.cli import options
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.terminal import complain
from poker10_ref.cli.usage import Parser
from poker10_ref.text import Words


def add_arguments(parser: Parser) -> None:
    add, say = parser.add_argument, parser.say
    add("mode", metavar=say("MODE"), help=say("judge.mode"))
    add("first", metavar=say("FIRST"), help=say("judge.first"))
    add("second", metavar=say("SECOND"), help=say("judge.second"))
    add("--centre", "--center", metavar=say("CARD"), help=say("judge.centre"))
    add("--json", action="store_true", help=say("judge.json"))
    options.add_house_rule(parser)


def run(arguments: argparse.Namespace) -> int:
    words, house_rules = Words(arguments.lang), HouseRules(**options.house_rules_given(arguments))
    mode = _mode(words, arguments.mode)
    centre = () if arguments.centre is None else _centre(words, arguments.centre)
    first = _side(words, "first", arguments.first, centre)
    second = _side(words, "second", arguments.second, centre)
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
        print(json.dumps(report), flush=True)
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
        complain(words.say("commands.judge.warning", why=caution))
    return 0


def _mode(words: Words, text: str) -> Mode:
    """It is read as the base's announcement is at a table."""
    game = Game(Settings())
    game.deal()
    move = words.read_move(game.view(game.state.base), text)
    assert isinstance(move, Declare)
    return move.mode


def _read(
    words: Words, what: str, text: str, sizes: tuple[int, ...] | None
) -> tuple[Card | Rank, ...]:
    try:
        return words.read_cards(text, sizes)
    except Poker10Error as error:
        raise Complaint(what, why=error) from None


def _centre(words: Words, text: str) -> tuple[Card | Rank, ...]:
    try:
        return words.read_cards(text, (1,))
    except Poker10Error:
        raise Complaint("one_centre", n=len(_read(words, "centre", text, None))) from None


def _side(
    words: Words, side: str, text: str, centre: tuple[Card | Rank, ...]
) -> tuple[Card | Rank, ...]:
    cards = _read(words, side, text, (3, 4) if centre else (4,))
    if len(cards) == 4:
        return cards
    if isinstance(centre[0], Card) and centre[0] in cards:
        raise Complaint(side, why=Complaint("centre_held", card=words.card(centre[0])))
    return cards + centre
