"""Flags that several commands share."""

import argparse
from collections.abc import Callable
from typing import Any

from poker10_ref._json.shapes import quote
from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.cli.failure import Failure


def at_least(least: int) -> Callable[[str], int]:
    """The type of a flag that counts something."""

    def integer(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return integer


def add_house_rule(parser: argparse.ArgumentParser) -> None:
    """Add ``--house-rule NAME=VALUE``."""
    known = "; ".join(f"{name}: {', '.join(values)}" for name, values in HOUSE_RULE_VALUES.items())
    parser.add_argument(
        "--house-rule",
        metavar="NAME=VALUE",
        type=_house_rule,
        action="append",
        default=[],
        help=f"play another reading; may be repeated ({known})",
    )


def _house_rule(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if name not in HOUSE_RULE_VALUES:
        known = ", ".join(HOUSE_RULE_VALUES)
        raise argparse.ArgumentTypeError(f"unknown house rule {quote(name)}: expected {known}")
    if value not in HOUSE_RULE_VALUES[name]:
        known = ", ".join(HOUSE_RULE_VALUES[name])
        raise argparse.ArgumentTypeError(f"{name} cannot be {quote(value)}: expected {known}")
    return name, value


def house_rules_given(arguments: argparse.Namespace) -> dict[str, Any]:
    """The house rules named on the command line."""
    given: dict[str, str] = {}
    for name, value in arguments.house_rule:
        if given.setdefault(name, value) != value:
            raise Failure(f"house rule {name} cannot be both {given[name]} and {value}")
    return given
