"""The site in Chromium."""

import io
import random
import re

import pytest
from pypdf import PdfReader

from poker10_ref import HouseRules, Mode, Rank, Settings, compare, wire
from poker10_ref._values.options import HOUSE_RULE_VALUES
from tests import model
from tests.helpers import SAMPLE_JSON
from tools.rulebook import pictures
from tools.rulebook.language import Language

both = pytest.mark.parametrize("code", ["en", "fr"])
RANKS = {"en": "jack queen king ace", "fr": "valet dame roi as"}
SUITS = {"en": "clubs diamonds hearts spades", "fr": "trèfle carreau cœur pique"}
JUDGE = """(cases) => cases.map(([choices, ranks]) => {
    const form = document.querySelector("#judge form");
    for (const [name, value] of Object.entries(choices)) form[name].value = value;
    form.querySelectorAll("select").forEach((select, at) => { select.value = ranks[at]; });
    form.dispatchEvent(new Event("change"));
    return [form.querySelector(".won")?.id ?? null, form.querySelector("output").textContent];
})"""


@both
def test_no_page_scrolls_sideways_or_raises_an_error(site, visit, code):
    page, files = visit(f"{code}/index.html"), sorted((site / code).glob("*.html"))
    assert len(files) > 20
    for file in files:
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true; })")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, file.name
        spills = "(all) => all.some((one) => one.scrollWidth > one.clientWidth + 1)"
        assert not page.locator(".felt, .order").evaluate_all(spills), file.name


@both
def test_who_wins_agrees_with_the_engine(visit, code):
    rng, say, cases, expected = random.Random(code), Language(code), [], []
    for _ in range(1500):
        mode, first = rng.choice(list(Mode)), rng.choices(list(Rank), k=4)
        kept = rng.randrange(5)
        second = rng.sample(first, kept) + rng.choices(list(Rank), k=4 - kept)
        house = {name: rng.choice(HOUSE_RULE_VALUES[name]) for name in ("ten", "low_order")}
        verdict = compare(mode, first, second, HouseRules(**house))
        why = pictures.reason(say, verdict, mode, HouseRules(**house))
        cases.append([house | {"mode": str(mode)}, [str(rank) for rank in first + second]])
        expected.append(
            (verdict.winner, f"{pictures.verdict_phrases(say).get(verdict.winner, '')} {why}")
        )
    answers = visit(f"{code}/who-wins.html").evaluate(JUDGE, cases)
    assert [(won, text.strip()) for won, text in answers] == [(w, t.strip()) for w, t in expected]


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
    pytest.fail(f"the keyboard does not reach {selector}")


def test_who_wins_works_by_keyboard(visit):
    page = visit("en/who-wins.html")
    answer = page.locator("#judge output").text_content
    assert answer() == "The second combination wins. Cards above 10: 3 against 2."
    tab_to(page, "[name=mode]")
    page.keyboard.press("ArrowRight")
    assert answer() == "The first combination wins. Cards below 10: 3 against 1."
    page.keyboard.press("ArrowLeft")
    tab_to(page, "#first select:nth-of-type(2)")
    page.keyboard.press("K")
    assert answer().endswith("3 each. Card by card, the ace beats the queen.")


def shown_cards(page, code):
    ranks = dict(zip([*map(str, range(2, 11)), *RANKS[code].split()], "23456789TJQKA", strict=True))
    suits = dict(zip(SUITS[code].split(), "cdhs", strict=True))
    names = page.locator("#stepper .card:not(.back):visible").evaluate_all(
        "(cards) => cards.map((card) => card.getAttribute('aria-label'))"
    )
    return {ranks[words[0]] + suits[words[2]] for words in (re.split("[ ,]", n) for n in names)}


@both
def test_the_duel_shows_each_seat_what_it_knows_by_keyboard(visit, code):
    page = visit(f"{code}/duel.html")
    for turn, seat in enumerate([0, 1, 2, None]):
        page.reload()
        tab_to(page, "[name=seat]")
        for _ in range(turn):
            page.keyboard.press("ArrowRight")
        tab_to(page, "button[value='1']")
        naive = model.Game(wire.encode(Settings()))
        for action in SAMPLE_JSON:
            assert naive.act(action) is None
            known = set(re.findall(r"'([2-9TJQKA][cdhs])'", str(naive.view(seat))))
            assert shown_cards(page, code) == known
            assert page.locator("#stepper .felt:visible").first.locator(".card").count() == 13
            page.keyboard.press("Enter")
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Space")
        assert page.locator("#stepper [data-step]:visible").get_attribute("data-step") == "6"


@both
def test_the_aid_is_one_a4_page(visit, code):
    (sheet,) = PdfReader(io.BytesIO(visit(f"{code}/aid.html").pdf(format="A4"))).pages
    assert re.search("nobody wins|personne ne gagne", " ".join(sheet.extract_text().split()))


def test_the_text_reads_without_javascript(visit):
    assert (
        visit("en/duel.html", java_script_enabled=False).locator("[data-step]:visible").count() == 7
    )
    text = visit("fr/who-wins.html", java_script_enabled=False).inner_text("article")
    assert "demande JavaScript" in text and "À compte égal" in text and "Variantes" not in text
    assert visit("index.html", java_script_enabled=False).locator("a").count() == 2


def test_the_language_follows_the_reader_and_can_be_switched(visit):
    page = visit("index.html", locale="fr-FR")
    page.wait_for_url("**/fr/index.html")
    page.click("text=Apprenez le jeu", force=True)  # The whole door is a link.
    page.wait_for_url("**/fr/learn.html")
    page.click("a.language")
    page.wait_for_url("**/en/learn.html")
    assert page.inner_text("h1").startswith("Learn to play")


def test_search_works_offline(visit):
    page = visit("fr/search.html?q=abattage")
    page.wait_for_selector("#search-results a[href^='rules.html']")
    assert page.locator("#search-results a[href^='api.html']").count() == 0
