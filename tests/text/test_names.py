"""A name is any text, and stays text."""

from itertools import product

import pytest

from poker10_ref import Challenge, Game, Poker10Error, Settings
from poker10_ref.text import LANGUAGES, Words
from tests.text.games import sample


def seats(words, players=3):
    return [words.seat(seat) for seat in range(players)]


def test_a_seat_without_a_name_is_a_compass_point():
    assert seats(Words(), 4) == ["North", "East", "South", "West"]
    assert seats(Words("fr", ["Zoé", "", " \u200b"]), 4) == ["Zoé", "Est", "Sud", "Ouest"]


@pytest.mark.parametrize(
    "name",
    [
        "{card}",
        "{0}",
        "%s",
        "\\1",
        "<b>&amp;",
        "l'as ?",
        "小林",
        "\u0645\u200c\u0646",
        "👩\u200d🚀",
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_is_put_in_as_it_was_typed(name, language):
    (said,) = Words(language, ["", name, ""]).narrate(sample(3).view(None))
    assert said.startswith(f"{name} ") and said.endswith(" 3♠.")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\x1b[2JZoé", "\\x1b[2JZoé"),
        (" Zoé\r\nGame over ", "Zoé Game over"),
        ("\u202eZoé\x00", "\\u202eZoé\\x00"),
        ("\ud800", "\\ud800"),
        ("a" * 1000, "a" * 59 + "…"),
    ],
    ids=range(5),
)
def test_a_name_is_one_short_harmless_line(name, shown):
    assert Words("en", [name]).seat(0) == shown


def test_equal_names_are_told_apart():
    assert seats(Words("fr", ["Max", "Léa", "max"])) == ["Max (Nord)", "Léa", "max (Sud)"]
    assert seats(Words("en", ["East", "", ""])) == ["East (North)", "East", "South"]
    assert seats(Words("en", ["René", "Rene", "West"])) == ["René (North)", "Rene (East)", "West"]


def test_whatever_the_names_each_opponent_has_a_label_that_reads_back():
    game = Game(Settings(players=4))
    game.deal()
    while not isinstance((seen := game.view(game.state.to_act)).legal[0], Challenge):
        game.play(seen.seat, seen.legal[0])
    for names in product(["", "Max", "Max (Est)", "Sud", "2"], repeat=4):
        words = Words("fr", names)
        assert len(set(seats(words, 4))) == 4, names
        for move in seen.legal:
            assert words.read_move(seen, words.move(move)) == move


@pytest.mark.parametrize(
    "said", ["d’Anne", "d’Éric", "d’Hélène", "d’Yves", "de Yann", "de Zoé", "de 小林"]
)
def test_french_elides_before_a_vowel(said):
    name = said.removeprefix("d’").removeprefix("de ")
    assert f"au tour {said} d’annoncer" in Words("fr", [name]).prompt(sample(1).view(None))


def test_wrong_names_are_refused():
    for names in ("Zoé", [1, 2, 3]):
        with pytest.raises(TypeError):
            Words("en", names)
    with pytest.raises(Poker10Error, match="3 or 4"):
        Words("en", list("ABCDE"))
