"""What players and programmers search for, in Chromium on a small phone."""

import json
import re
import tomllib
import unicodedata
from pathlib import Path
from urllib.parse import quote

import pytest

from poker10_ref import _specification as specification
from tests.helpers import ROOT

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("code", ["en", "fr"])

PLAYERS = {
    "en": {
        "rules.html#rule-rank-ace": ["ace", "Aces"],
        "rulings.html#ruling-ten": ["10"],
        "rules.html#rule-end-pot": ["pot", "coins"],
        "rules.html#rule-duel-declare": ["high or low"],
        "rulings.html#ruling-ranks-only": ["flush", "flsuh"],
        "rules.html#rule-rank-tie": ["hearts", "trumps"],
        "rulings.html#ruling-clockwise": ["clockw"],
        "rulings.html#house-ten-net": ["net count"],
        "score-pad.html": ["score pad"],
        "practice.html": ["bot"],
    },
    "fr": {
        "rules.html#rule-rank-ace": ["as", "AS", "l'as", "l’as"],
        "rulings.html#ruling-ten": ["10", "le 10", "dix"],
        "rules.html#rule-end-pot": ["pot", "Pot", "pieces", "gain du pot"],
        "rulings.html#house-rules": ["variantes"],
        "rulings.html#house-ten-net": ["compte net"],
        "rulings.html#ruling-card-order": ["comparaison"],
        "rules.html#rule-score-tie": [
            "égalité",
            "egalite",
            "égalitée",
            "ÉGALITÉS",
            "e\u0301galite\u0301",
        ],
        "rules.html#rule-duel-lay": ["abattre", "abatre"],
        "rulings.html#ruling-shared-win": ["ex aequo", "ex æquo"],
        "rules.html#rule-rank-tie": ["rang", "coeur", "atout"],
        "aid.html": ["aide de jeu"],
        "practice.html": ["robot"],
    },
}
PROGRAMMERS = {
    "concordance.html#source-3-5": ["§3.5", "§ 3.5", "3.5"],
    "concordance.html#source-1-1": ["§1.1"],
    "concordance.html#source-1-10": ["§1.10"],
    "formats.html#refusal-wrong-seat": ["wrong_seat"],
    "rulings.html#ruling-card-order": ["card-order"],
    "rulings.html#house-low-order": ["low_order"],
    "rulings.html#house-low-order-highest-first": ["highest_first"],
    "rulings.html#house-tie-base-loses": ["base_loses"],
    "rulings.html#house-ten-net": ["ten=net"],
    "rulings.html#house-tie": ["tie=void"],
    "api.html#poker10_ref.new_game": ["new_game", "new_game()", "poker10_ref.new_game"],
    "api.html#poker10_ref.Game": ["Game", "`Game`"],
    "api.html#poker10_ref.Card": ["Card"],
    "api.html#module-poker10_ref.text": ["poker10_ref.text"],
    "api.html#poker10_ref.Rank.ACE": ["Rank.ACE"],
    "api.html#poker10_ref.Game.play": ["Game.play"],
    "api.html#poker10_ref.StaleMove": ["StaleMove", "stalemove"],
    "typescript.html#refusal": ["Refusal"],
    "typescript-api.html#class-game-act": ["Game.act"],
    "vectors.html": ["vectors"],
    "proofs.html": ["proofs"],
    "cli.html#conform": ["conform", "poker10 conform"],
    "cli.html#vectors": ["--force", "—force"],
}
RESULTS = """(queries) => queries.map((query) => {
  const box = document.querySelector("article input");
  box.value = query;
  box.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll("#search-results a")].slice(0, 3)
    .filter((link) => link.parentNode.getBoundingClientRect().bottom <= innerHeight)
    .map((link) => [link.getAttribute("href"), link.parentNode.lastChild.textContent]);
})"""


@pytest.fixture
def ask(visit, code):
    """For each query, by address, the excerpts of the first three results that show whole."""
    page = visit(f"{code}/search.html", viewport={"width": 360, "height": 640})

    def ask(queries):
        return dict(zip(queries, map(dict, page.evaluate(RESULTS, list(queries))), strict=True))

    return ask


def places(site, code):
    scripts = [path.read_text("utf-8") for path in (site / code / "_static").glob("search-*.js")]
    indexes = [json.loads(script.partition("=")[2].removesuffix(";")) for script in scripts]
    return {place["url"]: place for index in indexes for place in index["places"]}


def name(url):
    """An anchor, or else a page."""
    return url.partition("#")[2] or url.removesuffix(".html")


def questions(file):
    listed = tomllib.loads((Path(__file__).parent / "questions" / file).read_text("utf-8"))
    return {one: set(answers.split()) for answers, some in listed.items() for one in some}


