"""The duels of "Learn" and of the strategy page are well played, and are as their prose says."""

import re

import pytest

from poker10_ref import Lay, Settings, apply, bots, view, wire
from tests import model
from tools.rulebook import lessons
from tools.rulebook.language import DOCS

TOLD = {
    "learn": ("high", "8s", "3d", 2, "Jd Ks Qh"),
    "strategy": ("low", "Kd", "8h", 1, "7d 5c 2d"),
}
"""What the prose tells: the mode, the two exposed cards, the defender, and the cards laid."""


def actions(page):
    """A page's duel as its prose tells it, after its deal."""
    mode, east, south, defender, laid = TOLD[page]
    seen = [wire.encode(view(lessons.duel(page)[1], seat))["duel"] for seat in range(3)]
    up, *down = laid.split()
    return [
        {"type": "deal", "hands": [one["hand"] for one in seen], "centre": seen[0]["centre"]},
        {"type": "declare", "seat": 0, "mode": mode},
        {"type": "expose", "seat": 1, "card": east},
        {"type": "expose", "seat": 2, "card": south},
        {"type": "challenge", "seat": 0, "defender": defender},
        {"type": "lay", "seat": 0, "face_up": up, "face_down": down},
        {"type": "defend", "seat": defender, "choice": "centre"},
    ]


def cards(lay):
    return {lay.face_up, *lay.face_down}


@pytest.mark.parametrize("page", TOLD)
def test_each_move_is_the_one_shown_and_both_bots_make_it(page):
    states = lessons.duel(page)
    for step, action in enumerate(actions(page)[1:], 1):
        move, seen = wire.decode_action(action), view(states[step], action["seat"])
        assert apply(states[step], move) == states[step + 1]
        assert bots.regular(seen) == move
        advice = bots.advise(seen)
        if isinstance(move, Lay):  # The expert hardly minds which of the three is face up.
            assert sum(p for lay, p in advice.items() if cards(lay) == cards(move)) > 0.9
            assert advice[move] > max(advice.values()) - 0.05
        else:
            assert advice[move] > 0.9, move


@pytest.mark.parametrize(
    ("file", "sentence"),
    [
        ("learn.md", "With a king, a queen and a jack in hand, North says high"),
        ("fr/learn.md", "Avec un roi, une dame et un valet en main, Nord annonce fort"),
    ],
)
def test_learn_announces_what_its_pictures_show(file, sentence):
    prose = " ".join((DOCS / file).read_text("utf-8").split())
    assert sentence in prose
    assert set(re.findall(r"{{ lessons\.\w+ (\w+)", prose)) == {"learn"}


def test_the_bluff_of_the_worked_hand_is_what_beats_north():
    def showdown(defender, choice):
        naive, told = model.Game(wire.encode(Settings())), actions("strategy")
        told[4]["defender"], told[6] = defender, told[6] | {"seat": defender, "choice": choice}
        assert [naive.act(action) for action in told] == [None] * 7
        shown = naive.view(None)["duel"]["showdown"]
        return shown["winner"], shown["decided_by"]

    assert showdown(1, "centre") == (1, "cards")
    assert showdown(2, "centre") == showdown(2, "exposed") == (0, "count")
