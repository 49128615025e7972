"""The client alone, in Chromium: it is handed one seat's views, as a server would send them."""

import re
from itertools import cycle

import pytest

from poker10_ref import HOUSE_RULES, Game, Settings, wire
from poker10_ref.record import Record
from poker10_ref.text import Words
from tests.docs.conftest import NODE_MODULES, browser  # noqa: F401
from tests.helpers import ROOT, program
from tests.model import canonical
from tests.web.driving import FACES, OVERFLOW, go_on, tap
from tests.web.games import games
from tools.examples import duel_ending_in
from tools.rulebook.scripts import bundle

pytestmark = pytest.mark.slow

# Seven steps a duel: the showdowns are steps 7, 14 and 21.
ACTIONS = [
    *duel_ending_in("win", 0, 3),
    *duel_ending_in("loss", 0, 3),
    *duel_ending_in("tie", 1, 3),
]
GAME = Game.from_record(Record(Settings(), map(wire.decode_action, ACTIONS)))
CLIENT = """import { Table } from "./web/table.mjs"; import { Words } from "poker10/words";
Object.assign(window, { Table, Words });"""
OPEN = """([catalogue, names, options]) => {
  window.table?.close();
  [window.sent, window.seen] = [[], []];
  const send = (move, step) => new Promise((accept, refuse) => sent.push({ move, step, refuse }));
  const onSeen = (step) => seen.push(step);
  const root = document.querySelector("main");
  window.table = new Table(root, new Words(catalogue, names), { send, onSeen, ...options });
}"""


def views(seat, until, game=GAME):
    return [wire.encode(view) for view in game.history(seat)[:until]]


class Seat:
    def __init__(self, page):
        self.page = page

    def open(self, language="en", names=None, **options):
        self.page.evaluate(OPEN, [Words(language).catalogue, names, options])
        return self

    def receive(self, views):
        self.page.evaluate("(views) => table.receive(views)", views)
        return self.state

    @property
    def state(self):
        shown = self.page.evaluate("({ ...document.querySelector('main').dataset })")
        return int(shown["step"]), shown["waiting"]

    @property
    def sent(self):
        return self.page.evaluate("sent.map(({ move, step }) => [move, step])")

    def lines(self, selector):
        return self.page.locator(selector).all_text_contents()


@pytest.fixture
def seat(browser):  # noqa: F811
    program(NODE_MODULES / ".bin" / "esbuild")
    phone = {"viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}
    with browser.new_context(offline=True, **phone) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda event: faults.append(event))
        page.set_content("<!doctype html><body style='margin: 4px; font-family: sans-serif'><main>")
        page.add_style_tag(path=ROOT / "web" / "table.css")
        page.add_script_tag(content=bundle(CLIENT).decode())
        yield Seat(page).open()
    assert faults == []


def test_each_kind_of_move_is_sent_once_with_its_step(seat):
    for player, step in (0, 1), (1, 2), (0, 4), (0, 5), (ACTIONS[6]["seat"], 6):
        assert seat.open().receive(views(player, step)) == (step, "move")
        tap(seat.page, ACTIONS[step])
        assert canonical(seat.sent) == canonical([[ACTIONS[step], step]])
        assert seat.state == (step, "others") and seat.lines(".p10-felt button") == []


def test_tapping_a_card_on_the_table_is_a_move_too(seat):
    defender = ACTIONS[6]["seat"]
    own = GAME.history(0)[3].duel.exposed
    for player, step, card, field in [
        (0, 4, own[2], {"defender": 2}),
        (defender, 6, own[defender], {"choice": "exposed"}),
        (defender, 6, "back", {"choice": "centre"}),
    ]:
        seat.open().receive(views(player, step))
        seat.page.click(f'button[data-card="{card}"]')
        assert seat.sent == [[ACTIONS[step] | field, step]]


def test_a_lay_can_be_changed_until_it_is_confirmed(seat):
    seat.receive(views(0, 5))
    a, b, c, d = ACTIONS[0]["hands"][0]
    for card in a, b, c, a:
        seat.page.click(f'[data-key="{card}"]')
    assert seat.page.is_disabled("[data-key=lay]")
    for key in a, d, "lay":  # A fourth card takes the place of the third.
        seat.page.click(f'[data-key="{key}"]')
    assert seat.sent == [[{"type": "lay", "seat": 0, "face_up": b, "face_down": [c, d]}, 5]]


def test_a_refusal_is_shown_and_the_player_may_try_again(seat):
    seat.receive(views(0, 1))
    tap(seat.page, ACTIONS[1])
    seat.page.evaluate("sent[0].refuse(new Error('<i>Not now.</i>'))")
    assert seat.lines(".note") == seat.lines(".p10-live p")[-1:] == ["<i>Not now.</i>"]
    tap(seat.page, ACTIONS[1])
    seat.receive(views(0, 4))
    seat.page.evaluate("sent[1].refuse(new Error('Too late to matter.'))")
    assert seat.state == (4, "move") and seat.lines(".note") == []


def test_a_showdown_stays_until_it_has_been_seen(seat):
    assert seat.receive(views(2, 7)) == (7, "showdown")
    assert seat.receive(views(2, 10)[7:]) == (7, "showdown")
    assert seat.open().receive(views(2, 10)) == (7, "showdown")  # A reload.
    go_on(seat.page)
    assert seat.state == (10, "move") and seat.page.evaluate("seen") == [7]
    assert seat.open(seen=7).receive(views(2, 10)) == (10, "move")
    assert seat.open().receive(views(2, 11)) == (11, "others")  # The seat has moved since.
    assert seat.receive(views(2, 14)) == (14, "showdown")
    go_on(seat.page)
    assert seat.state == (14, "others")
    assert seat.receive(views(2, 15)) == (15, "others")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_history_that_comes_again_is_told_once(seat, language):
    seat.open(language)
    for until in 3, 3, 9, 2, 21:
        seat.receive(views(1, until))
    seat.page.click(".p10-journal summary")
    seat.page.wait_for_selector("details ol")
    told = [line for view in GAME.history(1) for line in Words(language).narrate(view)]
    this, *earlier = [
        one.locator("li").all_text_contents() for one in seat.page.locator("ol").all()
    ]
    assert [*earlier[1], *earlier[0], *this] == told


