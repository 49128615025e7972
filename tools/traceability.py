"""The chain from each original sentence to its rule, code, tests and vectors.

``python -m tools.traceability`` lists the gaps. The rulebook's evidence table is made from the
same data.
"""

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref._specification import Entry
from poker10_ref.conformance import cases
from tools.layout import CORE_FILES, ROOT

KINDS: Final = {"proofs": "proved", "exhaustive": "enumerated", "properties": "sampled"}
"""The kind of evidence that each folder of ``tests/`` gives. Any other test is an example.

Among the proofs, a test that is no lemma is an enumeration that the lemmas rest on.
"""

_CITATION: Final = re.compile(r"((?::rule:`[^`]+`(?:\s+and\s+)?)+)(?:\s*\(([^)]*)\))?")
_ROLE: Final = re.compile(r"(?::rule:|\{rule\})`([^`<…]+)`")
_LOCATOR: Final = re.compile(r"§\d+\.\d+")
_RULE_ID: Final = re.compile(r'"((?:setup|duel|secret|rank|score|end)\.[a-z-]+)"')


@dataclass(frozen=True)
class Home:
    """A function or class of the core whose docstring cites a rule."""

    rule: str
    file: str
    name: str
    line: int
    """Its first, which may be a decorator's."""
    locators: frozenset[str]
    """Those cited with this rule, and with any other that shares the same brackets."""
    shared_with: tuple[str, ...]


@dataclass(frozen=True)
class Check:
    """A test marked with rule ids."""

    file: str
    name: str
    kind: str
    rules: tuple[str, ...]
    claim: str
    """Its docstring, whose first paragraph is its claim."""


@dataclass
class Trace:
    """Everything that cites, or is cited."""

    sentences: dict[str, Entry]
    rules: dict[str, Entry]
    rulings: dict[str, Entry]
    house_rules: dict[str, Entry]
    homes: list[Home]
    checks: list[Check]
    vectors: Counter[str]
    """How many cases test each rule."""
    mentions: set[tuple[str, str]]
    """Each file, with each rule id or locator that it names."""


def _files(*patterns: str) -> dict[str, str]:
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}


def _homes() -> Iterator[Home]:
    for file, source in _files(*CORE_FILES).items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                line = min(part.lineno for part in (node, *node.decorator_list))
                for roles, brackets in _CITATION.findall(ast.get_docstring(node) or ""):
                    rules, locators = _ROLE.findall(roles), frozenset(_LOCATOR.findall(brackets))
                    for rule in rules:
                        yield Home(rule, file, node.name, line, locators, tuple(rules))


def _checks() -> Iterator[Check]:
    for file, source in _files("tests/**/test_*.py").items():
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                rules = tuple(
                    ast.literal_eval(argument)
                    for mark in node.decorator_list
                    if isinstance(mark, ast.Call) and ast.unparse(mark.func) == "pytest.mark.rule"
                    for argument in mark.args
                )
                claim = ast.get_docstring(node) or ""
                kind = KINDS.get(Path(file).parent.name, "example")
                if kind == "proved" and "@proof(" not in ast.unparse(node):
                    kind = "enumerated"
                if rules:
                    yield Check(file, node.name, kind, rules, claim)


def _mentions() -> Iterator[tuple[str, str]]:
    texts = _files("poker10_ref/**/*.py", "spec/*.toml", "spec/*.md", "docs/**/*.md", "*.md")
    for file, text in texts.items():
        refusals = _RULE_ID.findall(text) if file.startswith("poker10_ref/_") else []
        yield from ((file, id) for id in (*_ROLE.findall(text), *_LOCATOR.findall(text), *refusals))


def gather() -> Trace:
    """Read the checkout."""
    return Trace(
        specification.sentences(),
        specification.rules(),
        specification.rulings(),
        specification.house_rules(),
        list(_homes()),
        list(_checks()),
        Counter(rule for case in cases.shipped() for rule in case.rules),
        set(_mentions()),
    )


def gaps(trace: Trace) -> list[str]:
    """Each missing link, and each citation of something that does not exist."""
    return [*_missing(trace), *_dangling(trace)]


def _missing(trace: Trace) -> Iterator[str]:
    for key, wanted in (("source", trace.sentences), ("rulings", trace.rulings)):
        cited = {id for rule in trace.rules.values() for id in rule[key]}
        yield from (f"no rule cites {id}" for id in wanted if id not in cited)
    for id in trace.rules:
        homes = [home for home in trace.homes if home.rule == id]
        if len(homes) != 1:
            yield f"{id} has {len(homes)} docstrings in the core, not one"
        for home in homes:
            shared = (trace.rules[other] for other in home.shared_with if other in trace.rules)
            if home.locators != {locator for rule in shared for locator in rule["source"]}:
                yield f"{id}: the locators of {home.name} are not those of the specification"
        kinds = {check.kind for check in trace.checks if id in check.rules}
        if "proved" not in kinds:
            yield f"{id} has no lemma"
        if not kinds - {"proved"}:
            yield f"{id} has no test marked with it"
        if not trace.rules[id]["source"]:
            yield f"{id} cites no sentence of the original"
        if not trace.vectors[id]:
            yield f"{id} has no vector"
    for check in trace.checks:
        if check.kind != "example" and not check.claim:
            yield f"{check.name} has no docstring for the evidence table"


def _dangling(trace: Trace) -> Iterator[str]:
    cited = [*sorted(trace.mentions), *(("a vector", id) for id in trace.vectors)]
    cited += [(check.name, id) for check in trace.checks for id in check.rules]
    cited += [(id, at) for id, rule in trace.rules.items() for at in rule["source"]]
    cited += [(name, house["rule"]) for name, house in trace.house_rules.items()]
    rulings = [(id, ruling) for id, rule in trace.rules.items() for ruling in rule["rulings"]]
    rulings += [(name, house["ruling"]) for name, house in trace.house_rules.items()]
    for citations, known in ((cited, trace.rules | trace.sentences), (rulings, trace.rulings)):
        yield from (
            f"{by} cites {id}, which does not exist" for by, id in citations if id not in known
        )


if __name__ == "__main__":
    sys.exit("\n".join(gaps(gather())) or None)
