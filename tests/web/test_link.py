"""The score pad's links, under Node."""

import json
import random
import re
from base64 import urlsafe_b64encode

from poker10_ref import HOUSE_RULES, HouseRules, Open, Settings, wire
from tests.docs.pad import GOLDEN, GOLDEN_LINK
from tests.web.node import call
from tests.web.test_sheet import some_outcomes

MODULES = {"link": "readLink, writeLink", "pad-game": "PAD_LINK"}
GAME = json.loads(GOLDEN)["data"]


def written(games):
    return call(MODULES, "(games) => games.map((game) => writeLink(PAD_LINK, game))", games)


def opened(fragments):
    """Each fragment's game, or why it has none."""
    return call(
        MODULES,
        """(all) => all.map((fragment) => {
          try { return readLink(PAD_LINK, fragment).game; } catch (error) { return error.message; }
        })""",
        fragments,
    )


def forged(table, duels=b"", version=1):
    """A fragment whose check is right, whatever it holds."""
    parts = (urlsafe_b64encode(part).decode() for part in (json.dumps(table).encode(), duels))
    framed, check = f"game.{version}.{'.'.join(parts).replace('=', '')}", 0x811C9DC5
    for byte in framed.encode():
        check = (check ^ byte) * 0x01000193 % 2**32
    return f"#{framed}.{check:08x}"


def test_a_link_of_version_1_opens_even_at_the_end_of_a_sentence():
    assert opened([GOLDEN_LINK, f"{GOLDEN_LINK}.", f"{GOLDEN_LINK})%20"]) == [GAME] * 3
    assert written([GAME]) == [GOLDEN_LINK]


def test_any_game_comes_back_whole_from_a_short_link():
    rng, games = random.Random(0), []
    names = ["", " Zoé ", "<b>&#%.~", '"\\', "李", "مريم", "🂡" * 20, "\ud83d", "a\u202eb"]
    for duels in [*range(40), 20_000]:
        players = rng.choice([3, 4])
        rules = HouseRules(**{name: rng.choice(values) for name, values in HOUSE_RULES.items()})
        table = {"players": players, "first_base": rng.randrange(players), "house_rules": rules}
        games.append(
            {
                "names": rng.sample(names, players),
                "settings": wire.encode(Settings(**table, ending=Open())),
                "entries": some_outcomes(rng, duels) + ["stop"] * rng.randrange(2),
            }
        )
    links = written(games)
    assert opened(links) == games
    for game, link in zip(games, links, strict=True):
        assert re.fullmatch(r"#[\w.-]+", link, re.ASCII)
        assert len(link) < 450 + len(game["entries"]) / 3


def test_a_link_cut_or_changed_anywhere_is_refused():
    spoilt = []
    for at, char in enumerate(GOLDEN_LINK):
        before, after = GOLDEN_LINK[:at], GOLDEN_LINK[at + 1 :]
        spoilt += [before, before + after]
        spoilt += [before + other + after for other in "a2._%" if other != char]
    assert set(opened(spoilt)) == {"damaged"}


def test_a_link_that_the_page_never_wrote_is_refused():
    table = [["A", "B", "C"], 0, {"type": "target", "points": 2}, {}, False]
    assert opened([forged(table, b"\x50")])[0]["entries"] == ["win", "win"]
    wrong = [
        (0, ["A", "B"]),
        (0, ["A", "B", 3]),
        (0, "ABC"),
        (1, 3),
        (1, 0.5),
        (2, {"type": "pot", "stake": "9"}),
        (3, {"tie": "replay"}),
        (3, {"jokers": "on"}),
    ]
    links = [forged([*table[:at], value, *table[at + 1 :]]) for at, value in wrong]
    # A duel after the end, and a gap between duels.
    links += [
        forged(None),
        forged(table, b"\x54"),
        forged(table, b"\x44"),
        forged(table, version=0),
    ]
    assert opened(links) == ["damaged"] * len(links)
    assert opened([forged("anything", version=2)]) == ["newer"]


def test_a_link_past_the_limit_is_neither_read_nor_written():
    table = [["A", "B", "C"], 0, {"type": "open"}, {}, False]
    fits, long = opened([forged(table, b"\xff" * size) for size in (5900, 6000)])
    assert (len(fits["entries"]), long) == (23_600, "long")
    assert written([fits | {"entries": ["tie"] * 24_000}]) == [None]
