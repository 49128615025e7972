"""Mutation testing of the rules core: ``python -m tools.mutants [MODULE...]``.

Cosmic Ray mutates each module in a copy of the checkout. Every mutant must fail a unit test, or be
listed in ``tests/equivalent_mutants.toml``, where every entry must still be needed. A time-out is
not counted as a kill.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, NamedTuple

from tools.layout import CORE, ROOT

_TESTS: Final = "engine scoring ranking values spec api formats dealing".split()


class Mutant(NamedTuple):
    """A changed line, and what the tests made of it."""

    line: str
    outcome: str


def _mutate(module: str) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
        environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

        def cosmic_ray(*words: str) -> str:
            command = [sys.executable, "-m", "cosmic_ray.cli", *words]
            return subprocess.check_output(command, cwd=copy, env=environment, text=True)

        own_first = sorted(_TESTS, key=lambda name: name != module)
        files = [f"tests/test_{name}.py" for name in own_first]
        tests = [sys.executable, "-m", "pytest", "-xq", "--tb=no", "--assert=plain", *files]
        # Most mutants of an annotation or a table fail on import, which is far quicker to try.
        load = f"import poker10_ref, subprocess, sys; sys.exit(subprocess.call({tests!r}))"
        command = [sys.executable, "-B", "-c", load]
        subprocess.run(command, cwd=copy, env=environment, check=True, capture_output=True)
        (copy / "mutants.toml").write_text(
            f'[cosmic-ray]\nmodule-path = "poker10_ref/{module}.py"\ntimeout = 45.0\n'
            f"test-command = {json.dumps(shlex.join(command))}\n"
            '[cosmic-ray.distributor]\nname = "local"\n'
        )
        for cached in copy.glob(f"poker10_ref/__pycache__/{module}.*"):
            cached.unlink()  # Python could take it for the compiled form of a mutant.
        environment["PYTHONDONTWRITEBYTECODE"] = "1"
        cosmic_ray("init", "mutants.toml", "mutants.sqlite")
        cosmic_ray("exec", "mutants.toml", "mutants.sqlite")
        results = [json.loads(row)[1] for row in cosmic_ray("dump", "mutants.sqlite").splitlines()]
    mutants = [
        Mutant(
            _changed_line(result["diff"]),
            "timed out" if result["output"] == "timeout" else result["test_outcome"],
        )
        for result in results
    ]
    alive = {mutant.line for mutant in mutants if mutant.outcome != "killed"}
    groups = tomllib.loads((ROOT / "tests" / "equivalent_mutants.toml").read_text("utf-8"))
    listed = {line for kind in groups.values() for group in kind for line in group.get(module, ())}
    report = [f"Not killed: {line}" for line in sorted(alive - listed)]
    report += [f"Listed, but gone: {line}" for line in sorted(listed - alive)]
    outcomes = Counter(mutant.outcome for mutant in mutants)
    print(f"{module}: {dict(outcomes)}", *report, sep="\n  ", flush=True)
    return outcomes + Counter(unexplained=len(report))


def _changed_line(diff: str) -> str:
    """The new line; for a removal, the line removed and the line after it."""
    rows = diff[diff.index("\n@@") :].splitlines()[2:]
    added = [row[1:].strip() for row in rows if row.startswith("+") and row[1:].strip()]
    at = next(number for number, row in enumerate(rows) if row.startswith("-"))
    return " ".join(added) or f"no {rows[at][1:].strip()} on {rows[at + 1][1:].strip()}"


def main(modules: list[str]) -> int:
    """1 if a mutant is neither killed nor listed, or if a listed one is gone."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = sum(pool.map(_mutate, modules), Counter[str]())
    print(f"In all: {dict(outcomes)}")
    return int(outcomes["unexplained"] > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or CORE))
