"""The practice table, whose code is in ``web/``."""

import json
from collections.abc import Iterator

from poker10_ref import _specification
from tools.rulebook import scripts
from tools.rulebook.language import Language


def table(say: Language) -> Iterator[str]:
    """Where the game is played."""
    tables = "setup store practice table picture rule strategy link stop".split()
    changes = json.dumps({name: one["rule"] for name, one in _specification.house_rules().items()})
    yield (
        f"<div id=\"practice-table\" data-changes='{changes}'>"
        f"<noscript><p>{say('practice.no_script')}</p></noscript></div>"
        + scripts.style("web/settings.css", "web/table.css", "web/practice.css")
        + scripts.page(say, "web/practice.mjs", *tables)
    )
