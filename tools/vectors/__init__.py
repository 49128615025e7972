"""The design of the stored vectors and sample records. ``python -m tools.vectors`` writes them."""

import hashlib
import json

from poker10_ref.conformance.cases import dump, generated
from poker10_ref.conformance.cases.kit import GENERATED_SUMS
from poker10_ref.conformance.diagnosis.records import EXPLANATIONS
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
    saved_games = records.scripts()
    scripts = {
        "examples": spec_examples.scripts(),
        "ranking": ranking.scripts(),
        "duels": duels.scripts(),
        "refusals": refusals.scripts(),
        "scoring": scoring.scripts(),
        "records": saved_games,
    }
    files = {f"vectors/{name}.jsonl": dump(s.case() for s in scripts[name]) for name in scripts}
    explained = (f'"{s.id}": {json.dumps(s.explanation)}' for s in saved_games if s.explanation)
    files[EXPLANATIONS.name] = b"{\n%s\n}\n" % ",\n".join(explained).encode()
    files[GENERATED_SUMS.name] = "".join(
        f"{hashlib.sha256(dump(cases)).hexdigest()}  {name}\n"
        for name, cases in generated.files().items()
    ).encode()
    return files | samples.files() | schemas.files()