def unaccented(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


@both
@pytest.mark.parametrize(
    ("suffix", "share"), [("", 0.97), ("-held-out", 0.9)], ids=["tuned", "new"]
)
def test_a_question_has_its_answer_among_the_first_three_on_screen(ask, code, suffix, share):
    answers = questions(f"{code}{suffix}.toml")
    found = ask(answers)
    missed = {q: [*found[q]] for q in answers if answers[q].isdisjoint(map(name, found[q]))}
    print(f"{len(answers) - len(missed)} of {len(answers)} are answered. Missed: {missed}")
    assert len(missed) <= (1 - share) * len(answers)
    assert all(found.values())
    plain = ask({unaccented(question).upper() for question in answers if not question.isascii()})
    assert plain == {unaccented(q).upper(): found[q] for q in answers if not q.isascii()}


@both
def test_a_word_or_a_name_leads_straight_to_its_place(ask, code):
    wanted = {q: url for some in (PLAYERS[code], PROGRAMMERS) for url in some for q in some[url]}
    wanted |= {id: f"rules.html#rule-{id.replace('.', '-')}" for id in specification.rules()}
    assert {query: next(iter(found), None) for query, found in ask(wanted).items()} == wanted


@both
def test_each_flag_and_identifier_of_a_listing_finds_a_place_that_has_it(ask, site, code):
    def text(page):
        markup = (site / code / page).read_text("utf-8")
        return re.sub("<[^>]+>", "", markup.split("<article")[1].split("</article")[0])

    words = {*re.findall(r"(?<![\w-])--[a-z][a-z-]+", text("cli.html")), "FastAPI", "pip"}
    words |= set(re.findall(r"(?<![\w.])[a-z]+_[a-z_]+(?![\w.])", text("library.html")))
    assert len(words) > 40
    first = {word: next(iter(found), "").partition("#")[0] for word, found in ask(words).items()}
    texts = {page: text(page) for page in set(first.values()) if page}
    assert {word: page for word, page in first.items() if word not in texts.get(page, "")} == {}


@both
def test_each_term_of_the_glossary_finds_a_rule_or_ruling(visit, ask, code):
    terms = ", ".join(visit(f"{code}/glossary.html").locator("dt > span").all_inner_texts())
    found = ask(terms.lower().split(", "))
    assert len(found) > 25
    fits = re.compile("rul|glossary.html#term-seats").match  # No rule defines the seats' names.
    assert [term for term in found if not any(map(fits, found[term]))] == []


@both
def test_each_place_is_on_its_page(site, code):
    urls = [url.partition("#") for url in places(site, code)]
    pages = {page: (site / code / page).read_text("utf-8") for page in {url[0] for url in urls}}
    assert len(urls) > 500
    assert [(page, id) for page, _, id in urls if id and f' id="{id}"' not in pages[page]] == []


@both
def test_what_players_ask_is_for_places_that_exist(site, code):
    asked = tomllib.loads((ROOT / "docs" / "search" / f"{code}.toml").read_text("utf-8"))["asked"]
    known = set(map(name, places(site, code)))
    answers = questions(f"{code}.toml") | questions(f"{code}-held-out.toml")
    assert set(asked).union(*answers.values()) - known == set()
    rules = {name(url) for url in places(site, code) if re.match(r"rul\w+.html#rul(e|ing)-", url)}
    assert len(rules) > 40 and rules - set(asked) == set()


def runs(*texts):
    """Each run of five words, or the whole of a shorter text."""
    sentences = [re.findall(r"\w+", text.lower()) for text in texts]
    return {" ".join(one[at : at + 5]) for one in sentences for at in range(max(1, len(one) - 4))}


@both
def test_no_place_of_the_index_can_quote_a_reading_that_is_not_the_rule_unlabelled(site, code):
    rule, wrong = [], []
    for language in {"en", code}:
        said = specification.catalogue(language)
        for one in said["rule"].values():
            rule += [one["text"], *one["examples"]]
        for one in said["ruling"].values():
            rule += [one["choice"]]
            wrong += [*one["others"], one["otherwise"]]
        for one in said["house_rule"].values():
            standard, *others = one["values"].values()
            rule += [standard]
            wrong += others
        wrong += [said["site"]["method"]["cards"]["highest_first"]]
        rule += [said["site"]["method"]["cards"]["lowest_first"]]
    telling = runs(*wrong) - runs(*rule)
    label = specification.catalogue(code)["search"]["house_value"].format(text="")
    quoted = {
        url: runs(*(quote for quote in place["quotes"] if not quote.startswith(label))) & telling
        for url, place in places(site, code).items()
    }
    assert len(telling) > 200 and len(quoted) > 500
    assert {url: some for url, some in quoted.items() if some} == {}


@both
def test_the_words_of_another_reading_find_the_rule_that_stands(ask, site, code):
    said, index = specification.catalogue(code), places(site, code)
    others = {other: id for id, one in said["ruling"].items() for other in one["others"]}
    words = {"lowball": "card-order"} | {
        "en": {"sum": "card-order", "four of a kind": "ranks-only"},
        "fr": {"somme": "card-order", "carré": "ranks-only"},
    }[code]
    found = ask(words | others)
    for word, id in words.items():
        assert next(iter(found[word].items())) == (
            f"rulings.html#ruling-{id}",
            said["ruling"][id]["choice"],
        )
    other = said["house_rule"]["low_order"]["values"]["highest_first"]
    labelled = said["search"]["house_value"].format(text=other)
    assert found["lowball"]["rulings.html#house-low-order-highest-first"] == labelled
    for url, excerpt in (item for some in found.values() for item in some.items()):
        quotes = index[url]["quotes"]
        ends = range(len(quotes) + 1)
        assert excerpt in {" ".join(quotes[start:end]) for start in ends for end in ends}


@both
def test_the_other_language_answers_only_when_nothing_matches(ask, code):
    other, question = {"en": ("fr", "qui commence ?"), "fr": ("en", "who starts?")}[code]
    assert next(iter(ask([question])[question])) == f"../{other}/rulings.html#ruling-first-base"
    found = ask(["null", "import", "gain du pot"])
    assert [query for query in found if any(url.startswith("../") for url in found[query])] == []


@pytest.mark.parametrize("code", ["en"])
def test_a_programmers_words_lead_to_a_guide(ask):
    for query, found in ask(["import", "save a game in typescript"]).items():
        assert re.match(r"(typescript|library)\.html", next(iter(found))), query


@both
def test_the_excerpt_of_a_refusal_says_when_it_applies(ask):
    assert "to_act" in ask(["wrong_seat"])["wrong_seat"]["formats.html#refusal-wrong-seat"]


def exported(module):
    """The names that a file of declarations exports."""
    source = module.read_text("utf-8")
    yield from re.findall(r"(?m)^export (?:declare )?(?:type|interface|\w+\*?) (\w+)", source)
    for names in re.findall(r"(?m)^export (?:type )?\{(.*?)\}", source):
        yield from re.findall(r"(\w+)\s*(?:,|$)", names)
    for path in re.findall(r'(?m)^export (?:type )?\* from "(.+)\.mjs"', source):
        yield from exported(module.parent / f"{path}.d.mts")


@both
def test_each_export_of_the_npm_package_is_in_the_reference_and_found_there(ask, site, code):
    package = ROOT / "ports" / "javascript"
    modules = json.loads((package / "package.json").read_text("utf-8"))["exports"].values()
    names = {name for one in modules if "types" in one for name in exported(package / one["types"])}
    assert {"afterDuel", "RefusalCode", "Words", "advice", "held", "View"} <= names
    titles = {url: one["title"] for url, one in places(site, code).items() if "script-api" in url}
    found = ask(names)
    assert [name for name in names if name not in map(titles.get, found[name])] == []


def test_a_player_searches_from_the_menu_and_meets_no_english_first(visit):
    page = visit("fr/learn.html")
    page.click(".nav-overlay-icon")
    page.fill(".sidebar-search", "comment marche le pot ?")
    page.keyboard.press("Enter")
    page.wait_for_selector("#search-results a")
    assert page.locator("#search-results ul:first-child [lang=en]").count() == 0
    page.click("#search-results a")
    page.wait_for_url("**/fr/rules.html#rule-end-pot")
    page.wait_for_function(
        "Math.abs(document.querySelector(':target').getBoundingClientRect().top) < 200"
    )


def test_back_returns_to_the_results_of_what_was_typed(visit):
    page = visit("en/search.html?q=pot")
    page.fill("article input", "Game")
    before = page.inner_text("#search-results")
    page.click("#search-results a")
    page.wait_for_url("**/api.html#poker10_ref.Game")
    page.go_back()
    page.wait_for_selector("#search-results a")
    assert page.inner_text("#search-results") == before


@pytest.mark.parametrize("query", ["zzzz", "<zzz onzz=zz>", "(((", "§9.99", "the zzzz"])
def test_a_search_that_finds_nothing_says_so_and_where_to_look(visit, query):
    page = visit(f"en/search.html?q={quote(query)}")
    assert page.inner_text("#search-results").startswith("Nothing matches")
    assert page.get_attribute("#search-results a", "href") == "learn.html"
    assert page.input_value("article input") == query and not page.locator("zzz").count()


def test_a_huge_query_is_cut(visit):
    page = visit(f"en/search.html?q=joker+{'z' * 500_000}")
    assert page.input_value("article input") == "joker " + "z" * 294
    assert page.get_attribute("#search-results a", "href") == "rulings.html#ruling-deck"
