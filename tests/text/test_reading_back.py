"""The reader never misreads: what is printed in any style is read as itself, or refused."""

import random

import pytest

from poker10_ref import PACK, Challenge, Declare, Defend, Expose, Lay, Poker10Error, view
from poker10_ref.text import LANGUAGES, Words
from tests.text.games import states

ORDER = "23456789TJQKA"
RANKS = {
    "en": [
        "2 3 4 5 6 7 8 9 T J Q K A",
        "2 3 4 5 6 7 8 9 10 J Q K A",
        "two three four five six seven eight nine ten jack queen king ace",
    ],
    "fr": [
        "2 3 4 5 6 7 8 9 10 V D R A",
        "2 3 4 5 6 7 8 9 10 V D R 1",
        "deux trois quatre cinq six sept huit neuf dix valet dame roi as",
    ],
}
LETTERS = {"en": ["cdhs", "♣♦♥♠"], "fr": ["cdhs", "♣♦♥♠", "tk♥p"]}
IN_FULL = {
    "en": [" of clubs", " of diamonds", " of hearts", " of spades"],
    "fr": [" de trèfle", " de carreau", " de cœur", " de pique"],
}
COMPASS = {"en": ["North", "East", "South", "West"], "fr": ["Nord", "Est", "Sud", "Ouest"]}
CHOICES = {
    "high": ["high", "fort", "h", "j'annonce fort"],
    "low": ["low", "faible", "l", "I call low"],
    "centre": ["centre", "c", "take the middle card", "la carte du centre"],
    "exposed": ["exposed", "e", "my card", "je prends ma carte"],
}
NAMES = [*"Sam Eve South Est S N Jack Roi As K 7 10 Pique Hearts Qs Le Zoé Max".split(), "", "7♦"]
UNKNOWN = "not no pas sauf swap jette except never x 0 42 ? ✗ d'accord j'ai".split()


def any_case(text, rng):
    return rng.choice([str, str.lower, str.upper, str.title, str.swapcase])(text)


def printed(hand, rng):
    """A hand in one style, and whether that style shows suits."""
    language = rng.choice(LANGUAGES)
    ranks = rng.choice(RANKS[language]).split()
    in_full = len(ranks[0]) > 1
    suits = rng.choice([[""] * 4, IN_FULL[language], *([] if in_full else LETTERS[language])])
    pairs = [(ranks[ORDER.index(str(card.rank))], suits["cdhs".index(card.suit)]) for card in hand]
    before = isinstance(suits, str) and rng.random() < 0.2
    glued = not (in_full or before or len(suits[0]) > 1)
    gap = rng.choice([" ", ", ", "-", *[""] * glued])
    return gap.join(suit + rank if before else rank + suit for rank, suit in pairs), bool(suits[0])


def said(move, seen, names, rng):
    """A move in one style."""
    language = rng.choice(LANGUAGES)
    words = Words(language, names)
    match move:
        case Declare(mode=word) | Defend(choice=word):
            texts = CHOICES[word]
        case Expose(card=card):
            texts = [printed([card], rng)[0]]
        case Lay(face_up=up, face_down=down):
            texts = [printed([up, *rng.sample(down, 2)], rng)[0]]
        case Challenge(defender=seat):
            point, name = COMPASS[language][seat], words.seat(seat)
            card = printed([seen.duel.exposed[seat]], rng)[0]
            texts = [name, f"@{name}", point, point[0], card]
    return any_case(rng.choice([words.move(move), *texts, *texts]), rng)


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except Poker10Error:
        return None


def trials(language, count):
    rng = random.Random(language)
    turns = [view(state, state.to_act) for state in states() if state.to_act is not None]
    for _ in range(count):
        seen = rng.choice(turns)
        names, move = rng.sample(NAMES, seen.settings.players), rng.choice(seen.legal)
        yield Words(language, names), seen, move, said(move, seen, names, rng), rng


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_reads_back_as_itself_or_is_refused(language):
    words, rng, read = Words(language), random.Random(language), 0
    for _ in range(1000):
        hand = rng.sample(PACK, rng.choice([3, 4]))
        text, suited = printed(hand, rng)
        text = any_case(text, rng)
        if cards := attempt(words.read_cards, text, rng.choice([(len(hand),), (3, 4)])):
            read += 1
            meant = [str(card)[: 1 + suited] for card in hand]
            # "As" is a French word and the JSON's ace of spades: either way it is an ace.
            assert [str(card).replace("As", "A") for card in cards] == [
                card.replace("As", "A") for card in meant
            ], text
    assert read > 970


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_move_reads_back_as_itself_or_is_refused(language):
    read = 0
    for words, seen, move, text, _ in trials(language, 1000):
        found = attempt(words.read_move, seen, text)
        assert found in (move, None), (words, text)
        read += found is not None
    assert read > 880


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_unknown_word_refuses_the_whole_text(language):
    for words, seen, _, text, rng in trials(language, 600):
        parts = text.split(" ")
        parts.insert(rng.randint(0, len(parts)), any_case(rng.choice(UNKNOWN), rng))
        assert attempt(words.read_move, seen, " ".join(parts)) is None, (words, parts)
