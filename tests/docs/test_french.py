"""A missing or stale translation fails."""

import copy
import shutil

import pytest

from poker10_ref import _specification as specification
from tools.rulebook import language


def test_the_french_is_whole_and_up_to_date():
    assert language.stale() == []


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda en, fr: en["rule"]["rank.ace"].update(text="Aces are wild."), "rank.ace is stale"),
        (lambda en, fr: en["sentence"]["§1.1"].update(gist="Five."), "§1.1 is stale"),
        (lambda en, fr: fr["ruling"].pop("deck"), "deck does not have the parts"),
        (lambda en, fr: fr["rule"]["duel.lay"]["examples"].pop(), "duel.lay does not have"),
        (lambda en, fr: fr["house_rule"]["ten"]["values"].update(above=""), "ten does not have"),
    ],
)
def test_a_change_to_the_specification_is_noticed(spoil, problem):
    english, french = copy.deepcopy((language.english_spec(), specification.document("fr")))
    spoil(english, french)
    (found,) = language.stale_spec(english, french)
    assert problem in found


def test_a_change_to_a_page_is_noticed(tmp_path):
    docs = shutil.copytree(language.DOCS, tmp_path / "docs")
    (docs / "learn.md").write_text("# Learn\n")
    (docs / "fr" / "aid.md").unlink()
    stale, missing = language.stale_pages(docs)
    assert "learn.md is stale" in stale and "aid.md is missing" in missing


def test_a_change_to_a_phrase_is_noticed():
    found = "\n".join(language.stale_phrases({"Seat {seat}": "Joueur", "Dealer": "Donneur"}))
    for problem in ("'Base' is missing", "'Dealer' is unused", "'Seat {seat}' has other blanks"):
        assert problem in found
