"""The specification's examples, and its index of the original."""

import hashlib
import os
import re
import subprocess
from pathlib import Path

import pytest

from poker10_ref import HOUSE_RULES, FormatError
from poker10_ref import _specification as specification
from tests import model
from tests.helpers import ROOT
from tools import examples, original

RULES, RULINGS = specification.rules(), specification.rulings()
EXAMPLES = examples.examples()
needs_original = pytest.mark.skipif(
    not os.environ.get("POKER10_SOURCE"), reason="POKER10_SOURCE names no copy of the original"
)


def check(example, **options):
    expected, got = examples.results(example, **options)
    for path in expected:
        key = path.rpartition(".")[2]
        assert model.canonical(got[path], key) == model.canonical(expected[path], key), path


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    example = EXAMPLES[name]
    check(example)
    if "house_rule" in example:
        assert example["expect_otherwise"] != example["expect"]
        check(example, otherwise=True)


def misspelt(data):
    """The data with one key wrong, for each key at each level, and each step of a dotted path."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from ([*data[:index], wrong, *data[index + 1 :]] for wrong in misspelt(item))
    elif isinstance(data, dict):
        for key, value in data.items():
            for end in re.finditer(r"\.|$", key):
                yield data | {f"{key[: end.start()]}x{key[end.start() :]}": value}
            yield from (data | {key: wrong} for wrong in misspelt(value))


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_with_an_unknown_key_fails(name):
    for example in misspelt(EXAMPLES[name]):
        with pytest.raises(FormatError):
            examples.results(example)
            examples.results(example, otherwise="house_rule" in example)


@pytest.mark.parametrize(
    "example",
    [
        {"play": {"after": 1}, "expect": {"duel.showdown.winner": "none"}},
        {"play": {"after": 1}, "expect": {}},
        {"play": {"then": [{"type": "stop"}] * 3}, "expect": {"refused": "game_over"}},
        {"score": {"outcomes": ["won"]}, "expect": {"base": 0}},
        {"play": {}, "score": {}, "expect": {"base": 0}},
        {"play": {}, "expect": {"base": 0}, "expect_otherwise": {"base": 1}},
    ],
)
def test_an_example_that_would_go_unchecked_fails(example):
    with pytest.raises(FormatError):
        examples.results(example)


@pytest.mark.parametrize("ten", HOUSE_RULES["ten"])
@pytest.mark.parametrize("low_order", HOUSE_RULES["low_order"])
def test_the_originals_three_examples_hold_under_every_house_rule(ten, low_order):
    originals = [example for example in EXAMPLES.values() if "source" in example]
    assert [example["source"] for example in originals] == ["§2.6", "§2.7", "§2.8"]
    for example in originals:
        check(example, ten=ten, low_order=low_order)


def test_it_has_the_permanent_ids():
    assert " ".join(RULES) == (
        "setup.players duel.deal duel.declare duel.expose duel.challenge duel.lay duel.defend "
        "duel.showdown duel.order secret.centre secret.hands secret.face-down rank.ace rank.count "
        "rank.cards rank.tie score.streak score.lone-win score.loss score.defender score.tie "
        "end.target end.pot end.stop end.winners"
    )
    assert set(RULINGS) == set(
        "deck first-base public-mode expose-order shown-cards ten card-order ranks-only tie "
        "scoring credit-time next-base defender-wins last-coins early-stop shared-win "
        "clockwise one-ending equal-stakes".split()
    )


def test_the_engine_has_the_house_rules_of_the_specification():
    specified = {name: tuple(rule["values"]) for name, rule in specification.house_rules().items()}
    assert specified == HOUSE_RULES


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
    copy.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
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
        if not name.endswith((".png", ".pdf", ".gz", ".jsonl")):
            assert not theirs & runs((ROOT / name).read_text(encoding="utf-8")), name
