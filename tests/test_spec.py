"""The specification's examples, and its index of the original."""

import hashlib
import os
import re
import subprocess
from functools import reduce
from pathlib import Path

import pytest

from poker10_ref import _specification as specification
from poker10_ref import compare, view, wire
from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.conformance.examples import from_toml, played_actions
from tests import model
from tests.helpers import ROOT
from tools import original
from tools.rulebook import played

RULES, RULINGS = specification.rules(), specification.rulings()
EXAMPLES = {
    f"{id}/{number}": example
    for id, rule in RULES.items()
    for number, example in enumerate(rule["example"], 1)
} | {f"ruling/{id}": ruling["example"] for id, ruling in RULINGS.items()}
needs_original = pytest.mark.skipif(
    not os.environ.get("POKER10_SOURCE"), reason="POKER10_SOURCE names no copy of the original"
)


def result(example, house_rules):
    if "compare" in example:
        verdict = compare(*played.sides(example), wire.read_house_rules(house_rules))
        return {"winner": verdict.winner, "decided_by": verdict.decided_by}
    states, refused = played.play(example, house_rules)
    game = example.get("play") or example["score"]
    if refused:
        assert max(len(states), 1) == max(len(played_actions(game)), 1)  # Only the last is refused.
        return {"refused": refused}
    return wire.encode(view(states[-1], from_toml(game.get("seat"))))


def check(example, expect, house_rules):
    got = result(example, house_rules)
    assert expect
    for path, value in expect.items():
        key = path.rpartition(".")[2]
        found = reduce(dict.get, path.split("."), got) if "." in path else got[path]
        assert model.canonical(found, key) == model.canonical(from_toml(value), key), path


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    example = EXAMPLES[name]
    check(example, example["expect"], {})
    if "house_rule" in example:
        assert example["expect_otherwise"] != example["expect"]
        check(example, example["expect_otherwise"], played.other_reading(example))


@pytest.mark.parametrize("ten", HOUSE_RULE_VALUES["ten"])
@pytest.mark.parametrize("low_order", HOUSE_RULE_VALUES["low_order"])
def test_the_originals_three_examples_hold_under_every_house_rule(ten, low_order):
    originals = [example for example in EXAMPLES.values() if "source" in example]
    assert [example["source"] for example in originals] == ["§2.6", "§2.7", "§2.8"]
    for example in originals:
        check(example, example["expect"], {"ten": ten, "low_order": low_order})


def test_it_has_the_permanent_ids():
    assert " ".join(RULES) == (
        "setup.players duel.deal duel.declare duel.expose duel.challenge duel.lay duel.defend "
        "duel.showdown duel.order secret.centre secret.hands secret.face-down rank.ace rank.count "
        "rank.cards rank.tie score.streak score.lone-win score.loss score.defender score.tie "
        "end.target end.pot end.stop end.winners"
    )
    assert " ".join(RULINGS) == (
        "deck first-base public-mode expose-order shown-cards ten card-order ranks-only tie "
        "scoring credit-time next-base defender-wins last-coins early-stop shared-win"
    )


def test_the_engine_has_the_house_rules_of_the_specification():
    specified = {name: tuple(rule["values"]) for name, rule in specification.house_rules().items()}
    assert specified == HOUSE_RULE_VALUES


@needs_original
def test_the_index_fits_the_original():
    path, index = Path(os.environ["POKER10_SOURCE"]), specification.sentences()
    found = {at: original.fingerprint(text) for at, text in original.sentences(path).items()}
    assert found == {at: entry["fingerprint"] for at, entry in index.items()}
    assert len(found) == 36


@needs_original
def test_the_original_is_found_however_it_was_saved(tmp_path):
    path, copy = Path(os.environ["POKER10_SOURCE"]), tmp_path / "copy.txt"
    text = path.read_text(encoding="utf-8")
    assert (
        hashlib.sha256(text.encode()).hexdigest()
        == specification.document("source-index")["sha256"]
    )
    copy.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert original.sentences(copy) == original.sentences(path)


@needs_original
def test_no_file_copies_the_original():
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return set(zip(*(words[start:] for start in range(8)), strict=False))

    theirs = runs(Path(os.environ["POKER10_SOURCE"]).read_text(encoding="utf-8"))
    listed = subprocess.run(
        ["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True
    )
    for name in listed.stdout.splitlines():
        if not name.endswith((".png", ".jsonl")):
            assert not theirs & runs((ROOT / name).read_text(encoding="utf-8")), name
