"""The score pad under Chromium's own touches, each with its time."""

import json
import time

import pytest

from tests.docs.pad import GOLDEN, holding, stored

pytestmark = pytest.mark.slow


def test_a_double_tap_is_one_duel_and_one_undo(browser, site):
    phone = {"viewport": {"width": 375, "height": 900}, "has_touch": True, "offline": True}
    with browser.new_context(**phone) as context:
        page = context.new_page()
        page.goto((site / "en" / "score-pad.html").as_uri())
        holding(page, GOLDEN.replace(',"stop"', ""))  # Eight duels.
        page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")
        screen = context.new_cdp_session(page)
        for button, taps, duels in ("win", 2, 9), ("win", 1, 10), ("undo", 3, 9), ("undo", 1, 8):
            page.wait_for_timeout(1000)
            page.evaluate("clicks = 0")
            box = page.locator(f"#pad button.{button}").bounding_box()
            finger, now = {"x": box["x"] + 20, "y": box["y"] + 20}, time.time()
            for at, (kind, points) in enumerate([("Start", [finger]), ("End", [])] * taps):
                touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + at / 20}
                screen.send("Input.dispatchTouchEvent", touch)
            page.wait_for_function(f"clicks === {taps}")
            assert len(json.loads(stored(page))["data"]["entries"]) == duels
