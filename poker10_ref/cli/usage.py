"""A parser whose help and errors are in the reader's language."""

import argparse
import re
from collections.abc import Iterable
from functools import partial
from typing import Any, NoReturn

from poker10_ref import __version__
from poker10_ref._specification import catalogue, languages
from poker10_ref._strings import plain
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.language import known, words_in
from poker10_ref.cli.terminal import to_stderr


class Parser(argparse.ArgumentParser):
    """In English it reads no catalogue until it is asked for a phrase or for its help."""

    def __init__(self, *, lang: str, **options: Any) -> None:
        self.lang = lang
        # Without abbreviations, a new flag cannot break an old command line.
        super().__init__(
            **options,
            add_help=False,
            allow_abbrev=False,
            formatter_class=partial(_Formatter, lang=lang),
        )
        help = _translate("show this help message and exit", lang)
        self.add_argument("-h", "--help", action="help", help=help)
        help = _translate("show program's version number and exit", lang)
        self.add_argument(
            "--version", action="version", version=f"poker10 {__version__}", help=help
        )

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
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        line = words_in(self.lang).say(
            "commands.error.usage", command=self.prog, why=_translate(message, self.lang)
        )
        to_stderr(self.format_usage() + plain(line))
        raise SystemExit(2)


class _Formatter(argparse.HelpFormatter):
    def __init__(self, prog: str, *, lang: str, **options: Any) -> None:
        super().__init__(prog, **options)
        self.lang = lang

    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[Any],
        prefix: str | None = None,
    ) -> None:
        prefix = _translate("usage: ", self.lang) if prefix is None else prefix
        super().add_usage(usage, actions, groups, prefix)

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and _translate(f"{heading}:", self.lang).removesuffix(":"))


def _translate(message: str, lang: str) -> str:
    """A message of argparse, which gives only finished English. One that is not known stays so."""
    if lang == "en":
        return message
    for key, phrase in catalogue("en")["commands"]["argparse"].items():
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(phrase))
        if match := re.fullmatch(pattern, message, re.DOTALL):
            blanks = match.groupdict()
            if "problem" in blanks:
                blanks["problem"] = _translate(blanks["problem"], lang)
            return words_in(lang).say(f"commands.argparse.{key}", **blanks)
    return message


def _language(text: str) -> str:
    if lang := known(text):
        return lang
    raise Complaint("choice", flag="--lang", text=text, known=", ".join(languages()))
