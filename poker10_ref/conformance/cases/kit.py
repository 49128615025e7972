"""The cases that a run can choose from, and what identifies them."""

import hashlib
from collections.abc import Iterable
from typing import Final

from poker10_ref import __version__
from poker10_ref import _specification as specification
from poker10_ref.conformance import cases
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, generated

GENERATED_SUMS: Final = specification.FOLDER / "generated.sha256"
"""It stands for the cases that are written at run time, so that a hash need not write them."""


def every_case() -> list[Case]:
    """The stored cases, then those written at run time."""
    return [*cases.shipped(), *generated.cases()]


def identity(own: Iterable[Case] | None = None) -> Json:
    """The kit's version and a hash of its cases, or of someone's own."""
    content = cases.stored() + GENERATED_SUMS.read_bytes() if own is None else cases.dump(own)
    return {"version": __version__, "hash": hashlib.sha256(content).hexdigest()[:16]}
