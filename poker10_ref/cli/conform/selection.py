"""Which cases ``poker10 conform`` runs."""

import argparse
from pathlib import Path

from poker10_ref import _specification as specification
from poker10_ref._json.shapes import quote
from poker10_ref.cli.failure import Failure, about
from poker10_ref.conformance import cases
from poker10_ref.conformance.cases import Case, kit
from poker10_ref.conformance.cases.generated.long import LONGEST


def available(vectors: str | None) -> list[Case]:
    """The kit's cases, or those of a file or a folder; the long ones last."""
    if vectors is None:
        return kit.every_case()
    found: dict[str, Case] = {}
    given = Path(vectors)
    for path in sorted(given.rglob("*.jsonl")) if given.is_dir() else [given]:
        with about(str(path)):
            for case in cases.load(path):
                if found.setdefault(case.id, case) is not case:
                    raise Failure(f"{path}: there are two cases called {quote(case.id)}")
    return sorted(found.values(), key=lambda case: case.is_long)


def selected(among: list[Case], arguments: argparse.Namespace) -> list[Case]:
    """Those that ``--case`` and ``--rule`` leave. A rule alone does not bring the longest game."""
    rules = specification.rules()
    for rule in arguments.rule:
        if rule not in rules:
            raise Failure(f"unknown rule {quote(rule)}: expected {', '.join(rules)}")
    for pattern in arguments.case:
        if not any(case.matches(pattern) for case in among):
            raise Failure(f"no case matches {quote(pattern)}: --list shows their ids")
    chosen = [
        case
        for case in among
        if any(map(case.matches, arguments.case)) or not arguments.case
        if arguments.case or not arguments.rule or case.id != LONGEST
        if not arguments.rule or set(arguments.rule) & set(case.rules)
    ]
    if not chosen:
        raise Failure("no case is selected")
    return chosen
