"""What players and reviewers search for, in Chromium."""

from urllib.parse import quote

import pytest

from poker10_ref import _specification as specification

pytestmark = pytest.mark.slow

PLAYERS = {
    "en": {
        "rules.html#rule-rank-ace": ["ace", "Aces", "is the ace high or low"],
        "rulings.html#ruling-ten": ["10", "does a 10 count?"],
        "rules.html#rule-end-pot": ["pot", "Pot ", "coins"],
        "rules.html#rule-setup-players": ["base", "how many players", "4 players"],
        "rules.html#rule-score-tie": ["tie", "draw"],
        "rules.html#rule-score-streak": ["streak", "wins in a row"],
        "rules.html#rule-duel-showdown": ["showd"],
        "rules.html#rule-duel-declare": ["high", "high or low"],
        "rulings.html#ruling-ranks-only": ["flush"],
        "rulings.html#ruling-first-base": ["who starts", "who goes first"],
        "rulings.html#ruling-last-coins": ["last coin"],
        "rules.html#rule-rank-tie": ["hearts", "trumps"],
        "score-pad.html": ["score pad"],
        "practice.html": ["bots"],
    },
    "fr": {
        "rules.html#rule-rank-ace": ["as", "AS", "l'as", "l’as", "l'as est-il fort ou faible"],
        "rulings.html#ruling-ten": ["10", "le 10", "dix"],
        "rules.html#rule-end-pot": ["pot", "pieces"],
        "rules.html#rule-setup-players": ["base", "combien de joueurs", "4 joueurs"],
        "rules.html#rule-score-tie": ["égalité", "egalite", "ÉGALITÉS", "e\u0301galite\u0301"],
        "rules.html#rule-score-streak": ["série", "serie"],
        "rules.html#rule-duel-lay": ["abattre"],
        "rulings.html#ruling-shared-win": ["ex aequo", "ex æquo"],
        "rulings.html#ruling-first-base": ["qui commence"],
        "rulings.html#ruling-last-coins": ["dernière pièce"],
        "rules.html#rule-rank-tie": ["coeur", "atout"],
        "rules.html#rule-score-loss": ["perdre"],
        "strategy.html#strategy-length": ["durée"],
        "aid.html": ["aide de jeu"],
        "practice.html": ["robot"],
    },
}
REVIEWERS = {
    "concordance.html#source-3-5": ["§3.5", "§ 3.5", "3.5"],
    "concordance.html#source-1-1": ["§1.1"],
    "concordance.html#source-1-10": ["§1.10"],
    "formats.html#refusal-wrong-seat": ["wrong_seat"],
    "formats.html#refusal-bad-settings": ["bad_settings"],
    "rules.html#rule-rank-count": ["rank.count"],
    "rules.html#rule-secret-face-down": ["secret.face-down"],
    "rulings.html#ruling-card-order": ["card-order"],
    "rulings.html#house-low-order": ["low_order", "highest_first"],
    "rulings.html#house-tie": ["base_loses", "tie=void"],
    "api.html#poker10_ref.new_game": ["new_game", "new_game()", "poker10_ref.new_game"],
    "api.html#poker10_ref.Game.play": ["Game.play"],
    "api.html#poker10_ref.StaleMove": ["StaleMove"],
}


def first_result(page, query):
    page.fill("article input", query)
    found = page.locator("#search-results a:visible")
    return found.evaluate_all("(links) => links[0]?.getAttribute('href')")


@pytest.mark.parametrize("code", PLAYERS)
def test_a_search_puts_the_right_section_first(visit, code):
    page = visit(f"{code}/search.html")
    wanted = {q: url for some in (PLAYERS[code], REVIEWERS) for url in some for q in some[url]}
    assert {query: first_result(page, query) for query in wanted} == wanted


@pytest.mark.parametrize("code", PLAYERS)
def test_each_term_of_the_glossary_finds_a_rule_or_ruling_first(visit, code):
    terms = ", ".join(visit(f"{code}/glossary.html").locator("dt > span").all_inner_texts())
    page = visit(f"{code}/search.html")
    found = {term: first_result(page, term) for term in terms.split(", ")}
    assert len(found) > 25
    assert {q: url for q, url in found.items() if not str(url).startswith("rul")} == {}


def test_each_keyword_is_for_a_place_that_exists(site):
    index = (site / "en" / "_static" / "sections.js").read_text("utf-8")
    for place in specification.catalogue("en")["keywords"]:
        assert f'#{place}"' in index or f'"{place}.html"' in index, place


def test_a_player_searches_from_the_menu_and_meets_no_english(visit):
    page = visit("fr/learn.html")
    page.click(".nav-overlay-icon")
    page.fill(".sidebar-search", "pot")
    page.keyboard.press("Enter")
    page.wait_for_selector("#search-results a")
    assert page.locator("#search-results [lang=en]:visible").count() == 0
    assert "en anglais" in page.inner_text("#search-results summary")
    page.click("#search-results a")
    page.wait_for_url("**/fr/rules.html#rule-end-pot")
    page.wait_for_function(
        "Math.abs(document.querySelector(':target').getBoundingClientRect().top) < 200"
    )


def test_back_returns_to_what_was_typed(visit):
    page = visit("en/search.html?q=pot")
    page.fill("article input", "ace")
    page.click("#search-results a")
    page.wait_for_url("**/rules.html#rule-rank-ace")
    page.go_back()
    assert page.get_attribute("#search-results a", "href") == "rules.html#rule-rank-ace"


@pytest.mark.parametrize("query", ["zzzz", "<zzz onzz=zz>", "(((", "§9.99"])
def test_a_search_that_finds_nothing_says_so(visit, query):
    page = visit(f"en/search.html?q={quote(query)}")
    assert page.inner_text("#search-results").startswith("Nothing was found")
    assert page.input_value("article input") == query
