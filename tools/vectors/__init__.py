"""The design of the vectors. ``python -m tools.vectors`` rewrites them."""

from poker10_ref.conformance.cases import dump
from tools.vectors import duels, ranking, refusals, scoring, spec_examples


def vector_files() -> dict[str, bytes]:
    """Each vector file's name and content."""
    modules = {
        "examples": spec_examples,
        "ranking": ranking,
        "duels": duels,
        "refusals": refusals,
        "scoring": scoring,
    }
    return {
        f"{name}.jsonl": dump(script.case() for script in module.scripts())
        for name, module in modules.items()
    }
