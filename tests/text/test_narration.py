"""A game in words."""

import re

import pytest

from poker10_ref import (
    PACK,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Open,
    Pot,
    Settings,
    Stop,
    Target,
    apply,
    view,
    wire,
)
from poker10_ref.text import LANGUAGES, Words
from tests.helpers import SAMPLE, after_outcomes, cards, play
from tests.text.games import sample, untypeset, views

EN, FR = Words("en"), Words("fr")
OUTCOMES = {"w": "win", "l": "loss", "t": "tie"}
LONGEST = Settings(house_rules=HouseRules(scoring="longest_streak"))


def after(outcomes, settings):
    return after_outcomes([OUTCOMES[letter] for letter in outcomes], settings)


def told(words, game, seat):
    return [untypeset(line) for seen in game.history(seat) for line in words.narrate(seen)]


def test_the_sample_duel_as_the_base_hears_it():
    assert told(EN, sample(7), 0) == [
        "Duel 1: North is the base.",
        "Your hand: A♠ 9♥ 7♦ 2♣.",
        "The centre, which only you have seen: Q♠.",
        "North announces high: high cards win.",
        "East exposes 3♠.",
        "South exposes K♣.",
        "North challenges East.",
        "North lays A♠ face up and 9♥ 7♦ face down.",
        "East takes the centre: it is Q♠.",
        "Showdown, high: North has A♠ Q♠ 9♥ 7♦, East has Q♠ J♥ J♦ 5♣.",
        "East wins the duel: 3 cards above 10 against 2.",
        "A defender scores nothing, and the base passes to the next player: East.",
        "Score: North 0, East 0, South 0.",
    ]


def test_the_sample_duel_as_a_french_spectator_hears_it():
    assert told(Words("fr", ["Zoé", "Léo", "Max"]), sample(7), None) == [
        "Duel 1, avec Zoé pour base.",
        "Zoé annonce fort : la combinaison la plus forte gagnera.",
        "Léo retourne 3♠.",
        "Max retourne R♣.",
        "Zoé choisit d'affronter Léo.",
        "Zoé abat A♠ face visible et deux cartes face cachée.",
        "Léo prend la carte du centre : D♠.",
        "En fort, Zoé dévoile A♠ D♠ 9♥ 7♦ et Léo dévoile D♠ V♥ V♦ 5♣.",
        "Léo gagne le duel : 3 cartes au-dessus du 10, contre 2.",
        "Le défenseur ne marque rien, et la base passe au joueur suivant : Léo.",
        "Score : Zoé 0, Léo 0, Max 0.",
    ]


def test_a_low_showdown_starts_from_the_ace():
    duel = [SAMPLE[0], Declare(0, Mode.LOW), *SAMPLE[2:6], Defend(1, Choice.EXPOSED)]
    assert EN.narrate(view(play(duel), None))[:2] == (
        "East takes back the exposed card; the centre was Q♠.",
        "Showdown, low: North has A♠ 7♦ 9♥ Q♠, East has 3♠ 5♣ J♥ J♦.",
    )


@pytest.mark.parametrize(
    ("outcomes", "settings", "english", "french"),
    [
        ("w", Settings(), "A first win scores nothing yet", "ne rapporte encore rien : Nord reste"),
        ("wwlw", Settings(), "nothing yet: East stays", "ne rapporte encore rien : Est reste"),
        (
            "ww",
            Settings(),
            "both count: North scores 2 points and",
            "Nord marque 2 points et reste",
        ),
        ("www", Settings(), "3 wins in a row: North scores 1 point more", "marque 1 point de plus"),
        ("wtw", Settings(), "2 wins in a row", "2 duels gagnés à la suite"),
        ("wwl", Settings(), "the next player: East.", "au joueur suivant : Est."),
        ("t", Settings(), "North stays the base.", "Nord reste la base."),
        ("wwt", Settings(), "with a streak of 2.", "avec sa série de 2."),
        (
            "wt",
            Settings(house_rules=HouseRules(tie="base_loses")),
            "a tie passes the base to the next player: East.",
            "une égalité fait passer la base au joueur suivant : Est.",
        ),
        ("www", Settings(ending=Target(3)), "North scores 1 point.", "Nord marque 1 point."),
        ("ww", Settings(ending=Pot(1)), "takes 2 coins from the pot", "retire 2 pièces du pot"),
        ("www", Settings(ending=Pot(1)), "1 coin and empties", "1 pièce et vide le pot"),
        (
            "wwlww",
            Settings(ending=Pot(1)),
            "2 coins, but East takes only 1 coin:",
            "seulement 1 pièce :",
        ),
        ("www", LONGEST, "the score rises by 1 point.", "augmente de 1 point."),
        ("lww", LONGEST, "East's longest streak", "la plus longue série d'Est"),
        ("wwwlllww", LONGEST, "already has one of 3: no points", "déjà une de 3 : aucun point"),
    ],
)
def test_the_points_are_explained(outcomes, settings, english, french):
    seen = view(after(outcomes, settings), None)
    assert english in EN.narrate(seen)[3] and french in untypeset(FR.narrate(seen)[3])


