"""Flags that several commands share."""

import argparse
from collections.abc import Callable, Iterator
from typing import Any

from poker10_ref import HOUSE_RULES, HouseRules, Open, Pot, Settings, Target
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.usage import Parser


def at_least(least: int) -> Callable[[str], int]:
    """The type of a flag that counts something."""

    def integer(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return integer


def add_settings(parser: Parser, open_game: bool) -> None:
    """Add the flags for the players, the ending and the house rules."""
    say = parser.say
    parser.add_argument("--players", type=int, metavar="N", help=say("play.players"))
    ending = parser.add_mutually_exclusive_group().add_argument
    ending("--target", type=int, metavar="N", help=say("play.target"))
    ending("--pot", type=int, metavar=say("STAKE"), help=say("play.pot"))
    if open_game:
        ending("--open", action="store_true", help=say("play.open"))
    add_house_rule(parser)


def settings_given(arguments: argparse.Namespace) -> Iterator[tuple[str, Any, str]]:
    """Each setting's name, its value, and the flag that gave it."""
    if arguments.players is not None:
        yield "players", arguments.players, "--players"
    if arguments.target is not None:
        yield "ending", Target(arguments.target), "--target"
    if arguments.pot is not None:
        yield "ending", Pot(arguments.pot), "--pot"
    if getattr(arguments, "open", False):
        yield "ending", Open(), "--open"


def settings(arguments: argparse.Namespace) -> Settings:
    """What the flags agree, and the standard game for the rest."""
    given = {name: value for name, value, _ in settings_given(arguments)}
    return Settings(**given, house_rules=HouseRules(**house_rules_given(arguments)))


def add_house_rule(parser: Parser) -> None:
    """Add ``--house-rule NAME=VALUE``."""
    known = ", ".join(f"{name}={'|'.join(values)}" for name, values in HOUSE_RULES.items())
    parser.add_argument(
        "--house-rule",
        metavar=parser.say("NAME_VALUE"),
        type=_house_rule,
        action="append",
        default=[],
        help=parser.say("house_rule", known=known),
    )


def _house_rule(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if name not in HOUSE_RULES:
        raise Complaint("house_rule", text=name, known=", ".join(HOUSE_RULES))
    if value not in HOUSE_RULES[name]:
        known = ", ".join(HOUSE_RULES[name])
        raise Complaint("choice", flag=f"--house-rule {name}", text=value, known=known)
    return name, value


def house_rules_given(arguments: argparse.Namespace) -> dict[str, Any]:
    """The house rules named on the command line."""
    given: dict[str, str] = {}
    for name, value in arguments.house_rule:
        if given.setdefault(name, value) != value:
            raise Complaint("both", name=name, first=given[name], second=value)
    return given
