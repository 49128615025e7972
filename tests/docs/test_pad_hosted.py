"""The score pad on a web server, which Playwright stands in for."""

import pytest

from tests.docs.pad import enter, submit, switch

pytestmark = pytest.mark.slow
SERVER = "http://localhost/"


def test_no_name_is_sent_to_the_server(browser, site):
    asked = []

    def serve(route):
        asked.append(route.request.url)
        route.fulfill(path=site / route.request.url.removeprefix(SERVER).partition("?")[0])

    with browser.new_context() as context:
        context.route("**", serve)
        page = context.new_page()
        page.goto(f"{SERVER}en/score-pad.html")
        enter(page, ["Anatole", "Bertille", "Cyprien"], ending="pot")
        switch(page, "fr")
        page.reload()
        submit(page)
        switch(page, "en")
        rows = page.locator(".scores th").all_inner_texts()
    assert rows == ["Anatole", "Bertille", "Cyprien", "Pot"]
    assert any("?new=" in url for url in asked) and not any("Anatole" in url for url in asked)
