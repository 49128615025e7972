"""The design of the stored vectors and sample records. ``python -m tools.vectors`` writes them."""

import hashlib

from poker10_ref.conformance.cases import dump, generated
from poker10_ref.conformance.cases.kit import GENERATED_SUMS
from tools.vectors import (
    duels,
    ranking,
    records,
    refusals,
    samples,
    schemas,
    scoring,
    spec_examples,
)


def spec_files() -> dict[str, bytes]:
    """Each file of ``spec/`` that is written by this tool, and its content."""
    modules = {
        "examples": spec_examples,
        "ranking": ranking,
        "duels": duels,
        "refusals": refusals,
        "scoring": scoring,
        "records": records,
    }
    vectors = {
        f"vectors/{name}.jsonl": dump(script.case() for script in module.scripts())
        for name, module in modules.items()
    }
    sums = (
        f"{hashlib.sha256(dump(cases)).hexdigest()}  {name}\n"
        for name, cases in generated.files().items()
    )
    return (
        vectors | samples.files() | schemas.files() | {GENERATED_SUMS.name: "".join(sums).encode()}
    )
