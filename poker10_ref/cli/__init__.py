"""The ``poker10`` command: one module for each subcommand, and all terminal text."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from poker10_ref import Poker10Error, __version__
from poker10_ref.cli import adapter, conform, judge, play, replay, vectors
from poker10_ref.cli.failure import Failure
from poker10_ref.cli.terminal import complain


def parser() -> argparse.ArgumentParser:
    """The parser of the whole command line."""
    top = argparse.ArgumentParser(
        prog="poker10",
        description="Poker10, a card game of duels for three or four players.",
        epilog="Exit status: 0 success; 1 a rule was broken or a case failed; "
        "2 bad usage or unreadable input; 3 the adapter could not be started or greeted.",
        allow_abbrev=False,
    )
    version = f"poker10 {__version__}"
    top.add_argument("--version", action="version", version=version)
    commands = top.add_subparsers(metavar="COMMAND", required=True)
    for module in (judge, play, replay, adapter, conform, vectors):
        name = module.__name__.rpartition(".")[2]
        # Without abbreviations, a new flag cannot break an old command line.
        command = commands.add_parser(
            name, help=module.HELP, description=module.HELP, allow_abbrev=False
        )
        command.add_argument("--version", action="version", version=version)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return top


def _parse(words: list[str]) -> argparse.Namespace:
    """An adapter's command is taken as it is: argparse would drop a ``--`` from it."""
    if words[:1] != ["conform"] or "--" not in words:
        return parser().parse_args(words)
    split = words.index("--")
    arguments = parser().parse_args(words[:split])
    if arguments.command or not words[split + 1 :]:
        raise Failure("the adapter's command, and nothing else, must follow --")
    arguments.command = words[split + 1 :]
    return arguments


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except Failure as failure:
        complain(str(failure))
        return failure.status
    except Poker10Error as error:
        complain(str(error))
        return 2
    except OSError as error:
        # Whatever is still buffered cannot be written either, and would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        complain("interrupted")
        return 130
    return status
