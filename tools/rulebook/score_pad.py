"""The score pad."""

from collections.abc import Iterator

from tools.rulebook.language import Language


def pad(say: Language) -> Iterator[str]:
    """The place that the script fills."""
    yield '<div id="pad"></div>'
