"""The default run catches each wrong engine, and names the right rule first for nine in ten."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

from poker10_ref import _specification as specification
from tests.conformance.kit import conform, patched_port

ENGINES = tomllib.loads(Path(__file__).with_name("wrong_engines.toml").read_text("utf-8"))["engine"]


@pytest.mark.parametrize("engine", ENGINES, ids=lambda engine: engine["name"])
def test_it_is_caught_and_blamed(tmp_path, engine):
    result = conform(tmp_path, patched_port(tmp_path, engine["old"], engine["new"]))
    assert (result.returncode, result.report["verdict"]) == (1, "nonconformant")
    assert result.report["suspects"][0] == engine.get("blamed", engine["rule"])


def test_each_rule_has_two_and_few_are_blamed_on_another():
    counts = Counter(engine["rule"] for engine in ENGINES)
    assert set(counts) == set(specification.rules()) and min(counts.values()) >= 2
    assert sum("blamed" in engine for engine in ENGINES) <= len(ENGINES) / 10
