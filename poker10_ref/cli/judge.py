"""``poker10 judge``."""

import argparse
import json

from poker10_ref import Card, HouseRules, Mode, Poker10Error, Rank, compare
from poker10_ref.cli import options
from poker10_ref.cli.failure import Failure
from poker10_ref.cli.hands import read_hand
from poker10_ref.cli.narration import deciding_rule, explain
from poker10_ref.cli.terminal import Style

HELP = "Say which of two combinations wins, and why."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mode", type=str.lower, choices=["high", "low"], help="the duel's mode")
    parser.add_argument("first", help='four cards, such as "A 9 7 Q", "As,9h,7d,Qs" or "RV107"')
    parser.add_argument("second", help="four cards; the two sides may share some")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    options.add_house_rule(parser)


def run(arguments: argparse.Namespace) -> int:
    mode, house_rules = Mode(arguments.mode), HouseRules(**options.house_rules_given(arguments))
    first, second = _hand("first", arguments.first), _hand("second", arguments.second)
    verdict = compare(mode, first, second, house_rules)
    reason = explain(verdict, mode, house_rules)
    if arguments.json:
        report = {
            "winner": verdict.winner,
            "decided_by": verdict.decided_by,
            "counts": verdict.counts,
            "deciding_ranks": verdict.deciding_ranks and list(map(str, verdict.deciding_ranks)),
            "rule": deciding_rule(verdict),
        }
        print(json.dumps(report))
    else:
        style = Style.detect()
        result = f"The {verdict.winner} wins" if verdict.winner else "A tie"
        print(f"{mode.title()}: {style.cards(first)} against {style.cards(second)}.")
        print(f"{style.bold(result)}: {reason}.")
    return 0


def _hand(side: str, text: str) -> list[Card | Rank]:
    try:
        return read_hand(text)
    except Poker10Error as error:
        raise Failure(f"the {side} hand: {error}") from None
