"""The kit fails each wrong engine, and names the broken rule first.

To be quick, each runs only the cases of its rule. With ``POKER10_PROFILE=long`` it gets the
default run, in which every other rule is a rival.
"""

import os
import tomllib
from pathlib import Path

import pytest

from poker10_ref import _specification as specification
from tests.conformance.kit import conform, patched_port

ENGINES = tomllib.loads(Path(__file__).with_name("wrong_engines.toml").read_text("utf-8"))
WHOLE = os.environ.get("POKER10_PROFILE") == "long"


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "name"), [(r, name) for r in ENGINES for name in ENGINES[r]])
def test_it_is_caught_and_blamed(tmp_path, rule, name):
    command = patched_port(tmp_path, *ENGINES[rule][name])
    result = conform(tmp_path, command, *([] if WHOLE else ["--rule", rule]))
    assert (result.returncode, result.report["verdict"]) == (1, "nonconformant")
    assert result.report["suspects"][:1] == [rule]


def test_each_rule_has_two():
    assert list(ENGINES) == list(specification.rules())
    assert min(map(len, ENGINES.values())) >= 2
