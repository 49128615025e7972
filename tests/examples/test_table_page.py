"""The web table in Chromium: two people and a bot, from the lobby to the end of the game."""

import json
import random
import signal
import sqlite3
from contextlib import ExitStack, closing

import pytest

from poker10_ref import wire
from poker10_ref.text import Words
from tests.docs.conftest import FINGER, browser  # noqa: F401
from tests.examples.table import Server, audit, post, saved
from tests.helpers import posix_only
from tests.web.driving import OVERFLOW, go_on, tap

pytestmark = pytest.mark.slow
HIGH = {"type": "declare", "seat": 0, "mode": "high"}
CUT = "(all) => all.filter((name) => name.scrollWidth > name.clientWidth)"
NAMES = ["<img src=x>", "Zoé", ""]


class Person:
    """A browser of their own, and all that it was sent."""

    def __init__(self, context, url):
        self.page, self.frames, self.replies, self.faults = context.new_page(), [], [], []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self.received))
        self.page.on("response", lambda reply: self.replies.append(reply))
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.goto(url)
        self.secret = url.partition("#")[2]

    def received(self, frame):
        self.frames.append(frame)

    def view(self, step):
        views = (view for frame in self.frames for view in json.loads(frame)["views"])
        return next(view for view in views if view["step"] == step)

    def table(self):
        """The step on the screen, and what it waits for."""
        return self.page.locator("[data-step]").evaluate(
            "(it) => [+it.dataset.step, it.dataset.waiting]"
        )

    def reach(self, step):
        """Leaves each showdown on the way to a step, and gives what was said of them."""
        told = {}
        while True:
            self.page.wait_for_selector(f"[data-step='{step}'], [data-waiting=showdown]")
            if (shown := self.table()[0]) == step:
                return told
            told[shown] = self.page.inner_text(".p10-told")
            go_on(self.page)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.db"


@pytest.fixture
def server(file):
    with Server(file) as server:
        yield server