@pytest.mark.parametrize(
    ("outcomes", "ending", "english", "french"),
    [
        (
            "wwlllww",
            Target(3),
            "Game over: the target of 3 points is reached. North wins the game with 4 points.",
            "l'objectif de 3 points est atteint. Nord gagne la partie avec 4 points.",
        ),
        (
            "wwlww",
            Pot(1),
            "Game over: the pot is empty. North wins the game with 2 coins.",
            "Fin de la partie : le pot est vide. Nord gagne la partie avec 2 pièces.",
        ),
        (
            "wwlww",
            Open(),
            "Score: North 2, East 2, South 0. North and East share the win with 2 points each.",
            "Nord et Est finissent ex æquo à 2 points et se partagent la victoire.",
        ),
        ("", Open(), "Nobody scored, so nobody wins.", "donc personne ne gagne."),
    ],
)
def test_each_ending(outcomes, ending, english, french):
    state = after(outcomes, Settings(ending=ending))
    if ending == Open():
        assert EN.ending(view(state, 1)) == ()
        state = apply(state, Stop())
    seen = view(state, 1)
    assert " ".join(EN.narrate(seen)).endswith(english)
    assert untypeset(" ".join(FR.narrate(seen))).endswith(french)
    assert FR.narrate(seen)[-len(FR.ending(seen)) :] == FR.ending(seen)


@pytest.mark.parametrize("steps", range(8))
def test_a_stop_tells_no_step_again_and_abandons_a_duel_under_way(steps):
    game = sample(steps)
    game.stop()
    said = EN.narrate(game.view(0))
    assert said[0] == "Game over: the players agreed to stop."
    assert ("The duel under way is abandoned." in said) == (0 < steps < 7)


def test_a_prompt_speaks_to_the_player_whose_turn_it_is():
    assert [EN.prompt(sample(steps).view(1)) for steps in range(7)] == [
        "The cards are to be dealt.",
        "It is North's turn to announce high or low.",
        "Your turn: expose one of your cards.",
        "It is South's turn to expose a card.",
        "It is North's turn to challenge an opponent.",
        "It is North's turn to lay three cards.",
        "Your turn: take the centre, unseen, or your exposed card, 3♠.",
    ]
    assert FR.prompt(sample(4).view(0)) == "À vous\u00a0: affrontez Est ou Sud."


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_view_is_told_in_whole_sentences_that_name_only_its_cards(language):
    words = Words(language)
    for seen in views():
        said = [*words.narrate(seen), words.prompt(seen), words.score(seen)]
        assert len(said) > 2 or seen.step == 0
        assert all(re.fullmatch(r"[A-ZÀÉ][^{}]*\.", line) and "  " not in line for line in said)
        data = str(wire.encode(seen))
        known = {words.card(card) for card in PACK if f"'{card}'" in data}
        assert set(re.findall(r"\w+[♣♦♥♠]", " ".join(said))) <= known


def test_labels():
    up, *down = cards("Qh 7d Ts")
    moves = [Declare(0, Mode.LOW), Expose(1, up), Challenge(0, 3), Lay(0, up, down), Stop()]
    assert list(map(FR.move, moves)) == [
        "Faible",
        "Retourner D♥",
        "Affronter Ouest",
        "D♥ face visible, 10♠ 7♦ face cachée",
        "Arrêter la partie",
    ]
    assert isinstance(SAMPLE[0], Deal) and EN.move(SAMPLE[0]) == "Deal"


def test_the_settings():
    assert EN.describe(Settings()) == ("3 players, first to 10 points.",)
    table = Settings(players=4, ending=Pot(5), house_rules=HouseRules(ten="favourable"))
    assert list(map(untypeset, FR.describe(table))) == [
        "4 joueurs, pour un pot de 20 pièces.",
        "Variante « Le 10 et le compte ». Un 10 compte en fort comme en faible.",
    ]
