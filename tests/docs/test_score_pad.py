"""The score pad: its sheet under Node, and its page in Chromium."""

import json
import random
from itertools import product
from pathlib import Path

import pytest

from poker10_ref import HouseRules, Open, Pot, Settings, Target, scoring, wire
from tests.helpers import program
from tests.web.node import call

slow = pytest.mark.slow
both = pytest.mark.parametrize("code", ["en", "fr"])
KEY = "poker10.score-pad"
# What release 1.1.0 stores. It must open for good: never edit it.
GOLDEN = Path(__file__).with_name("score-pad-v1.json").read_text("utf-8")
NAMES = ["Zoé", "Ben", "Chloé"]
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
DENIED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })"
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
SHEETS = "(games) => games.map((game) => sheet(...game).duels.map((duel) => duel.after))"


def standings(settings, outcomes):
    """What ``poker10_ref.scoring`` makes of each duel, until the game ends."""
    standing = scoring.start(settings)
    for outcome in outcomes:
        standing = scoring.after_duel(settings, standing, scoring.Outcome(outcome))
        ended_by = scoring.ended_by(settings, standing)
        yield {
            "base": standing.base,
            "streak": standing.streak,
            "scores": list(standing.scores),
            "pot": standing.pot,
            "ended_by": ended_by,
            "winners": ended_by and list(scoring.winners(standing)),
        }
        if ended_by:
            return


def some_outcomes(rng, count):
    return rng.choices(["win", "loss", "tie"], [6, 3, 1], k=count)


def test_the_sheet_scores_as_the_library_does_at_every_kind_of_table():
    rng, games, expected = random.Random(0), [], []
    endings = [Target(1), Target(4), Target(10), Pot(1), Pot(2), Pot(17), Open()]
    for players, ending, tie, counted, _ in product(
        (3, 4), endings, ("void", "base_loses"), ("total", "longest_streak"), range(8)
    ):
        if counted == "total" or not isinstance(ending, Pot):
            rules = HouseRules(tie=tie, scoring=counted)
            table = {"players": players, "first_base": rng.randrange(players)}
            settings = Settings(**table, ending=ending, house_rules=rules)
            duels = list(standings(settings, outcomes := some_outcomes(rng, 60)))
            games.append([wire.encode(settings), outcomes[: len(duels)]])
            expected.append([duel | {"settings": games[-1][0]} for duel in duels])
    assert call({"sheet": "sheet"}, SHEETS, games) == expected
    assert {len(duels[-1]["winners"] or ()) for duels in expected} >= {0, 1, 2}


def enter(page, names=NAMES, **choices):
    page.check(f"[name=players][value='{len(names)}']")
    for seat, name in enumerate(names):
        page.locator("[name=name]").nth(seat).fill(name)
    for name, value in choices.items():
        if name in ("points", "stake"):
            page.fill(f"[name={name}]", str(value))
        else:
            page.evaluate("document.querySelector('#pad form details').open = true")
            page.check(f"[name={name}][value='{value}']")


def submit(page):
    page.click("#pad form button:not([type])")


def begin(page, *given, **choices):
    enter(page, *given, **choices)
    submit(page)
    return page


def tap(page, buttons):
    for name in buttons.split():
        page.click(f"#pad button.{name}", force=True)


def shown(page):
    """The last column: each score, then the pot."""
    return [int(text) for text in page.locator(".scores td:last-child").all_inner_texts()]


def marked(page, role):
    return page.locator(f".scores .{role} th").all_inner_texts()


def stored(page, key=KEY):
    return page.evaluate("(key) => localStorage.getItem(key)", key)


def holding(page, text):
    page.evaluate("(item) => localStorage.setItem(...item)", [KEY, text])
    page.reload()
    return page


def another_tab(page, *scripts):
    other = page.context.new_page()
    for script in scripts:
        other.add_init_script(script)
    other.goto(page.url)
    return other


def problem(page):
    return page.text_content("#pad [role=alert]")


@pytest.fixture
def page(visit):
    return visit("en/score-pad.html")


@slow
def test_a_game_is_scored_explained_ended_and_undone(page):
    begin(page, points=3)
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
    assert [row.split() for row in page.locator(".history tbody tr").all_inner_texts()][:3] == [
        "6 Ben wins +2 2 – 2 – 0".split(),
        "5 Ben wins 2 – 0 – 0".split(),
        "4 Zoé loses 2 – 0 – 0".split(),
    ]


@slow
def test_a_small_phone_shows_the_scores_and_the_buttons_from_the_start(visit):
    page = visit("fr/score-pad.html", viewport={"width": 320, "height": 568})
    begin(page, [*NAMES, "Idris"], ending="pot", tie="base_loses")
    header, scores, buttons = (
        page.locator(part).bounding_box() for part in (".mobile-header", ".scores", ".outcomes")
    )
    assert header["height"] <= scores["y"] and buttons["y"] + buttons["height"] <= 568


@slow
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


