"""The one rule that guards every button, under Chromium's own touches."""

import json

import pytest

from poker10_ref.text import Words
from tests.docs.pad import begin, enter, stored
from tests.docs.test_practice import BEFORE_THE_LAY, KEY, stored_game

pytestmark = pytest.mark.slow
EARLY = Words().say("tap.early")


def spot(page, selector):
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] - 8, box["y"] + box["height"] / 2


def touch(page, selector, *gaps, stray=0):
    """Taps where something now is, once for each gap: the milliseconds since the last tap."""
    x, y = spot(page, selector)
    for at, gap in enumerate(gaps):
        page.evaluate(f"window.gap = {gap}")
        page.touchscreen.tap(x + at * stray, y)
    page.evaluate("window.gap = 1000")


def entries(page):
    return json.loads(stored(page))["data"]["entries"]


def notice(page):
    return page.text_content(".p10-dropped")


def practice(visit, actions, **options):
    page = visit("en/practice.html", has_touch=True, **options)
    page.evaluate("(item) => localStorage.setItem(...item)", [KEY, stored_game(actions)])
    page.reload()
    return page


def moves(page):
    actions = json.loads(stored(page, KEY))["data"]["actions"]
    return [action["type"] for action in actions if action.get("seat") == 0]


@pytest.mark.parametrize(("code", "width"), [("en", 375), ("fr", 320)])
def test_a_bounce_never_counts_and_taps_400_ms_apart_all_do(visit, code, width):
    page = visit(f"{code}/score-pad.html", has_touch=True, viewport={"width": width, "height": 700})
    begin(page, ending="pot")
    for button, gaps, duels, dropped in [
        ("win", [1000, 300], 1, True),
        ("win", [1000, 20, 100, 100], 2, True),
        ("win", [1000, 400, 400], 5, False),
        ("win", [1000, 250, 250], 7, False),  # A dropped tap does not renew the wait.
        ("loss", [1000, 400, 400], 10, False),
        ("undo", [100, 300], 9, True),  # A quick tap elsewhere counts.
        ("undo", [400] * 9, 0, False),
    ]:
        touch(page, f"#pad .{button}", *gaps)
        assert len(entries(page)) == duels, (button, gaps)
        assert notice(page) == Words(code).say("tap.bounce") * dropped
    touch(page, "#pad .win", 1000, 100, stray=25)  # The bounce is on Lost.
    assert entries(page) == ["win"] and page.is_visible(".p10-dropped > *")
    touch(page, "#pad .win", 1000, 400, stray=25)
    assert entries(page) == ["win", "win", "loss"]


def test_a_key_counts_each_time_unless_it_is_held(visit):
    page = begin(visit("en/score-pad.html"))
    page.press("#pad .win", "Enter")
    for _ in range(3):
        page.keyboard.down("Enter")
    assert entries(page) == ["win", "win"]


def test_the_pad_that_replaces_the_form_under_the_finger_takes_no_tap(visit):
    enter(page := visit("en/score-pad.html", has_touch=True))
    page.add_style_tag(content="#pad .win { position: fixed; inset: 0; z-index: 99 }")
    touch(page, "#pad form button:not([type])", 1000, 150, 330)
    assert entries(page) == [] and notice(page) == EARLY
    touch(page, "#pad .win", 200)
    assert entries(page) == ["win"]


def test_a_button_that_the_player_scrolls_under_the_finger_counts(visit):
    enter(page := visit("en/score-pad.html", has_touch=True), tie="void")
    x, y = spot(page, "[value=pot]")
    page.touchscreen.tap(x, y)
    start = page.locator("#pad form button:not([type])").bounding_box()
    page.evaluate(f"scrollBy(0, {start['y'] + 10 - y}); window.gap = 400")
    page.touchscreen.tap(x, y)
    assert entries(page) == []


def test_a_slow_double_tap_does_not_answer_the_next_question(visit):
    page = practice(visit, BEFORE_THE_LAY[:1], reduced_motion="reduce")
    touch(page, "[data-key=high]", 1000, 480)
    assert moves(page) == ["declare"] and notice(page) == EARLY
    touch(page, "[data-key=seat-1]", 200)
    assert moves(page) == ["declare", "challenge"]


def test_a_button_that_comes_by_itself_takes_no_tap_at_once(visit):
    page = practice(visit, BEFORE_THE_LAY[:1])
    page.press("[data-key=high]", "Enter")
    touch(page, "[data-key=seat-1]", 100)  # It comes once the bots' moves have been shown.
    assert moves(page) == ["declare"] and notice(page) == EARLY


def test_a_double_tap_picks_a_card_and_quick_taps_lay_three(visit):
    page = practice(visit, BEFORE_THE_LAY, reduced_motion="reduce")
    touch(page, "[data-key=As]", 1000, 200)
    assert page.get_attribute("[data-key=As]", "aria-pressed") == "true"
    for key in "Ks", "Qs", "lay":
        touch(page, f"[data-key={key}]", 400)
    assert moves(page)[-1] == "lay"


def test_the_rule_holds_on_every_page(visit):
    page = visit("en/duel.html", has_touch=True)
    touch(page, "button[value='1']", 1000, 200, 400)
    assert page.locator("#stepper [data-step]:visible").get_attribute("data-step") == "3"
