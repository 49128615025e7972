"""Which language to speak."""

import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from poker10_ref._specification import languages

if TYPE_CHECKING:
    from poker10_ref.text import Words


@cache
def words_in(lang: str) -> "Words":
    """The words of a language. Commands for programmers get here only on an error or for help."""
    from poker10_ref.text import Words

    return Words(lang)


def known(locale: str) -> str | None:
    """``fr`` for ``fr_CA.UTF-8``; ``None`` if there is no catalogue for it."""
    code = re.split("[-_.@]", locale.strip().lower())[0]
    return code if code in languages() else None


def of_environment() -> str:
    """As gettext has it: ``LANGUAGE`` lists the wishes, unless the locale is C."""
    variables = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, variables), None) or _of_system()
    wishes = locale if locale in ("C", "POSIX") else os.environ.get("LANGUAGE") or locale
    for wish in wishes.split(":"):
        if wish.partition(".")[0] in ("C", "POSIX"):
            break
        if lang := known(wish):
            return lang
    return "en"


def _of_system() -> str:
    """Windows keeps the language of its menus out of the environment."""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def of_flag(typed: Sequence[str]) -> str | None:
    """The last ``--lang``. It is needed before the parser, whose help and errors follow it."""
    lang = None
    for word, following in zip(typed, [*typed[1:], ""], strict=False):
        flag, equals, value = word.partition("=")
        if word == "--":
            break
        if flag == "--lang":
            lang = known(value if equals else following) or lang
    return lang
