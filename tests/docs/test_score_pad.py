"""The score pad's page, from disk. What a browser could change is tried in Firefox too."""

import json
import random

import pytest

from poker10_ref import HOUSE_RULES, HouseRules, Pot, Settings
from tests.docs.conftest import each_browser, launch_options
from tests.docs.pad import (
    GOLDEN,
    KEY,
    NAMES,
    another_tab,
    answering,
    begin,
    enter,
    holding,
    marked,
    problem,
    shown,
    stored,
    submit,
    switch,
    tap,
)
from tests.web.test_sheet import some_outcomes, standings

pytestmark = pytest.mark.slow

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
DENIED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })"
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


@pytest.fixture
def page(visit):
    return visit("en/score-pad.html")


@each_browser
def test_a_game_is_scored_explained_ended_and_undone(page):
    asked = answering(begin(page, points=3), "accept")
    tap(page, "undo win")
    assert shown(page) == [0, 0, 0] and "A first win scores nothing yet" in page.inner_text(".told")
    tap(page, "tie win loss win win")
    assert (shown(page), marked(page, "base")) == ([2, 2, 0], ["Ben"])
    assert "streak 2" in page.inner_text(".scores .base")
    assert page.inner_text("#pad-question") == "Duel 7: how did Ben do?"
    tap(page, "win win loss stop")  # Only the first counts: it ends the game.
    assert (shown(page), marked(page, "winner"), marked(page, "base")) == ([2, 3, 0], ["Ben"], [])
    assert page.inner_text(".scores .winner span") == "Winner"
    assert "Ben wins the game with 3 points" in page.inner_text(".told")
    tap(page, "undo stop")
    assert marked(page, "winner") == ["Zoé", "Ben"] and "share" in page.inner_text(".told")
    assert asked == ["Stop the game now? The highest score wins. Score: Zoé 2, Ben 2, Chloé 0."]
    assert [row.split() for row in page.locator(".history tr").all_inner_texts()][:4] == [
        "Duel The base Zoé Ben Chloé".split(),
        "6 Ben wins +2 2 2 0".split(),
        "5 Ben wins 2 0 0".split(),
        "4 Zoé loses 2 0 0".split(),
    ]


def test_stopping_asks_first_and_says_where_the_coins_stay(page):
    asked = answering(begin(page, ending="pot"), "dismiss", "accept")
    tap(page, "win win stop")
    assert marked(page, "winner") == [] and "The 49 coins left stay in the pot" in asked[0]
    tap(page, "stop")
    assert marked(page, "winner") == ["Zoé"]
    assert "The 49 coins left stay in the pot" in page.inner_text(".told")
    tap(page, "undo")
    assert page.inner_text(".told") == "The stop is undone: the game goes on."


def test_no_old_payout_reads_as_new_and_a_loss_ends_the_streak(page):
    tap(begin(page, ending="pot", tie="base_loses"), "win win win undo")
    assert page.locator(".told p").all_inner_texts() == [
        "Duel 3 is undone (Zoé wins).",
        "Zoé puts 1 coin back in the pot.",
    ]
    page.reload()
    assert page.inner_text(".told").startswith("Duel 2, already counted. ")
    tap(page, "loss")
    assert page.inner_text(".told").startswith("Zoé's streak is over, after 2 wins. ")
    tap(page, "undo")
    assert page.inner_text(".told") == "Duel 3 is undone (Zoé loses)."
    tap(page, "loss win tie")
    assert page.inner_text(".told").startswith("Ben's streak is over, after one win. ")
    tap(page, "loss")
    assert "streak is over" not in page.inner_text(".told")


def test_the_form_offers_each_house_rule_that_bears_on_the_score(page):
    offered = page.eval_on_selector_all(
        ".p10-choices input", "(all) => all.map((one) => [one.name, one.value])"
    )
    about_cards = ("ten", "low_order")
    assert offered == [
        [name, value]
        for name in HOUSE_RULES
        if name not in about_cards
        for value in HOUSE_RULES[name]
    ]


def test_a_small_phone_shows_the_scores_and_the_buttons_from_the_start(visit):
    page = visit("fr/score-pad.html", viewport={"width": 320, "height": 568})
    begin(page, [*NAMES, "Idris"], ending="pot", tie="base_loses")
    header, scores, buttons = (
        page.locator(part).bounding_box() for part in (".mobile-header", ".scores", ".outcomes")
    )
    assert header["height"] <= scores["y"] and buttons["y"] + buttons["height"] <= 568


