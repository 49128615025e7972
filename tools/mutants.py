"""Mutation testing of the core: ``python -m tools.mutants [MODULE...]``, such as ``_rules.duel``.

Cosmic Ray makes the mutants. Each must fail a unit test, or be listed in
``tests/equivalent_mutants.toml``, where every entry must still be needed. A time-out is not counted
as a kill. Each mutant runs in a forked process, so no file changes. It needs POSIX.
"""

import difflib
import importlib
import os
import signal
import sys
import tomllib
import warnings
from collections import Counter
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from typing import Final
from unittest.mock import patch

import pytest

from tools.layout import ROOT, RULES

_CORE: Final = [
    *(f"_rules.{name}" for name in RULES),
    *(f"_engine.{name}" for name in "door state views refusals comparing standings".split()),
    *(f"_values.{name}" for name in "actions cards checks errors options results".split()),
]
_TESTS: Final = (
    "scoring ranking values state engine refusals errors spec released dealing formats api".split()
)
_SECONDS: Final = 60


def _path(module: str) -> Path:
    return ROOT.joinpath("poker10_ref", *module.split(".")).with_suffix(".py")


def _mutants(source: str) -> Iterator[str]:
    plugins, mutating = (
        importlib.import_module(f"cosmic_ray.{n}") for n in ("plugins", "mutating")
    )
    for kind in map(plugins.get_operator, plugins.operator_names()):
        if not kind.arguments():
            for occurrence in count():
                if (mutant := mutating.mutate_code(source, kind(), occurrence)) is None:
                    break
                yield mutant


def _passes(module: str, source: str) -> bool:
    """Whether the unit tests pass with this source in place of the module's."""
    path, plain = str(_path(module)), SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> object:
        return compile(source, path, "exec") if loader.path == path else plain(loader, name)

    with patch.object(SourceFileLoader, "get_code", get_code):
        importlib.import_module("poker10_ref")  # Most mutants of an annotation fail here.
        own_first = sorted(_TESTS, key=lambda name: not module.endswith(name))
        files = [f"tests/test_{name}.py" for name in own_first]
        options = ["-xq", "--tb=no", "--assert=plain", "--noconftest", "-p", "no:cacheprovider"]
        return all(pytest.main([*options, file]) == 0 for file in files)


def _outcome(module: str, source: str) -> str:
    if (child := os.fork()) == 0:
        passed = False
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            signal.setitimer(signal.ITIMER_PROF, _SECONDS)  # Of CPU time, and then it is ended.
            passed = _passes(module, source)
        finally:
            os._exit(int(not passed))
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return {0: "survived", 1: "killed"}.get(status, "timed out")


def _changed_line(source: str, mutant: str) -> str:
    """The new line; for a removal, the line removed and the line after it."""
    before, after = ([*filter(str.strip, text.splitlines())] for text in (source, mutant))
    rows = [*difflib.unified_diff(before, after)][3:]
    added = [row[1:].strip() for row in rows if row.startswith("+")]
    at = next(number for number, row in enumerate(rows) if row.startswith("-"))
    return " ".join(added) or f"no {rows[at][1:].strip()} on {rows[at + 1][1:].strip()}"


def _mutate(module: str) -> Counter[str]:
    source = _path(module).read_text(encoding="utf-8")
    mutants = list(_mutants(source))
    with get_context("fork").Pool() as pool:
        unchanged, *outcomes = pool.starmap(_outcome, [(module, m) for m in (source, *mutants)], 1)
    if unchanged != "survived":
        sys.exit("The unit tests fail without any mutant.")
    results = zip(mutants, outcomes, strict=True)
    alive = {_changed_line(source, mutant) for mutant, outcome in results if outcome != "killed"}
    groups = tomllib.loads((ROOT / "tests" / "equivalent_mutants.toml").read_text("utf-8"))
    listed = {line for kind in groups.values() for group in kind for line in group.get(module, ())}
    report = [f"Not killed: {line}" for line in sorted(alive - listed)]
    report += [f"Listed, but gone: {line}" for line in sorted(listed - alive)]
    print(f"{module}: {dict(Counter(outcomes))}", *report, sep="\n  ", flush=True)
    return Counter(outcomes) + Counter(unexplained=len(report))


def main(modules: list[str]) -> int:
    """1 if a mutant is neither killed nor listed, or if a listed one is gone."""
    os.chdir(ROOT)
    warnings.simplefilter("ignore", SyntaxWarning)  # Many mutants put `is` beside a literal.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    outcomes = sum(map(_mutate, modules), Counter[str]())
    print(f"In all: {dict(outcomes)}")
    return int(outcomes["unexplained"] > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or _CORE))
