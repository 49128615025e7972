"""The practice page, from disk. What a browser could change is tried in Firefox too."""

import json
import random
import re

import pytest

from poker10_ref import HOUSE_RULES, Game, bots, wire
from poker10_ref.record import Record
from poker10_ref.text import Words
from tests import model
from tests.docs.conftest import each_browser
from tests.docs.pad import answering, retype, switch
from tests.helpers import ROOT
from tests.web.driving import FACES, OVERFLOW, go_on, keys, tap, waiting

pytestmark = pytest.mark.slow

KEY = "poker10.practice"
STORED = (ROOT / "tests" / "web" / "practice-1.json").read_text("utf-8")
SEEDED = """let seed = 7;
crypto.getRandomValues = (array) => {
  for (const at of array.keys()) array[at] = seed = (seed * 48271) % 2147483647;
  return array;
}"""
# The table pauses on each move of a bot, and the pause never ends.
PACED = """window.matchMedia = () => ({ matches: false });
window.setTimeout = () => 1"""
# North, the base, holds cards that win whatever East does.
BEFORE_THE_LAY = [
    {
        "type": "deal",
        "hands": [["As", "Ks", "Qs", "Js"], ["2h", "3h", "4h", "5h"], ["2d", "3d", "4d", "5d"]],
        "centre": "Ac",
    },
    {"type": "declare", "seat": 0, "mode": "high"},
    {"type": "expose", "seat": 1, "card": "2h"},
    {"type": "expose", "seat": 2, "card": "2d"},
    {"type": "challenge", "seat": 0, "defender": 1},
]
LOOK = f"""() => ({{
  stored: localStorage["{KEY}"],
  faces: {FACES},
  overflow: {OVERFLOW},
  cut: [...document.querySelectorAll(".p10-plate bdi")]
    .some((name) => name.scrollWidth > name.clientWidth),
  told: document.querySelector(".p10-told").textContent,
  links: [...document.querySelectorAll(".p10-why")].map((link) => link.getAttribute("href")),
}})"""