def test_the_page_shows_the_librarys_standing_after_each_tap(page):
    names, outcomes = [*NAMES, "Idris"], some_outcomes(random.Random(3), 99)
    begin(page, names, ticked=2, ending="pot", stake=2, tie="base_loses")
    rules = HouseRules(tie="base_loses")
    settings = Settings(players=4, first_base=2, ending=Pot(2), house_rules=rules)
    for outcome, due in zip(outcomes, standings(settings, outcomes), strict=False):
        tap(page, outcome)
        assert shown(page) == [*due["scores"], due["pot"]]
        seats = due["winners"] or [due["base"]]
        assert marked(page, "winner" if due["winners"] else "base") == [names[at] for at in seats]
    assert due["ended_by"] == "pot"


def test_what_release_1_1_stored_opens_and_is_what_is_stored_today(page):
    holding(page, GOLDEN)
    assert (shown(page), marked(page, "winner")) == ([0, 2, 0, 3, 15], ["Idris"])
    page.evaluate("localStorage.clear()")
    page.goto(page.url.partition("#")[0])
    answering(page, "accept")
    begin(page, [*NAMES, "Idris"], ticked=3, ending="pot", stake=5, tie="base_loses")
    tap(page, "win win win tie win loss win win stop")
    assert json.loads(stored(page)) == json.loads(GOLDEN)


@each_browser
def test_a_game_survives_closing_the_browser(browser, site, tmp_path):
    def session():
        kind = browser.browser_type
        return kind.launch_persistent_context(tmp_path, **launch_options(kind.name))

    with session() as context:
        (page := context.new_page()).goto((site / "fr" / "score-pad.html").as_uri())
        begin(page, ending="pot")
        for _ in range(3):
            page.press("#pad .win", "Enter")
    with session() as context:
        (page := context.new_page()).goto((site / "fr" / "score-pad.html").as_uri())
        assert shown(page) == [3, 0, 0, 48]


@each_browser
def test_switching_language_keeps_the_form_and_then_the_game(page):
    enter(page, ["A&B=#", "Ben", "", "Idris"], ticked=1, ending="pot", stake=4)
    switch(page, "fr")
    submit(page)
    tap(page, "win win")
    assert page.locator(".scores th").all_inner_texts() == ["A&B=#", "Ben", "Sud", "Idris", "Pot"]
    assert "Ben retire 2 pièces du pot" in page.inner_text(".told")
    for code, points, then in ("en", 2, "win"), ("fr", 3, "undo undo"), ("en", 0, "win"):
        switch(page, code)
        assert shown(page) == [0, points, 0, 0, 16 - points] and page.is_visible(".scores")
        tap(page, then)
    page.goto(page.url.partition("#")[0])
    assert shown(page) == [0, 2, 0, 0, 14]


@each_browser
def test_two_tabs_keep_one_game(page):
    other = another_tab(begin(page))
    for turn, (here, there) in enumerate([(page, other), (other, page), (page, other)], 1):
        tap(here, "win")
        there.wait_for_selector(f".scores :text('streak {turn}')")
    assert shown(page) == shown(other) == [3, 0, 0] and problem(page) == problem(other) == ""


def test_a_tab_that_missed_a_change_does_not_write_over_it(page):
    late = another_tab(begin(page), DEAF)
    tap(page, "win win")
    late.wait_for_function(f"JSON.parse(localStorage['{KEY}']).data.entries.length === 2")
    tap(late, "loss")
    assert shown(late) == [2, 0, 0] and "another tab" in problem(late)
    tap(late, "loss")
    assert json.loads(stored(late))["data"]["entries"] == ["win", "win", "loss"]
    assert problem(late) == ""


def test_it_asks_before_it_discards_a_game(page):
    asked = answering(page, "dismiss", "accept")
    tap(begin(page), "win win new back")
    before = stored(page)
    tap(page, "new")
    submit(page)
    tap(page, "back")
    assert (shown(page), stored(page)) == ([2, 0, 0], before)
    tap(page, "new")
    submit(page)
    assert (shown(page), marked(page, "base")) == ([0, 0, 0], ["Zoé"])
    tap(page, "new")
    submit(page)  # Nothing has been played, so nothing is asked.
    assert asked == ["Erase the previous game and its 2 duels? Score: Zoé 2, Ben 0, Chloé 0."] * 2


