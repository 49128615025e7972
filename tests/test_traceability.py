"""No gap between the original, the specification, the code, the tests and the vectors."""

import copy
from dataclasses import replace

import pytest

from tools.traceability import gaps, gather

TRACE = gather()


def test_there_is_no_gap():
    assert (len(TRACE.sentences), len(TRACE.rules), len(TRACE.homes)) == (36, 25, 25)
    assert gaps(TRACE) == []


def untested(trace):
    trace.checks = [check for check in trace.checks if "end.stop" not in check.rules]


def test_each_rule_without_a_lemma_is_named():
    others = [check for check in TRACE.checks if check.kind != "proved"]
    assert gaps(replace(TRACE, checks=others)) == [f"{id} has no lemma" for id in TRACE.rules]


def miscited(trace):
    trace.homes[0] = replace(trace.homes[0], locators=trace.homes[0].locators | {"§3.13"})


@pytest.mark.parametrize(
    ("spoil", "gap"),
    [
        (lambda trace: trace.rules["end.pot"]["source"].pop(), "no rule cites §3.13"),
        (lambda trace: trace.rules["duel.deal"]["rulings"].clear(), "no rule cites deck"),
        (lambda trace: trace.homes.pop(), "has 0 docstrings"),
        (lambda trace: trace.homes.append(trace.homes[0]), "has 2 docstrings"),
        (miscited, "are not those of the specification"),
        (untested, "end.stop has no test"),
        (lambda trace: trace.rules["end.stop"]["source"].clear(), "end.stop cites no sentence"),
        (lambda trace: trace.vectors.pop("rank.ace"), "rank.ace has no vector"),
        (lambda trace: trace.vectors.update(["rank.suit"]), "a vector cites rank.suit"),
        (lambda trace: trace.sentences.pop("§2.7"), "poker10_ref/_rules/ranking.py cites §2.7"),
        (
            lambda trace: trace.rules.pop("duel.order"),
            "poker10_ref/_rules/game.py cites duel.order",
        ),
        (lambda trace: trace.rules.pop("score.tie"), "test_every_reachable_standing cites"),
        (lambda trace: trace.rulings.pop("card-order"), "low_order cites card-order"),
    ],
)
def test_a_planted_gap_is_found(spoil, gap):
    trace = copy.deepcopy(TRACE)
    spoil(trace)
    assert gap in "\n".join(gaps(trace))
