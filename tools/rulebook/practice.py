"""The practice table, whose code is in ``web/``."""

from collections.abc import Iterator

from tools.rulebook import scripts
from tools.rulebook.language import Language


def library(say: Language) -> str:
    """The address of a script that gives a page ``Poker10.compare`` and ``Poker10.words``."""
    return scripts.script(say, "web/library.mjs")


def table(say: Language) -> Iterator[str]:
    """Where the game is played."""
    styles = "".join(scripts.style(f"web/{name}.css") for name in ("settings", "table", "practice"))
    tables = "practice table picture rule strategy link stop".split()
    yield (
        f'<div id="practice-table"><noscript><p>{say("practice.no_script")}</p></noscript></div>'
        f"{styles}{scripts.page(say, 'web/practice.mjs', *tables)}"
    )
