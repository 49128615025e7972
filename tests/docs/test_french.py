"""A stale French page fails, and so does a word that the rulebook has given up."""

import re

from poker10_ref._specification import catalogue
from tools.original import fingerprint
from tools.rulebook import language

PLAYERS = (
    "aid concordance duel glossary index learn practice rules rulings score-pad strategy who-wins"
)
GIVEN_UP = r"abattage|affilée|censé|\bcôtés?\b|\bdéfie?\b|montrée|supérieures? au|qui en a le plus"


def test_each_players_page_has_its_french_and_it_is_up_to_date():
    assert language.player_pages() == PLAYERS.split()
    for name in PLAYERS.split():
        stamp = fingerprint((language.DOCS / f"{name}.md").read_text("utf-8"))
        first = (language.DOCS / "fr" / f"{name}.md").read_text("utf-8").partition("\n")[0]
        assert first == f"<!-- english: {stamp} -->", f"revise docs/fr/{name}.md, then its stamp"


def test_the_french_keeps_to_the_vocabulary_of_the_original():
    texts = {path.name: path.read_text("utf-8") for path in (language.DOCS / "fr").iterdir()}
    texts["site"] = str(catalogue("fr")["site"] | catalogue("fr")["search"])
    for name, text in texts.items():
        words = " ".join(text.lower().split()).replace("à côté de", "")
        assert re.findall(GIVEN_UP, words) == [], name


def test_numbers_are_written_as_each_language_does():
    english, french = language.Language("en"), language.Language("fr")
    assert (english.number(1234.56, 1), english.percent(0.694, 1)) == ("1,234.6", "69.4%")
    assert re.fullmatch(r"1[\u00a0\u202f]234,6", french.number(1234.56, 1))
    assert re.fullmatch(r"69,4[\u00a0\u202f]%", french.percent(0.694, 1))
