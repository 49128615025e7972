"""Links to the score pad's game, from disk, in each browser."""

import json

import pytest

from tests.docs.conftest import each_browser
from tests.docs.pad import GOLDEN, GOLDEN_LINK, begin, shown, stored, switch, tap

pytestmark = [pytest.mark.slow, each_browser]


def follow(page, fragment):
    """Opens a link in the tab where the pad is, which loads no new page."""
    page.evaluate(
        """(fragment) => new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          if (location.hash === fragment) history.replaceState(null, "", "#pad");
          location.hash = fragment;
        })""",
        fragment,
    )


def fragment_of(page):
    return "#" + page.input_value("#pad-link").partition("#")[2]


def said(page):
    return page.inner_text(".p10-arrival")


def test_a_link_takes_the_game_to_another_phone_and_outlives_the_storage(visit):
    names = ["<img src=x onerror=alert(1)>", "#&%?", "李"]
    page = begin(visit("en/score-pad.html?from=chat"), names, ending="pot")
    tap(page, "win win loss win")
    assert page.input_value("#pad-link") == page.evaluate("location.href")
    other = visit(f"fr/score-pad.html{fragment_of(page)}")
    assert stored(other) == stored(page) and said(other) == "" and other.is_hidden("#pad form")
    assert other.locator(".scores th").all_inner_texts()[:3] == names
    other.evaluate("localStorage.clear()")
    other.reload()
    assert stored(other) == stored(page) and shown(other) == [2, 0, 0, 49]

    copying = "navigator.clipboard.writeText = async (text) => { window.copied = text; }"
    page.evaluate(f"() => {{ {copying} }}")
    tap(page, "copy")
    assert page.evaluate("copied") == page.input_value("#pad-link")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    tap(page, "copy")
    assert "copy it yourself" in page.inner_text(".sharing p")


def test_a_link_replaces_a_game_only_when_the_player_says_so(visit):
    page = begin(visit("en/score-pad.html"), ["<i>Al</i>", "Bo", "Cy"])
    tap(page, "win win")
    bookmark = fragment_of(page)
    tap(page, "win")
    ours, latest = stored(page), fragment_of(page)
    for link, why in (bookmark, "as it was earlier"), (GOLDEN_LINK, "another game"):
        follow(page, link)
        for _ in range(2):
            assert why in said(page) and "3 duels played. Score: <i>Al</i> 3," in said(page)
            assert (stored(page), fragment_of(page)) == (ours, latest)
            assert page.is_hidden("#pad .win") and page.is_visible("#pad-link")
            page.reload()
        tap(page, "keep")
        assert (said(page), stored(page), page.evaluate("location.hash")) == ("", ours, latest)
    tap(page, "undo")
    follow(page, latest)
    assert "further on" in said(page) and shown(page) == [2, 0, 0]
    follow(page, GOLDEN_LINK)
    assert "8 duels played. Score: Zoé 0, Ben 2, Chloé 0, Idris 3." in said(page)
    tap(page, "open")
    assert json.loads(stored(page)) == json.loads(GOLDEN) and page.is_visible(".scores")


def test_a_damaged_link_says_so_and_loses_nothing(visit):
    page = visit(f"en/score-pad.html{GOLDEN_LINK[:60]}")
    assert "damaged or cut short" in said(page) and stored(page) is None
    tap(begin(page), "win win")
    ours = stored(page)
    assert said(page) == ""
    for link, why in (GOLDEN_LINK.replace("W", "X"), "damaged"), (GOLDEN_LINK + "a" * 9000, "long"):
        follow(page, link)
        assert why in said(page) and stored(page) == ours and page.is_visible(".scores")


def test_a_switch_of_language_asks_nothing_after_the_games_own_link_was_opened(visit):
    page = begin(visit("en/score-pad.html"))
    switch(page, "fr")
    tap(page, "win win")
    own = fragment_of(page)
    follow(page, own)
    switch(page, "en")
    assert (said(page), shown(page)) == ("", [2, 0, 0])


def test_a_switch_of_language_replaces_no_game_that_it_has_not_carried(visit, browser):
    page = begin(visit("fr/score-pad.html"))
    tap(page, "win win")
    page.goto(page.url.partition("#")[0].replace("/fr/", "/en/"))
    if browser.browser_type.name == "chromium":
        assert shown(page) == [2, 0, 0]
        switch(page, "fr")
        tap(page, "win")
        page.go_back()  # To an address that holds the game as it was.
        assert (said(page), shown(page)) == ("", [3, 0, 0])
        return
    assert stored(page) is None  # Each file has its own storage.
    tap(begin(page, ["Al", "Bo", "Cy"]), "loss win win")
    for code, scores in ("fr", [2, 0, 0]), ("en", [0, 2, 0]):
        switch(page, code)
        tap(page, "keep")
        assert shown(page) == scores
