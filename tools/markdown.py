"""Markdown tables, for the rulebook and the benchmarks."""

from collections.abc import Iterable, Sequence


def table(head: Sequence[str], rows: Iterable[Sequence[str]], figures: int = 0) -> str:
    """A table whose last ``figures`` columns are aligned to the right."""
    ruler = ["---"] * (len(head) - figures) + ["--:"] * figures
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ruler, *rows))
