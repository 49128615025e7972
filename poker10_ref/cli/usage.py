"""A parser whose help and errors are in the reader's language."""

import argparse
import sys
from typing import Any, NoReturn

from poker10_ref import __version__
from poker10_ref._specification import languages
from poker10_ref._strings import plain
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.language import known, words_in
from poker10_ref.cli.terminal import to_stderr


class Parser(argparse.ArgumentParser):
    """It reads no catalogue until it is asked for a phrase or for its help."""

    def __init__(self, *, lang: str, **options: Any) -> None:
        class Formatter(argparse.HelpFormatter):
            def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
                prefix = words_in(lang).say("commands.help.usage") if prefix is None else prefix
                super().add_usage(usage, actions, groups, prefix)

        # Without abbreviations, a new flag cannot break an old command line.
        super().__init__(**options, add_help=False, allow_abbrev=False, formatter_class=Formatter)
        self.lang, version = lang, f"poker10 {__version__}"
        self._help = self.add_argument("-h", "--help", action="help")
        self._version = self.add_argument("--version", action="version", version=version)

    def say(self, key: str, **blanks: object) -> str:
        """A phrase of the catalogue's ``commands.help``."""
        return words_in(self.lang).say(f"commands.help.{key}", **blanks)

    def add_language(self) -> None:
        """Add ``--lang``."""
        metavar = "|".join(languages())
        self.add_argument("--lang", type=_language, metavar=metavar, help=self.say("lang"))

    def format_help(self) -> str:
        _, _, command = self.prog.partition(" ")
        self.description = self.description or self.say(f"summary.{command or 'poker10'}")
        self.epilog = self.epilog if command else self.say("statuses")
        self._help.help, self._version.help = self.say("help"), self.say("version")
        self._positionals.title, self._optionals.title = self.say("arguments"), self.say("options")
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        """argparse explains in English. Other languages name the argument, below the usage."""
        if self.lang != "en":
            name = getattr(sys.exception(), "argument_name", None)
            message = self.say("wrong", name=name) if name else self.say("missing")
        self.refuse(message)

    def refuse(self, why: str) -> NoReturn:
        """Show the usage, say what is wrong with the command line, and exit."""
        to_stderr(self.format_usage() + plain(self.say("error", command=self.prog, why=why)))
        raise SystemExit(2)


def _language(text: str) -> str:
    if lang := known(text):
        return lang
    raise Complaint("choice", flag="--lang", text=text, known=", ".join(languages()))
