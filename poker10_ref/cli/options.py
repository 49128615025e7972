"""Flags that several commands share."""

import argparse
from collections.abc import Callable
from typing import Any

from poker10_ref import HOUSE_RULES
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.language import words_in
from poker10_ref.cli.usage import Parser


def at_least(least: int) -> Callable[[str], int]:
    """The type of a flag that counts something."""

    def integer(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return integer


def add_house_rule(parser: argparse.ArgumentParser) -> None:
    """Add ``--house-rule NAME=VALUE``."""
    say = words_in(parser.lang if isinstance(parser, Parser) else "en").say
    known = ", ".join(f"{name}={'|'.join(values)}" for name, values in HOUSE_RULES.items())
    parser.add_argument(
        "--house-rule",
        metavar=say("commands.help.NAME_VALUE"),
        type=_house_rule,
        action="append",
        default=[],
        help=say("commands.help.house_rule", known=known),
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
