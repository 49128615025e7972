"""Who wins, and why."""

import random
from collections import Counter
from dataclasses import asdict
from itertools import combinations, product

import pytest

from poker10_ref import HOUSE_RULES, PACK, Card, HouseRules, Mode, Rank
from poker10_ref.text import Words
from tests import model
from tests.text.games import untypeset

EN, FR = Words("en"), Words("fr")
RANKS = {str(rank): rank for rank in Rank}
NUMBERS = dict(zip("23456789T", range(2, 11), strict=True))
THE = {
    EN: {letter: f"the {number}" for letter, number in NUMBERS.items()}
    | {"J": "the jack", "Q": "the queen", "K": "the king", "A": "the ace"},
    FR: {letter: f"le {number}" for letter, number in NUMBERS.items()}
    | {"J": "le valet", "Q": "la dame", "K": "le roi", "A": "l’as"},
}


def ranks(letters):
    return [RANKS[letter] for letter in letters]


def test_cards_as_each_pack_prints_them():
    assert " ".join(map(EN.card, Rank)) == "2 3 4 5 6 7 8 9 10 J Q K A"
    assert " ".join(map(FR.card, Rank)) == "2 3 4 5 6 7 8 9 10 V D R A"
    assert [FR.card(Card.parse(card)) for card in ("Kc", "Qd", "Jh", "Ts")] == [
        *"R♣ D♦ V♥ 10♠".split()
    ]


@pytest.mark.parametrize(("words", "beats"), [(EN, "beats"), (FR, "bat")], ids=["en", "fr"])
def test_each_rank_has_its_article_as_winner_and_as_loser(words, beats):
    # Under this rule a 10 counts in low only, so that each rank has a rival on its side of 10.
    rules, met = HouseRules(ten="below"), set()
    for mode, pair in product(Mode, combinations(RANKS, 2)):
        first, second = ([letter] * 4 for letter in pair)
        winner, decided_by = model.judge(mode, first, second, asdict(rules))
        if decided_by == "cards":
            better, worse = pair if winner == "first" else pair[::-1]
            said = words.verdict(mode, ranks(first), ranks(second), rules)
            assert said.endswith(f" {THE[words][better]} {beats} {THE[words][worse]}.")
            met |= {better, worse}
    assert met == RANKS.keys()


@pytest.mark.parametrize(
    ("duel", "english", "french"),
    [
        ("high A97Q JJ5Q", "3 cards above 10 against 2", "3 cartes au-dessus du 10, contre 2"),
        ("high A972 KJ52", "2 cards above 10 against 1", "2 cartes au-dessus du 10, contre 1"),
        (
            "high T972 J432",
            "1 card above 10 against none",
            "1 carte au-dessus du 10, contre aucune",
        ),
        ("low 2KKK 99KK", "2 cards below 10 against 1", "2 cartes en dessous du 10, contre 1"),
        (
            "high 9872 T432",
            "no card above 10 in either, then the 10 beats the 9",
            "aucune carte au-dessus du 10 de part et d'autre, puis le 10 bat le 9",
        ),
        (
            "high J972 Q432",
            "1 card above 10 each, then the queen beats the jack",
            "1 carte au-dessus du 10 de part et d'autre, puis la dame bat le valet",
        ),
        (
            "low 2346 A579",
            "4 cards below 10 each, then the ace beats the 2",
            "4 cartes en dessous du 10 de part et d'autre, puis l'as bat le 2",
        ),
        (
            "low A579 2346 low_order=highest_first",
            "4 cards below 10 each, then, from the highest card down, the 6 beats the 9",
            "4 cartes en dessous du 10 de part et d'autre, puis, en partant de la carte la plus "
            "forte, le 6 bat le 9",
        ),
        (
            "high K853 JTT4 ten=above",
            "3 cards of 10 or above against 1",
            "3 cartes valant 10 ou plus, contre 1",
        ),
        (
            "low KKKJ TKKK ten=favourable",
            "1 card of 10 or below against none",
            "1 carte valant 10 ou moins, contre aucune",
        ),
        (
            "high K853 TTT4 ten=net",
            "a net count of -1 against -2",
            "un compte net de -1, contre -2",
        ),
        (
            "low 2KKK 99TK ten=above",
            "2 cards below 10 against 1",
            "2 cartes en dessous du 10, contre 1",
        ),
    ],
)
def test_each_kind_of_win(duel, english, french):
    mode, loser, winner, *rule = duel.split()
    mode, rules = Mode(mode), HouseRules(**dict(one.split("=") for one in rule))
    assert EN.verdict(mode, ranks(loser), ranks(winner), rules) == (
        f"The second combination wins: {english}."
    )
    assert untypeset(FR.verdict(mode, ranks(winner), ranks(loser), rules)) == (
        f"La première combinaison gagne : {french}."
    )


def test_a_tie():
    tie = Mode.LOW, ranks("AT32"), ranks("23TA")
    assert EN.verdict(*tie) == "A tie: the same four ranks."
    assert FR.verdict(*tie) == "Égalité\u00a0: les deux combinaisons ont les mêmes hauteurs."


@pytest.mark.parametrize("ten", ["neutral", "above", "below", "favourable"])
def test_the_winner_and_the_count_are_the_models_and_agree_in_number(ten):
    rng, met = random.Random(ten), set()
    for _ in range(600):
        rules = HouseRules(ten=ten, low_order=rng.choice(["lowest_first", "highest_first"]))
        mode, sides = rng.choice(list(Mode)), [rng.choices("A29TJK", k=4) for _ in range(2)]
        winner, decided_by = model.judge(mode, *sides, asdict(rules))
        if winner:
            most = max(model.count(mode, side, asdict(rules)) for side in sides)
            which = {"first": "première", "second": "seconde"}[winner]
            cards = {0: "aucune carte", 1: "1 carte"}.get(most, f"{most} cartes")
            said = FR.verdict(mode, *map(ranks, sides), rules)
            assert said.startswith(f"La {which} combinaison gagne\u00a0: {cards} ")
            assert ("puis" in said) == (decided_by == "cards")
            met.add(most)
    assert met >= {1, 2, 3, 4}


def test_a_caution_exactly_when_one_pack_cannot_give_the_cards():
    """Two combinations hold eight cards, or seven if they share the centre."""
    rng, met = random.Random(0), Counter()
    pool = [card for card in PACK if card.rank >= Rank.KING]

    def ways(side):
        fits = [[card for card in pool if one in (card, card.rank)] for one in side]
        return {frozenset(cards) for cards in product(*fits) if len(set(cards)) == 4}

    for _ in range(300):
        first, second = (
            [rng.choice([card, card.rank, card.rank]) for card in rng.sample(pool, 4)]
            for _ in range(2)
        )
        possible = any(len(a & b) <= 1 for a, b in product(ways(first), ways(second)))
        assert (EN.caution(first, second) is None) == possible, (first, second)
        met[possible] += 1
    assert min(met[True], met[False]) > 30
    assert "l’as n’y figure que quatre fois" in FR.caution(ranks("AAAA"), ranks("AAAA"))


@pytest.mark.parametrize("words", [EN, FR], ids=["en", "fr"])
def test_each_value_of_each_house_rule_has_its_words(words):
    verdict, points = words.catalogue["verdict"], words.catalogue["points"]
    assert {verdict["ten"][value] for value in HOUSE_RULES["ten"]} <= verdict.keys()
    assert {*HOUSE_RULES["low_order"]} <= verdict["cards"].keys()
    assert {*HOUSE_RULES["tie"], *HOUSE_RULES["scoring"][1:]} <= points.keys()