def test_the_others_moves_come_one_at_a_time(seat):
    seat.page.emulate_media(reduced_motion="no-preference")
    seat.page.clock.install(time=0)
    seat.page.clock.pause_at(3600)
    seat.receive(views(0, 1))
    steps = [seat.receive(views(0, 4))]
    for _ in range(3):
        seat.page.clock.run_for(1000)
        steps.append(seat.state)
    assert steps == [(2, "others"), (3, "others"), (4, "move"), (4, "move")]


def test_the_table_shows_the_cards_that_matter_and_no_other(seat):
    """A showdown shows its two combinations; any other view, every card that it holds."""
    for number, game in enumerate(games()[1::20]):
        history = views([0, 1, 2, None][number % 4], 40, game)
        seat.open(seen=99)
        drawn = seat.page.evaluate(
            f"(views) => views.map((view) => (table.receive([view]), {FACES}))", history
        )
        for view, faces in zip(history, drawn, strict=True):
            duel = view["duel"] or {}
            if shown := duel.get("showdown"):
                cards = shown["base_cards"] + shown["defender_cards"]
            else:
                cards = {duel.get("centre"), duel.get("face_up"), *duel.get("exposed", ())}
                cards = {*cards, *(duel.get("hand") or ())} - {None}
            assert sorted(faces) == sorted(cards)


def low_duel(hands, face_up):
    """North lays that card with K♥ and 3♥, and East takes the centre, an ace."""
    return [
        {"type": "deal", "hands": hands, "centre": "As"},
        {"type": "declare", "seat": 0, "mode": "low"},
        {"type": "expose", "seat": 1, "card": "Tc"},
        {"type": "expose", "seat": 2, "card": "7d"},
        {"type": "challenge", "seat": 0, "defender": 1},
        {"type": "lay", "seat": 0, "face_up": face_up, "face_down": ["Kh", "3h"]},
        {"type": "defend", "seat": 1, "choice": "centre"},
    ]


@pytest.mark.parametrize(
    ("low_order", "base", "deciding"),
    [("lowest_first", "A 3 8 K", "3 2"), ("highest_first", "K 8 3 A", "K Q")],
)
def test_a_showdown_marks_the_cards_that_count_and_decide(seat, low_order, base, deciding):
    hands = [["Kh", "3h", "8h", "Jh"], ["2c", "Qc", "9c", "Tc"], ["4d", "5d", "6d", "7d"]]
    actions = low_duel(hands, "8h")
    settings = wire.decode_settings({"house_rules": {"low_order": low_order}})
    seat.receive(views(2, 7, Game.from_record(Record(settings, map(wire.decode_action, actions)))))
    assert seat.lines(".p10-side .p10-face b")[:4] == base.split()
    assert seat.lines(".decides b") == deciding.split()
    assert seat.lines(".uncounted b") == ["K", "Q"]
    assert seat.lines(".p10-side.winner bdi") == ["East"]
    assert seat.page.get_by_role("img", name="ace of spades, which counts, Centre").count() == 2


@pytest.mark.parametrize(("ten", "language"), [*zip(HOUSE_RULES["ten"], cycle(["en", "fr"]))])
def test_a_showdown_shows_what_each_card_adds_to_the_count(seat, language, ten):
    hands = [["Kh", "3h", "Th", "Jh"], ["2c", "Qc", "9c", "Tc"], ["4d", "5d", "6d", "7d"]]
    settings = wire.decode_settings({"house_rules": {"ten": ten}})
    game = Game.from_record(Record(settings, map(wire.decode_action, low_duel(hands, "Th"))))
    seat.open(language).receive(views(2, 7, game))
    for side in seat.page.locator(".p10-side").all():
        adding = side.locator(".p10-card:not(.uncounted, .against)").count()
        shown = re.search(r"-?\d|$", side.locator("p > span").inner_text())[0]
        assert adding - side.locator(".against").count() == int(shown or 0)
    if ten == "net":
        assert seat.lines(".against b") == ["K", "Q"] and seat.lines(".uncounted b") == ["10"]
        assert seat.lines(".against .p10-badge") == ["\N{MINUS SIGN}1"] * 2
    names = Words(language).catalogue["house_rule"]["ten"]["names"]
    assert seat.lines(".p10-variants") == ([names[ten]] if ten in names else [])
    assert seat.page.evaluate(OVERFLOW) == []


def test_names_stay_text_and_long_ones_fit_a_small_phone(seat):
    names = ["<img src=x onerror=alert(1)>", "W" * 40, "Marie-Antoinette de Habsbourg", "W" * 40]
    game = max(
        (one for one in games() if one.state.settings.players == 4), key=lambda g: g.state.step
    )
    seat.open("fr", names, seen=99)
    script = f"(views) => views.flatMap((view) => (table.receive([view]), {OVERFLOW}))"
    assert seat.page.evaluate(script, views(0, 99, game)) == []
    assert seat.page.locator("img").count() == 0
    assert seat.lines(".p10-you bdi") == [f"{names[0]} (vous)"]
