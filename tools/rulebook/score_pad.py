"""The score pad, whose code is in ``web/``."""

from collections.abc import Iterator

from tools.rulebook import scripts
from tools.rulebook.language import Language


def pad(say: Language) -> Iterator[str]:
    """Where the score is kept."""
    tables = "setup store pad seating site table link stop".split()
    yield (
        f'<div id="pad"><noscript><p>{say("pad.no_script")}</p></noscript></div>'
        + scripts.style("web/settings.css", "web/seating.css", "web/score-pad.css")
        + scripts.page(say, "web/score-pad.mjs", *tables)
    )
