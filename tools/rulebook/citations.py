"""Permanent anchors, and the original's sentences where a copy of it is at hand."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sphinx.errors import ConfigError

from poker10_ref import _specification as specification
from tools import original
from tools.rulebook.language import Language


def anchor(kind: str, id: str) -> str:
    """``rule-rank-count`` for the rule ``rank.count``; ``source-2-5`` for the locator ``§2.5``."""
    return f"{kind}-{re.sub('[._]', '-', id.lstrip('§'))}"


def heading(level: int, kind: str, id: str, title: str) -> str:
    """A heading under its permanent anchor."""
    return f"({anchor(kind, id)})=\n{'#' * level} {title}"


def ref(kind: str, id: str, text: str = "") -> str:
    """A link to a permanent anchor. Without a text, it shows the heading."""
    return f"{{ref}}`{text} <{anchor(kind, id)}>`" if text else f"{{ref}}`{anchor(kind, id)}`"


def folded(summary: str, *body: str) -> Iterator[str]:
    """Blocks that stay out of sight until the reader opens them."""
    yield from (f'<details class="more"><summary>{summary}</summary>', *body, "</details>")


@cache
def originals() -> dict[str, str]:
    """The sentences of the copy that ``POKER10_SOURCE`` names; none if it names none."""
    if not (name := os.environ.get("POKER10_SOURCE")):
        return {}
    try:
        found = original.sentences(Path(name))
    except (OSError, ValueError) as error:
        raise ConfigError(f"POKER10_SOURCE cannot be read: {error}") from None
    for locator, entry in specification.sentences().items():
        if original.fingerprint(found.get(locator, "")) != entry["fingerprint"]:
            raise ConfigError(f"POKER10_SOURCE is another text: {locator} is missing or differs")
    return found


def gist(say: Language, locator: str) -> str:
    """What a sentence says, as inline MyST, then the sentence itself if it is at hand."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", originals().get(locator, ""))
    quote = escaped and f' <q class="original" lang="fr">{escaped}</q>'
    return f"{say.phrases('sentence')[locator]['gist']}{quote}"
