"""The kit fails each wrong engine, and names the broken rule first.

To be quick, it tries a sample, each on the cases of its own rule. With ``POKER10_PROFILE=long``
every engine gets the default run.
"""

import os
import tomllib
from pathlib import Path

import pytest

from poker10_ref import _specification as specification
from tests.conformance.kit import conform, patched, patched_port
from tests.helpers import ROOT

ENGINES = tomllib.loads(Path(__file__).with_name("wrong_engines.toml").read_text("utf-8"))
WHOLE = os.environ.get("POKER10_PROFILE") == "long"
KINDS = {
    "compare-changes-the-ranking-unseen",
    "refused-settings-change-the-ranking-unseen",
    "cards-stay-revealed-in-the-next-duel",
    "exposed-cards-left-over",
    "refused-lay-leaves-its-face-up-card",
    "seat-in-16-bits",
    "score-overflows-with-a-panic",
    "stake-is-checked-once-multiplied-in-32-bits",
    "random-order-but-for-an-ace-in-the-centre",
    "opponents-are-listed-weakest-first",
    "choices-are-listed-by-the-face-down-cards",
    "ace-is-high-in-low-showdowns",
    "showdown-ignores-low-order",
    "net-count",
    "counts-are-cached-whatever-the-house-rules",
    "cards-are-packed-in-base-8",
    "card-is-matched-by-its-rank-alone",
    "card-is-set-aside-by-its-rank-alone",
    "stop-is-taken-for-a-tie",
    "base-is-judged-on-its-whole-hand",
    "defender-is-judged-without-the-centre",
    "winners-are-listed-from-the-first-base",
    "leaders-level-above-127-do-not-share",
}
"""The sample. A rule that has none of them sends its first engine."""
TRIED = [
    (rule, name)
    for rule in ENGINES
    for place, name in enumerate(ENGINES[rule])
    if WHOLE or name in KINDS or (place == 0 and KINDS.isdisjoint(ENGINES[rule]))
]


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "name"), TRIED)
def test_it_is_caught_and_blamed(tmp_path, rule, name):
    command = patched_port(tmp_path, *ENGINES[rule][name])
    result = conform(tmp_path, command, *([] if WHOLE else ["--rule", rule]))
    assert (result.returncode, result.report["verdict"]) == (1, "nonconformant")
    assert result.report["suspects"][:1] == [rule]
    assert all(result.report["rules"][other]["failed"] for other in result.report["suspects"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "name", "cases"),
    [
        ("end.stop", "stop-shows-the-hidden-cards", "game/end/stop"),
        ("duel.deal", "cards-stay-revealed-in-the-next-duel", "game/apart/next-duel"),
    ],
)
def test_a_secret_given_away_is_named_after_its_cause(tmp_path, rule, name, cases):
    result = conform(tmp_path, patched_port(tmp_path, *ENGINES[rule][name]), "--case", cases)
    assert result.report["suspects"] == [rule, "secret.centre"]


@pytest.mark.slow
def test_a_few_cases_that_fit_another_house_rule_are_no_reading(tmp_path):
    command = patched_port(tmp_path, *ENGINES["rank.ace"]["ace-is-high-in-low-showdowns"])
    report = conform(tmp_path, command, "--case", "game/table", "--case", "ranking/reading").report
    assert report["failed"] and not report["readings"]


def test_each_rule_has_two():
    assert list(ENGINES) == list(specification.rules())
    assert min(map(len, ENGINES.values())) >= 2
    assert {name for engines in ENGINES.values() for name in engines} >= KINDS


def test_every_edit_still_fits_the_port():
    for engines in ENGINES.values():
        for edits in engines.values():
            assert patched(*edits) != patched()


@pytest.mark.skipif(WHOLE, reason="the guide counts the sample")
def test_the_guide_says_how_many_there_are_and_how_many_are_run():
    guide = " ".join((ROOT / "docs" / "porting.md").read_text("utf-8").split())
    assert f"holds {sum(map(len, ENGINES.values()))} wrong engines" in guide
    assert f"only a sample of {len(TRIED)}," in guide
