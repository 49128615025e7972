"""The parser of each ``poker10`` command, which argparse has no public way to get."""

import argparse
from typing import Any

from poker10_ref import cli


def parsers() -> dict[str, Any]:
    """By command name."""
    (commands,) = (a for a in cli.parser()._actions if isinstance(a, argparse._SubParsersAction))
    return commands.choices
