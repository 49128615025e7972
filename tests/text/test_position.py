"""Where the game stands, for one viewer."""

import re

import pytest

from poker10_ref import PACK, Pot, Settings, Stop, apply, view, wire
from poker10_ref.text import LANGUAGES, Words
from tests.helpers import after_outcomes
from tests.text.games import sample, untypeset, views


def test_the_defender_before_choosing():
    assert Words().position(sample(6).view(1)) == (
        "Duel 1: North is the base.",
        "Announced: high.",
        "Exposed cards: East 3♠, South K♣.",
        "The defender is East.",
        "North has laid A♠ face up and two cards face down.",
        "The centre is face down.",
        "Your hand: J♥ J♦ 5♣ 3♠.",
        "Score: North 0, East 0, South 0.",
        "Your turn: take the centre, unseen, or your exposed card, 3♠.",
    )


def test_the_base_in_french():
    assert list(map(untypeset, Words("fr", ["Zoé", "Anne"]).position(sample(3).view(0)))) == [
        "Duel 1, avec Zoé pour base.",
        "Annonce : fort.",
        "Carte retournée : Anne 3♠.",
        "Votre main : A♠ 9♥ 7♦ 2♣.",
        "La carte du centre, que personne d'autre n'a vue : D♠.",
        "Score : Zoé 0, Anne 0, Sud 0.",
        "C'est au tour de Sud de retourner une carte.",
    ]


def test_a_stop_after_a_showdown_leaves_the_coins_in_the_pot():
    state = apply(after_outcomes(["win", "win"], Settings(ending=Pot(5))), Stop())
    assert Words().position(view(state, None))[-5:] == (
        "That is 2 wins in a row: North takes 2 coins from the pot and stays the base.",
        "North's streak: 2 wins in a row.",
        "Game over: the players agreed to stop.",
        "Score: North 2, East 0, South 0. Pot: 13 coins.",
        "North wins the game with 2 coins.",
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_tells_each_card_of_the_view_and_no_other(language):
    words = Words(language)
    for seen in views():
        said, sent = words.position(seen), repr(wire.encode(seen))
        shown = {words.card(card) for card in PACK if f"'{card}'" in sent}
        assert set(re.findall(r"\w+[♣♦♥♠]", " ".join(said))) == shown
        assert said.count(words.score(seen)) == 1
        assert said[-1] == (words.ending(seen) or [words.prompt(seen)])[-1]
