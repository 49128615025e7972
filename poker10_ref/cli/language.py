"""Which language to speak."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from poker10_ref._specification import languages
from poker10_ref._strings import language_of

if TYPE_CHECKING:
    from poker10_ref.text import Words


@cache
def words_in(lang: str) -> "Words":
    """The words of a language. Commands for programmers get here only on an error or for help."""
    from poker10_ref.text import Words

    return Words(lang)


def known(locale: str) -> str | None:
    """``fr`` for ``fr_CA.UTF-8``; ``None`` if there is no catalogue for it."""
    return language_of(locale) if language_of(locale) in languages() else None


def of_environment() -> str:
    """As gettext has it: ``LANGUAGE`` lists the wishes, unless the locale is C."""
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, variables), None) or _of_system()
    wishes = locale if locale in ("C", "POSIX") else os.environ.get("LANGUAGE") or locale
    wished = (language_of(wish) for wish in wishes.split(":"))
    return (
        known(next((code for code in wished if code in ("c", "posix", *languages())), "")) or "en"
    )


def _of_system() -> str:
    """Windows keeps the language of its menus out of the environment."""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def of_flag(typed: Sequence[str]) -> str | None:
    """The last ``--lang``. It is needed before the parser, whose help and errors follow it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    return known(parser.parse_known_args(typed)[0].lang or "")
