"""What an error says of itself: its code and its reason."""

import pytest

from poker10_ref import Game, Settings
from poker10_ref._engine.views import no_move
from poker10_ref._values.errors import refused


def test_each_topic_of_a_table_has_the_tables_code():
    assert refused("reading.no_cards").code == refused("reading.too_many").code == "unreadable"


def test_a_view_with_no_move_gives_the_code_that_a_move_would_get():
    game = Game(Settings())
    assert no_move(game.view(0)).code == "wrong_phase"
    game.deal()
    assert no_move(game.view(1)).code == "wrong_seat"
    game.stop()
    assert no_move(game.view(0)).code == "game_over"


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["Ana", 7, "Chloé"], "names[1] must be str, not int"),
        ("Ana", "names must be a list of names, not str"),
        ({"Ana": 0, "Ben": 1, "Chloé": 2}, "names must be a list of names, not dict"),
        (3, "names must be a list of names, not int"),
    ],
)
def test_names_of_the_wrong_type_are_refused_with_the_reason(names, reason):
    with pytest.raises(TypeError) as refusal:
        Game(Settings(), names)
    assert str(refusal.value) == reason
