"""The ``poker10`` command. Each subcommand is a module or a package, loaded only when run."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Final

from poker10_ref import Poker10Error
from poker10_ref.cli import language, terminal
from poker10_ref.cli.failure import Complaint, Failure, explain
from poker10_ref.cli.usage import Parser

if TYPE_CHECKING:  # PyInstaller bundles only the modules that an import statement names.
    from . import adapter, analyse, conform, judge, play, replay, rules, vectors  # noqa: F401

FOR_PLAYERS: Final = ("judge", "play", "replay", "rules")
"""These speak the player's language. The others are for programmers, and speak English."""
COMMANDS: Final = (*FOR_PLAYERS, "analyse", "adapter", "conform", "vectors")


def parser(lang: str = "en", only: str | None = None) -> Parser:
    """The parser of the whole command line, or of as much as one command needs."""
    top = Parser(prog="poker10", lang=lang)
    if not only:
        top.add_language()
    metavar = "COMMAND" if lang == "en" else top.say("COMMAND")
    commands = top.add_subparsers(metavar=metavar, required=True)
    for name in [only] if only else COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(
            name,
            help=None if only else top.say(f"summary.{name}"),
            lang=lang if name in FOR_PLAYERS else "en",
        )
        module.add_arguments(command)
        if name in FOR_PLAYERS:
            command.add_language()
        command.set_defaults(run=module.run)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. With no ``argv``, a failure exits at once."""
    status = _run(list(sys.argv[1:] if argv is None else argv))
    if status and argv is None:  # The launcher that zipapp writes drops what is returned.
        sys.exit(status)
    return status


def _run(typed: list[str]) -> int:
    lang = "en"
    try:
        command = typed[0] if typed and typed[0] in COMMANDS else None
        if command is None or command in FOR_PLAYERS:
            lang = language.of_flag(typed) or language.of_environment()
        terminal.prepare()
        try:
            arguments = _parse(parser(lang, command), typed)
            arguments.lang = lang
            status: int = arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except (Failure, Poker10Error) as error:
        return _failed(error, lang)
    except OSError as error:
        return _unwritten(error, lang)
    except MemoryError:
        return _failed(Complaint("memory"), lang)
    except KeyboardInterrupt:
        return _failed(Complaint("interrupted", 130), lang)
    return status


def _failed(error: Exception, lang: str) -> int:
    terminal.complain(explain(error, language.words_in(lang)))
    return error.status if isinstance(error, Failure) else 2


def _parse(parser: Parser, typed: list[str]) -> argparse.Namespace:
    """An adapter's command is taken as it is: argparse would drop a ``--`` from it."""
    split = typed.index("--") if typed[:1] == ["conform"] and "--" in typed else len(typed)
    arguments, unknown = parser.parse_known_args(typed[:split])
    if unknown:
        parser.refuse(parser.say("unknown", text=" ".join(unknown)))
    if typed[split:]:
        if arguments.command or not typed[split + 1 :]:
            raise Failure("the adapter's command, and nothing else, must follow --")
        arguments.command = typed[split + 1 :]
    return arguments


def _unwritten(error: OSError, lang: str) -> int:
    """Commands name their own files, so an error that names none is standard output's."""
    if error.filename is not None:
        return _failed(Complaint("file", file=error.filename, why=error), lang)
    if sys.stdout is not None:
        terminal.give_up(sys.stdout)
    # Windows reports a pipe whose reader has gone as an invalid argument.
    gone = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
    return 141 if error.errno in gone else _failed(Complaint("output", why=error), lang)
