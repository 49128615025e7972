"""Each language has every phrase, with the same blanks, and is set as its printers would."""

import json
import re

import pytest

from poker10_ref import Poker10Error
from poker10_ref._specification import catalogue
from poker10_ref.text import LANGUAGES, Words
from tests.helpers import ROOT
from tools.original import fingerprint

TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
FORMS = {"zero", "one", "other"}


def phrases(table, prefix=""):
    """Each text by its dotted key."""
    found = {}
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        if isinstance(value, str):
            found[f"{prefix}{key}"] = value
        elif isinstance(value, dict | list) and f"{prefix}{key}" != "language":
            found |= phrases(value, f"{prefix}{key}.")
    return found


def needs(table):
    """What a translation must have: each key, with its blanks. Typed words are its own affair."""
    return {
        key: set(re.findall(r"\{(\w+)\}", text))
        for key, text in phrases(table).items()
        if not re.fullmatch(
            r".*\.many|typed\.(rank|suit)\..*|(rule|ruling|house_rule|sentence)\..*english", key
        )
    }


def test_the_languages():
    assert LANGUAGES == ("en", "fr")


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_each_phrase_and_each_blank(language):
    assert needs(catalogue(language)) == needs(catalogue("en"))
    assert catalogue(language)["language"].keys() == catalogue("en")["language"].keys()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_rule_was_translated_from_todays_english(language):
    stale = {
        f"{kind} {id}": stamp
        for kind in ("rule", "ruling", "house_rule", "sentence")
        for id, entry in catalogue("en")[kind].items()
        if (stamp := fingerprint(json.dumps(entry, sort_keys=True)))
        != catalogue(language)[kind][id]["english"]
    }
    assert not stale, f"revise these in spec/{language}/rules.toml, then set `english`: {stale}"


def test_a_lost_phrase_or_blank_is_noticed():
    whole, short, blank = (Words("fr").catalogue for _ in range(3))
    del short["points"]["void"]
    blank["narrate"]["expose"] = "{name} retourne une carte."
    assert needs(short) != needs(whole) != needs(blank)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_is_empty_and_each_plural_has_its_forms(language):
    said = phrases(catalogue(language))
    assert [key for key, text in said.items() if not text.strip()] == []
    counted = {key.removesuffix(".one") for key in said if key.endswith(".one")}
    assert "term.points" in counted
    assert [key for key in counted if f"{key}.other" not in said] == []


def test_each_key_that_the_source_names_is_in_the_catalogue():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "poker10_ref").rglob("*.py"))
    named = set(re.findall(r'(?:words|voice)\.say\(\s*"([\w.]+)"', source))
    named |= {f"commands.error.{key}" for key in re.findall(r'Complaint\(\s*"(\w+)"', source)}
    for topic in re.findall(r'\b(?:refused\(|about\((?:error|\w+\(.*?\)),)\s*"([\w.]+)"', source):
        named.add(topic if "." in topic else f"refusal.{topic}")
    known = {re.sub(rf"\.({'|'.join(FORMS)})$", "", key) for key in phrases(catalogue("en"))}
    assert len(named) > 80 and named - known - phrases(catalogue("en")).keys() == set()


def test_french_spaces_and_apostrophes():
    wrong = r" [:;?!»%](?!\w)|« |[^\W\d][;?!»](?!\w)|[^\W\d]: |«\w|[^\W\d]'[^\W\d]|[“”]|  "
    said = phrases(catalogue("fr"))
    assert {key: text for key, text in said.items() if re.search(wrong, text)} == {}


def test_the_french_keeps_to_the_vocabulary_of_the_original():
    text = " ".join(phrases(catalogue("fr")).values())
    assert re.findall("abattage|affilée|censé|qui en a le plus|supérieures? au", text) == []


@pytest.mark.parametrize("spelling", ["fr", "FR", "fr_FR", "fr-CA", "fr_BE.UTF-8", "fr@euro"])
def test_french_by_any_of_its_names(spelling):
    assert Words(spelling).language == "fr"


@pytest.mark.parametrize("spelling", ["de", "", "frr", "../fr"])
def test_another_language_is_refused_with_those_there_are(spelling):
    with pytest.raises(Poker10Error, match="choose en or fr"):
        Words(spelling)


def test_the_catalogue_handed_out_is_a_copy():
    Words().catalogue["mode"]["high"] = "changed"
    assert Words().say("mode.high") == "High"


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["0 points", "1 point", "2 points", "1,000 points", "2,000,000 points"]),
        (
            "fr",
            [
                "0 point",
                "1 point",
                "2 points",
                "1\u202f000 points",
                "2\u202f000\u202f000 de points",
            ],
        ),
    ],
)
def test_numbers_agree(language, said):
    assert [Words(language).say("term.points", n=n) for n in (0, 1, 2, 1000, 2_000_000)] == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rule_and_ruling_can_be_read(language):
    words, english = Words(language), catalogue("en")
    for id in (*english["rule"], *english["ruling"]):
        rule = words.rule(id)
        assert rule.title and rule.text.endswith(".")
        assert (rule == Words().rule(id)) == (language == "en")
    assert Words().rule("rank.count").title == "First, the count"
    assert Words("fr").rule("next-base").title == "Qui devient la base après une défaite\u00a0?"