@pytest.fixture
def arrive(browser):  # noqa: F811
    everyone, phone = [], {"viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}

    def arrive(url, locale="en-GB"):
        context = stack.enter_context(browser.new_context(locale=locale, **phone))
        context.add_init_script(FINGER)
        everyone.append(Person(context, url))
        return everyone[-1]

    with ExitStack() as stack:
        yield arrive
        for person in everyone:
            assert person.faults == [] and person.page.locator("img").count() == 0
            assert person.page.evaluate("document.documentElement.scrollWidth") == 320


def open_table(page):
    """Two people, seated by typing their names, and a bot, to 2 points. Gives the links."""
    for seat, name in enumerate(NAMES):
        page.locator("[name=name]").nth(seat).fill(name)
    page.fill("[name=points]", "2")
    page.click("form button")
    page.wait_for_selector(".links")
    return [field.input_value() for field in page.locator(".links input").all()]


def step_now(file, person):
    return len(saved(file, person.secret)[1]["actions"])


def move(people, step, rng):
    """Whoever is to act at this step does, and the server answers."""
    (actor,) = [person for person in people if person.view(step)["legal"]]
    with actor.page.expect_response("**/moves?*") as answer:
        tap(actor.page, rng.choice(actor.view(step)["legal"]))
    assert answer.value.status == 204


def test_two_people_and_a_bot_play_a_game_and_no_frame_holds_a_hidden_card(file, server, arrive):
    links, rng = open_table(arrive(server.url).page), random.Random(0)
    people = [arrive(links[0]), arrive(links[1], "fr-FR")]
    told = [{}, {}]
    while True:
        step = step_now(file, people[0])
        for person, seen in zip(people, told, strict=True):
            seen |= person.reach(step)
        if people[0].view(step)["phase"] == "over":
            break
        move(people, step, rng)
    for person, seen, code in zip(people, told, ("en", "fr"), strict=True):
        audit(file, person.secret, person.frames)
        assert {r.status for r in person.replies if r.request.method == "POST"} == {204}
        assert list(seen) == list(range(7, step, 7))  # A duel of three players is seven actions.
        seen[step] = person.page.inner_text(".p10-told")
        for at, text in seen.items():
            _, _, verdict, points, *_ = Words(code, NAMES).narrate(
                wire.decode_view(person.view(at))
            )
            assert verdict in text and points in text
        assert person.table() == [step, "over"]


def test_an_unseen_showdown_outlasts_a_kill_a_reload_and_a_new_language(file, server, arrive):
    people, rng = [*map(arrive, open_table(arrive(server.url).page))], random.Random(0)
    while (step := step_now(file, people[0])) < 7:
        for person in people:
            person.reach(step)
        move(people, step, rng)
    north, east = people
    north.reach(7)
    east.reach(step)
    server.kill()
    north.page.wait_for_selector(":text('cannot be reached')")
    with Server(file, server.port):
        north.page.wait_for_selector(":text('cannot be reached')", state="hidden")
        assert north.table() == [7, "showdown"]
        north.page.reload()
        north.page.click("nav [lang=fr]")
        assert north.table() == [7, "showdown"]
        for at in range(2, 8):
            said = Words("fr", NAMES).narrate(wire.decode_view(north.view(at)))[0]
            assert said in north.page.text_content("main")
        north.reach(step)
        east.page.wait_for_selector(":text('cannot be reached')", state="hidden")
        north.page.click("nav [lang=en]")
        assert north.table()[0] == step  # Once seen, it does not come back.
        north.page.reload()
        assert north.table()[0] == step
        move(people, step, rng)
    for person in people:
        audit(file, person.secret, person.frames)


def comes_back_with_one_move(file, north):
    north.reach(2)
    north.page.wait_for_selector(":text('cannot be reached')", state="hidden")
    assert saved(file, north.secret)[1]["actions"][1:] == [HIGH]


def test_a_move_that_did_not_reach_the_server_is_sent_when_it_is_back(file, server, arrive):
    north = arrive(open_table(arrive(server.url).page)[0])
    north.reach(1)
    server.kill()
    tap(north.page, HIGH)
    north.page.wait_for_selector(".p10-told :text('will be sent')")
    assert "Your turn" not in north.page.inner_text(".p10-felt")
    with Server(file, server.port):
        comes_back_with_one_move(file, north)


@posix_only
def test_a_hung_server_is_noticed_by_those_who_wait_and_those_who_move(file, server, arrive):
    north, east = map(arrive, open_table(arrive(server.url).page))
    for person in (north, east):
        person.reach(1)
    server.process.send_signal(signal.SIGSTOP)
    tap(north.page, HIGH)
    east.page.wait_for_selector("[role=alert]:text('come back by itself')")
    north.page.wait_for_selector(".p10-told :text('will be sent')")
    server.process.send_signal(signal.SIGCONT)
    comes_back_with_one_move(file, north)
    east.reach(2)


def test_a_move_that_waits_for_another_writer_is_played_once(file, server, arrive):
    north = arrive(open_table(arrive(server.url).page)[0])
    north.reach(1)
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN IMMEDIATE")
        tap(north.page, HIGH)
        with north.page.expect_request("**/moves?*"):  # The second try.
            north.page.wait_for_selector(".p10-told :text('will be sent')")
    comes_back_with_one_move(file, north)


def test_a_socket_that_dies_in_silence_is_replaced(file, server, arrive):
    link, sockets = open_table(arrive(server.url).page)[0], []

    def relay(socket):
        sockets.append(socket.connect_to_server())

    north = arrive("about:blank")
    north.page.route_web_socket("**/views", relay)
    north.page.goto(link)
    north.secret = link.partition("#")[2]
    north.reach(1)
    sockets[0].on_message(lambda frame: None)
    tap(north.page, HIGH)
    north.page.wait_for_selector("[role=alert]:text('come back by itself')")
    comes_back_with_one_move(file, north)
    assert len(sockets) == 2


def test_a_double_tap_opens_one_table(file, server, arrive):
    page = arrive(server.url).page
    page.evaluate("window.gap = 100")
    page.dblclick("form button", delay=60)
    page.wait_for_selector(".links")
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (1,)
    assert page.locator(".links").count() == len(page.context.pages) == 1


def test_long_names_are_shown_whole(file, server, arrive):
    names = [f"Marie-Christine {letter} de La Rochefoucauld" for letter in "ABC"] + ["W" * 40]
    secrets = post(server, "games", settings={"players": 4}, names=names, people=[0]).json()
    north, rng = arrive(f"{server.url}#{secrets['0']}"), random.Random(0)
    for step in (1, 5, 6, 8):  # North announces, challenges and lays; then comes the showdown.
        north.page.wait_for_selector(f"[data-step='{step}']")
        assert north.page.locator(".p10-felt bdi").evaluate_all(CUT) == []
        assert north.page.evaluate(OVERFLOW) == []
        assert all(name in north.page.inner_text(".p10-felt") for name in names)
        if step < 8:
            move([north], step, rng)


def test_the_lobby_keeps_its_form_and_its_links(server, arrive):
    page = arrive(server.url, "de").page
    page.locator("[name=name]").first.fill("Zoé")
    page.check("[name=ticked][value='0']")
    page.click("form button")
    assert page.inner_text("form [role=alert]") == "Leave one seat at least to a person."
    page.uncheck("[name=ticked][value='0']")
    page.click("nav [lang=fr]")
    for count in (1, 2):
        page.click("form button")
        page.locator(".links").nth(count - 1).wait_for()
    page.reload()
    page.wait_for_selector(".links")
    assert page.locator(".links a").all_inner_texts() == ["Jouer en tant que Zoé"] * 2
    assert len({field.input_value() for field in page.locator(".links input").all()}) == 2
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copier le lien pour Zoé").last.click()
    page.wait_for_selector(":text('Le lien pour Zoé est copié.')")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == page.locator(".links input").last.input_value()
    with page.expect_popup() as popup:
        page.locator(".links a").first.click()
    assert "À vous" in popup.value.inner_text(".p10-told")


def test_a_link_that_was_cut_short_is_explained(server, arrive):
    lost = arrive(open_table(arrive(server.url).page)[0][:-1])
    lost.page.wait_for_selector(":text('leads to no table')")
    assert lost.frames == []
    lost.page.click("main a")
    lost.page.wait_for_selector("form")
    lost.page.goto(f"{server.url}#{'x' * 2000}")
    lost.page.wait_for_selector(":text('leads to no table')")