def test_a_form_left_open_asks_about_a_game_begun_in_another_tab(page):
    other, asked = another_tab(page), []
    tap(begin(page), "win")
    other.wait_for_selector(".history tbody tr", state="attached")
    other.on("dialog", lambda box: (asked.append(box.message), box.dismiss()))
    submit(other)
    assert len(asked) == 1 and json.loads(stored(other))["data"]["entries"] == ["win"]


@pytest.mark.parametrize("fault", [FULL, DENIED], ids=["full", "denied"])
def test_it_says_when_it_cannot_save_and_goes_on(page, fault):
    page.evaluate(f"() => {{ {fault}; }}")
    tap(begin(page), "win win")
    assert shown(page) == [2, 0, 0] and "will be lost" in problem(page)
    with page.expect_event("dialog") as leaving:
        page.close(run_before_unload=True)
    assert leaving.value.type == "beforeunload"
    leaving.value.accept()


def test_a_tab_that_could_not_save_and_one_that_could_each_keep_their_duels(page):
    other = another_tab(begin(page))
    page.evaluate(f"() => {{ window.mended = Storage.prototype.setItem; {FULL}; }}")
    tap(page, "win win")
    tap(other, "loss")
    page.wait_for_function(f"localStorage['{KEY}'].includes('loss')")
    page.evaluate("() => { Storage.prototype.setItem = mended; }")
    tap(page, "win")
    assert shown(page) == [3, 0, 0] and "will be lost" in problem(page)
    assert json.loads(stored(page))["data"]["entries"] == ["loss"]


def test_a_newer_pages_game_is_left_alone(page):
    newer = GOLDEN.replace('"version":1', '"version":2')
    tap(begin(holding(page, newer)), "win win")
    assert (shown(page), stored(page)) == ([2, 0, 0], newer) and "newer version" in problem(page)


def test_a_damaged_game_is_reported_and_set_aside(page):
    for old, new in [
        ("]}}", ""),
        ('"tie",', '"draw",'),
        ('"stop"', '"stop","win"'),
        ('"Ben"', "7"),
        ('"players":4', '"players":5'),
        ('"stake":5', '"stake":2.5'),
        ('"pot"', '"jar"'),
        ('"base_loses"', '"replay"'),
    ]:
        holding(page, damaged := GOLDEN.replace(old, new))
        assert "cannot be read" in problem(page) and stored(page) == damaged, new
    begin(page)
    assert (problem(page), stored(page, f"{KEY}.damaged")) == ("", damaged)


@each_browser
def test_settings_that_the_rules_refuse_start_no_game(page):
    for choices in (
        {"points": 0},
        {"points": ""},
        {"points": 2.5},
        {"ending": "pot", "stake": 1_000_001},
        {"stake": 1, "scoring": "longest_streak"},
    ):
        assert stored(begin(page, **choices)) is None, choices
    page.goto(page.url.partition("?")[0] + "?new={")
    enter(page, [*NAMES, "Idris"], ticked=3)
    assert marked(begin(page), "base") == ["Zoé"]  # The first base has left the table.


@pytest.mark.parametrize("code", ["en", "fr"])
@each_browser
def test_names_stay_text_and_fit_320_pixels(visit, code):
    page = visit(f"{code}/score-pad.html", viewport={"width": 320, "height": 640})
    names = ["<img src=x onerror=alert(1)>", "{name} $& </td>", "W" * 40, "W" * 40]
    spills = """[...document.querySelectorAll("#pad *")].filter((one) =>
        one.getBoundingClientRect().right > pad.getBoundingClientRect().right + 0.5).length"""
    enter(page, names, ending="pot", stake=1_000_000, tie="void")
    assert page.evaluate(spills) == 0
    submit(page)
    tap(page, "win win loss win win loss win win loss win win")
    first, second, *alike, _ = page.locator(".scores th").all_inner_texts()
    assert [first, second] == names[:2] and len(set(alike)) == 2
    assert f"{names[1]} " in page.inner_text(".history") and page.locator("#pad img").count() == 0
    assert page.evaluate(spills) == 0


@each_browser
def test_the_keyboard_is_enough_and_keeps_its_place(page):
    page.locator("[name=name]").first.focus()
    page.keyboard.type("Zoé\nBen\n\n")
    assert stored(page) is None
    page.keyboard.press("Enter")
    for key in ("Tab", "Enter", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    assert (shown(page), marked(page, "base")) == ([2, 0, 0], ["Ben"])
    assert page.get_by_role("group", name="Duel 4: how did Ben do?").is_visible()
    assert "the base passes" in page.locator("#pad").get_by_role("status").inner_text()