@pytest.fixture
def sit(visit):
    """Opens the page on a small phone, with seeded deals and perhaps a stored text."""

    def sit(language="en", stored=None):
        phone = {"viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}
        page = visit(f"{language}/practice.html", **phone)
        if stored is not None:
            page.evaluate(f"(text) => localStorage['{KEY}'] = text", stored)
            page.reload()
        page.evaluate(f"() => {{ {SEEDED} }}")
        return page

    return sit


def text_of(page, key=KEY):
    return page.evaluate(f"localStorage['{key}']")


def game_of(stored):
    """What the page stored, replayed by the reference engine."""
    data = json.loads(stored)["data"]
    actions = map(wire.decode_action, data["actions"])
    return Game.from_record(Record(wire.decode_settings(data["settings"]), actions))


def agree(page, players=3, ending="target", amount=None, **house_rules):
    if house_rules:
        page.click(".p10-settings summary")
    for name, value in {"players": players, "ending": ending, **house_rules}.items():
        page.check(f'[name={name}][value="{value}"]')
    if amount is not None:
        retype(page, "[type=number]:visible", amount)
    page.click("[name=start]")


@pytest.mark.parametrize(
    ("language", "players", "ending", "house_rules"),
    [
        ("en", 3, {"type": "target", "points": 3}, {"scoring": "longest_streak"}),
        (
            "fr",
            4,
            {"type": "pot", "stake": 1},
            {"ten": "net", "low_order": "highest_first", "tie": "base_loses"},
        ),
    ],
)
def test_a_whole_game_by_tapping(sit, site, language, players, ending, house_rules):
    page, words, rng = sit(language), Words(language), random.Random(2)
    agree(page, players, *ending.values(), **house_rules)
    played, links = [], set()
    while True:
        state, look = waiting(page), page.evaluate(LOOK)
        game = game_of(look["stored"])
        view = game.view(0)
        assert look["overflow"] == [] and not look["cut"]
        assert [
            face for face in look["faces"] if f'"{face}"' not in json.dumps(wire.encode(view))
        ] == []
        links.update(look["links"])
        if state == "move":
            assert words.prompt(view) in look["told"]
            played.append(rng.choice(view.legal))
            tap(page, wire.encode(played[-1]))
            continue
        _, _, verdict, points, _, *end = words.narrate(view)
        assert look["told"] == "?".join([verdict, points, *end, ""])
        if state == "over":
            break
        go_on(page)
    assert game.state.ended_by == ending["type"]
    assert wire.encode(game.state.settings) == {
        "players": players,
        "first_base": 0,
        "ending": ending,
        "house_rules": model.STANDARD | house_rules,
    }
    assert [one for one in game.record.actions if getattr(one, "seat", None) == 0] == played
    assert len({type(move) for move in played}) == 5
    assert page.locator(".p10-plate:has(.winner)").count() == len(game.state.winners)
    anchors = {
        f"{name}#{id}"
        for name in ("rules.html", "rulings.html")
        for id in re.findall(r'id="([\w-]+)"', (site / language / name).read_text("utf-8"))
    }
    assert len(links) > 12 and links <= anchors
    if "ten" in house_rules:
        assert "rulings.html#house-ten-net" in links and "rules.html#rule-rank-count" not in links


@each_browser
def test_a_game_by_keyboard_alone_is_spoken_in_words(sit):
    page = sit("fr")
    page.focus("[name=points]")
    page.keyboard.type("1")
    page.keyboard.press("Delete")
    page.keyboard.press("Delete")
    page.keyboard.press("Enter")
    focus = (
        "document.activeElement.closest('.p10-felt') && (document.activeElement.dataset.key ?? '')"
    )
    spoken = set()
    while (state := waiting(page)) != "over":
        view = game_of(text_of(page)).view(0)
        spoken.update(page.locator("[aria-live=polite] p").all_text_contents())
        for key in keys(wire.encode(bots.regular(view))) if state == "move" else ["next"]:
            order = page.eval_on_selector_all(
                "[data-key]", "(all) => all.map((one) => one.dataset.key)"
            )
            while (at := page.evaluate(focus)) != key:
                assert at is not None, "the keyboard has left the table"
                back = at and order.index(at) > order.index(key)
                page.keyboard.press("Shift+Tab" if back else "Tab")
            page.keyboard.press("Enter")
    game = game_of(text_of(page))
    assert game.state.ended_by == "target"
    said = " ".join([*spoken, page.text_content("[aria-live=polite]")])
    assert re.search(r"Votre main\xa0: (\w+ de (pique|cœur|carreau|trèfle)(, | et |\.)){4}", said)
    assert "À vous" in said and not re.search("[♠♥♦♣]", said)
    told = [line for view in game.history(0) for line in Words("fr").narrate(view)]
    assert [line for line in told if line not in said and not re.search("[♠♥♦♣]", line)] == []


def test_a_screen_reader_finds_every_card_and_control_named(sit):
    page = sit(stored=STORED)
    tree = page.locator(".p10-table").aria_snapshot()
    for card in game_of(STORED).view(0).duel.hand:
        words = Words().catalogue
        rank, suit = words["rank"][str(card.rank)]["name"], words["suit"][str(card.suit)]["name"]
        assert f'button "{rank} of {suit}"' in tree
    assert 'link "Rule: Exposing a card"' in tree and 'img "hidden card, Centre"' in tree
    assert re.findall(r"(?m)- (?:button|link|img):?$", tree) == []


@each_browser
def test_a_stored_game_survives_a_reload_a_rule_and_another_language(sit):
    page = sit(stored=STORED)
    view = game_of(STORED).view(0)
    assert Words("en").prompt(view) in page.inner_text(".p10-told")
    page.click(".p10-told .p10-why")
    page.wait_for_url("**/en/rules.html#rule-duel-expose")
    page.go_back()
    switch(page, "fr")
    assert Words("fr").prompt(view) in page.text_content(".p10-told")
    while waiting(page) == "move":
        tap(page, wire.encode(game_of(text_of(page)).view(0).legal[0]))
    for state in "showdown", "move":
        before = page.inner_text(".p10-table > div")
        page.reload()
        assert (waiting(page), page.inner_text(".p10-table > div")) == (state, before)
        if state == "showdown":
            go_on(page)
    assert game_of(text_of(page)).record.actions[: view.step] == game_of(STORED).record.actions
    played = text_of(page)
    switch(page, "en")
    assert (waiting(page), text_of(page)) == ("move", played) and page.is_visible(".p10-felt")
    assert "#" not in page.url


def stored_game(actions, **settings):
    settings = wire.encode(wire.decode_settings(settings))
    return json.dumps({"version": 1, "data": {"settings": settings, "actions": actions}})


@each_browser
def test_picked_cards_survive_a_reload_and_another_language(sit):
    page = sit(stored=stored_game(BEFORE_THE_LAY))
    page.click('[data-key="Qs"]')
    page.click('[data-key="As"]')
    page.reload()
    switch(page, "fr")
    page.click('[data-key="Ks"]')
    page.click("[data-key=lay]")
    assert wire.encode(game_of(text_of(page)).record.actions[5]) == wire.encode(
        wire.decode_action({"type": "lay", "seat": 0, "face_up": "Qs", "face_down": ["As", "Ks"]})
    )
    assert "picked" not in text_of(page)


@pytest.mark.parametrize(
    "ending", [{"type": "target", "points": 2}, {"type": "pot", "stake": 5}], ids=["target", "pot"]
)
def test_stopping_while_a_bot_thinks_voids_the_duel_on_the_screen(sit, ending):
    lay = {"type": "lay", "seat": 0, "face_up": "Qs", "face_down": ["As", "Ks"]}
    won = [*BEFORE_THE_LAY, lay, {"type": "defend", "seat": 1, "choice": "exposed"}]
    page = sit(stored=stored_game(won + BEFORE_THE_LAY, ending=ending))
    page.evaluate(f"() => {{ {PACED} }}")
    tap(page, lay)
    assert game_of(text_of(page)).state.scores == (2, 0, 0)  # The screen does not show it yet.
    asked = answering(page, "accept")
    page.click("[name=stop]")
    assert "will be abandoned. Score: North 0," in asked[0]
    assert ("The 15 coins left stay in the pot" in asked[0]) == (ending["type"] == "pot")
    state = game_of(text_of(page)).state
    assert (state.ended_by, state.scores, state.step) == ("stop", (0, 0, 0), len(won) + 7)
    assert waiting(page) == "over" and "nobody wins" in page.inner_text(".p10-told")
    assert page.locator("[name=stop]").count() == 0


def test_the_form_offers_every_house_rule(sit):
    offered = sit().eval_on_selector_all(
        ".p10-choices input", "(all) => all.map((one) => [one.name, one.value])"
    )
    assert offered == [[name, value] for name in HOUSE_RULES for value in HOUSE_RULES[name]]


@each_browser
def test_another_language_keeps_what_was_entered_in_the_form(sit):
    page = sit(stored=STORED)
    page.click("[name=new]")
    page.check("[value=target]")
    page.check("[value=base_loses]")
    retype(page, "[name=points]", 12)
    switch(page, "fr")
    page.click("[name=start]")
    page.reload()
    assert waiting(page) == "move"
    assert wire.encode(game_of(text_of(page)).state.settings) == {
        "players": 4,
        "first_base": 0,
        "ending": {"type": "target", "points": 12},
        "house_rules": model.STANDARD | {"ten": "favourable", "tie": "base_loses"},
    }


def test_a_second_tab_follows_the_first(sit):
    page = sit(stored=STORED)
    other = page.context.new_page()
    other.goto(page.url)
    tap(page, wire.encode(game_of(STORED).view(0).legal[0]))
    other.wait_for_selector(f'[data-step="{game_of(text_of(page)).state.step}"]')
    assert other.inner_text(".p10-felt") == page.inner_text(".p10-felt")


def test_the_hint_is_the_regulars_move_and_its_reason(sit):
    page = sit(stored=STORED)
    page.click("[data-key=advice]")
    hint = page.inner_text(".note")
    assert Words().move(bots.regular(game_of(STORED).view(0))) in hint
    assert re.search("Rule of thumb: (Expose your worst card|Bluff with a poor hand)", hint)


def test_a_game_is_stopped_or_replaced_only_when_the_player_says_so(sit):
    page = sit(stored=STORED)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("[name=stop]")
    page.click("[name=new]")
    assert page.is_visible("text=This will replace the game under way.")
    assert page.is_checked("[value=favourable]") and page.input_value("[name=stake]") == "17"
    page.click("[name=back]")
    assert waiting(page) == "move" and text_of(page) == STORED

    page.click("[name=new]")
    agree(page, ending="open")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("[name=stop]")
    assert waiting(page) == "over" and "nobody wins" in page.inner_text(".p10-told")
    assert [wire.encode(one)["type"] for one in game_of(text_of(page)).record.actions] == [
        "deal",
        "stop",
    ]


def test_settings_that_the_rules_refuse_start_no_game(sit):
    page = sit("fr")
    for amount in "", 0, 2.5, 1_000_001:
        agree(page, amount=amount)
        assert page.locator("[name=points]:invalid").count() == 1
    agree(page, ending="pot", scoring="longest_streak")
    message = page.eval_on_selector("[value=pot]", "(radio) => radio.validationMessage")
    assert message == Words("fr").say("refusal.pot_scoring") and text_of(page) is None
    page.check("[value=total]")
    agree(page, ending="pot", amount=1_000_000)
    assert re.search(r"Pot\s:\s3\s000\s000 de pièces", page.inner_text(".p10-facts"))
    assert page.evaluate(OVERFLOW) == []


@pytest.mark.parametrize(
    "damaged", [STORED[:300], STORED.replace('"low"', '"lo"'), "null"], ids=len
)
def test_a_damaged_game_is_reported_and_set_aside(sit, damaged):
    page = sit(stored=damaged)
    assert page.inner_text("[role=alert]") == Words().say("store.damaged")
    agree(page)
    assert page.inner_text("[role=alert]") == "" and game_of(text_of(page)).state.step == 1
    assert text_of(page, f"{KEY}.damaged") == damaged


def test_a_newer_pages_game_is_left_alone(sit):
    page = sit(stored=(newer := '{"version": 2, "data": "unknown"}'))
    agree(page)
    assert waiting(page) == "move" and text_of(page) == newer
    assert page.inner_text("[role=alert]") == Words().say("store.newer")


@pytest.mark.parametrize("method", ["setItem", "getItem = Storage.prototype.setItem"])
def test_the_game_goes_on_where_it_cannot_be_saved(sit, method):
    page = sit()
    refuse = f"(key) => {{ if (key === '{KEY}') throw new DOMException(); }}"
    page.add_init_script(f"Storage.prototype.{method} = {refuse}")
    page.reload()
    agree(page)
    page.click("[data-key=low]")
    assert waiting(page) == "move" and page.is_visible("text=Challenge East")
    assert page.inner_text("[role=alert]") == Words().say("store.blocked")