@slow
def test_what_release_1_1_stored_opens_and_is_what_is_stored_today(page):
    holding(page, GOLDEN)
    assert (shown(page), marked(page, "winner")) == ([0, 2, 0, 3, 15], ["Idris"])
    page.evaluate("localStorage.clear()")
    page.reload()
    begin(page, [*NAMES, "Idris"], ticked=3, ending="pot", stake=5, tie="base_loses")
    tap(page, "win win win tie win loss win win stop")
    assert json.loads(stored(page)) == json.loads(GOLDEN)


@slow
def test_a_game_survives_closing_the_browser(browser, site, tmp_path):
    def session():
        options = {"executable_path": program("chromium", "chromium-browser", "google-chrome")}
        flags = ["--disable-background-networking", "--disable-component-update"]
        return browser.browser_type.launch_persistent_context(tmp_path, args=flags, **options)

    with session() as context:
        (page := context.new_page()).goto((site / "en" / "score-pad.html").as_uri())
        tap(begin(page, ending="pot"), "win win win")
    with session() as context:
        (page := context.new_page()).goto((site / "fr" / "score-pad.html").as_uri())
        assert shown(page) == [3, 0, 0, 48]
        tap(page, "undo")
        assert shown(page) == [2, 0, 0, 49]


@slow
def test_switching_language_keeps_the_form_and_then_the_game(page):
    enter(page, ["A&B=#", "Ben", "", "Idris"], ticked=1, ending="pot", stake=4)
    page.click("a.language")
    page.wait_for_url("**/fr/*")
    submit(page)
    tap(page, "win win")
    assert page.locator(".scores th").all_inner_texts() == ["A&B=#", "Ben", "Sud", "Idris", "Pot"]
    assert "Ben retire 2 pièces du pot" in page.inner_text(".told")
    page.click("a.language")
    page.wait_for_url("**/en/*")
    assert shown(page) == [0, 2, 0, 0, 14] and "Ben takes 2 coins" in page.inner_text(".told")
    tap(page, "win")
    page.go_back()
    page.wait_for_selector(".scores .pot :text('13')")


@slow
def test_two_tabs_keep_one_game(page):
    other = another_tab(begin(page))
    for turn, (here, there) in enumerate([(page, other), (other, page), (page, other)], 1):
        tap(here, "win")
        there.wait_for_selector(f".scores :text('streak {turn}')")
    assert shown(page) == shown(other) == [3, 0, 0] and problem(page) == problem(other) == ""


@slow
def test_a_tab_that_missed_a_change_does_not_write_over_it(page):
    late = another_tab(begin(page), DEAF)
    tap(page, "win win")
    late.wait_for_function(f"JSON.parse(localStorage['{KEY}']).data.entries.length === 2")
    tap(late, "loss")
    assert shown(late) == [2, 0, 0] and "another tab" in problem(late)
    tap(late, "loss")
    assert json.loads(stored(late))["data"]["entries"] == ["win", "win", "loss"]
    assert problem(late) == ""


@slow
def test_it_asks_before_it_discards_a_game(page):
    asked, answers = [], iter(["dismiss", "accept"])
    page.on("dialog", lambda box: (asked.append(box.message), getattr(box, next(answers))()))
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


@slow
def test_a_form_left_open_asks_about_a_game_begun_in_another_tab(page):
    other, asked = another_tab(page), []
    tap(begin(page), "win")
    other.wait_for_selector(".history tbody tr", state="attached")
    other.on("dialog", lambda box: (asked.append(box.message), box.dismiss()))
    submit(other)
    assert len(asked) == 1 and json.loads(stored(other))["data"]["entries"] == ["win"]


@slow
@pytest.mark.parametrize("fault", [FULL, DENIED], ids=["full", "denied"])
def test_it_says_when_it_cannot_save_and_goes_on(page, fault):
    page.evaluate(f"() => {{ {fault}; }}")
    tap(begin(page), "win win")
    assert shown(page) == [2, 0, 0] and "will be lost" in problem(page)
    with page.expect_event("dialog") as leaving:
        page.close(run_before_unload=True)
    assert leaving.value.type == "beforeunload"
    leaving.value.accept()


@slow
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


@slow
def test_a_newer_pages_game_is_left_alone(page):
    newer = GOLDEN.replace('"version":1', '"version":2')
    tap(begin(holding(page, newer)), "win win")
    assert (shown(page), stored(page)) == ([2, 0, 0], newer) and "newer version" in problem(page)


@slow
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


@slow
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


@slow
@both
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


@slow
def test_the_keyboard_is_enough_and_keeps_its_place(page):
    page.locator("[name=name]").first.focus()
    page.keyboard.type("Zoé\n")
    for key in ("Tab", "Enter", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    assert (shown(page), marked(page, "base")) == ([2, 0, 0], ["East"])
    assert page.get_by_role("group", name="Duel 4: how did East do?").is_visible()
    assert "the base passes" in page.locator("#pad").get_by_role("status").inner_text()
