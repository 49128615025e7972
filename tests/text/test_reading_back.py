"""The reader never misreads: what is printed in any style is read as itself, or refused."""

import os
import random
import re
from itertools import groupby

import pytest

from poker10_ref import PACK, Challenge, Declare, Defend, Expose, Lay, Poker10Error, Rank, view
from poker10_ref._specification import catalogue
from poker10_ref.text import LANGUAGES, Words
from tests.text.games import states

SEED, TIMES = os.environ.get("TYPED_SEED", ""), int(os.environ.get("TYPED_TIMES", "1"))
"""Set these for another sample, and a larger one."""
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
LETTERS = {
    "en": ["cdhs", "♣♦♥♠"],
    "fr": ["cdhs", "♣♦♥♠", "tk♥p", "tkcp", "tccp", ["tr", "ca", "co", "pi"]],
}
PLURALS = {
    "en": "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces",
    "fr": "deux trois quatre cinq six sept huit neuf dix valets dames rois as",
}
GROUPS = {"en": ["a pair of", "trips", "quad"], "fr": ["une paire de", "brelan de", "carré de"]}
ARTICLES = {"en": ["a", "the", "one", "my", "1"], "fr": ["un", "le", "une carte", "mon", "1"]}
SENTENCE = re.compile(r"\b(the|my|le|mon|paire?|trips|brelan|kings|rois)\b")
AND = {"en": " and ", "fr": " et "}
IN_FULL = {
    "en": ["clubs", "diamonds", "hearts", "spades"],
    "fr": ["trèfle", "carreau", "cœur", "pique"],
}
OF = {"en": [" of ", " "], "fr": [" de ", " ", " à "]}
COMPASS = {"en": ["North", "East", "South", "West"], "fr": ["Nord", "Est", "Sud", "Ouest"]}
CHOICES = {
    "high": ["high", "fort", "h", "le plus fort"],
    "low": ["low", "faible", "l", "bas"],
    "centre": ["centre", "c", "the middle card", "la carte du centre"],
    "exposed": ["exposed", "e", "my card", "la mienne"],
}
NAMES = [*"Sam Eve South Est S N Jack Roi As K 7 10 Pique Hearts Qs Le Zoé Max".split(), "", "7♦"]
UNKNOWN = "not no pas sauf swap jette except never x 0 42 ? ✗ d'accord j'ai".split()


def any_case(text, rng):
    """A bare list keeps its article in lower case, since a capital A is an ace there."""
    changes = [] if re.search(r"\ba \w", text) else [str.title]
    return rng.choice([str, str.lower, *changes, *[str.upper] * (bool(changes) or worded(text))])(
        text
    )


def worded(text):
    return re.search("[egilmnouxy]", text.lower()) is not None


def printed(hand, rng):
    """A list of cards in one spelling. Each item draws its own production of the grammar."""
    language = rng.choice(LANGUAGES)
    ranks = rng.choice(RANKS[language]).split()
    in_full, of = len(ranks[0]) > 1, rng.choice(OF[language])
    named = [of + name for name in IN_FULL[language]]
    suits = rng.choice([[""] * 4, [""] * 4, named, *([] if in_full else LETTERS[language])])
    share = rng.choice([1, 1, 1, 0.5])
    signs = {card: suits["cdhs".index(card.suit)] * (rng.random() < share) for card in hand}
    before = suits in ("♣♦♥♠", "cdhs") and share == 1 and rng.random() < 0.2
    counted, articles = rng.random() < 0.4, rng.choice([0, 0, 0, 0.5, 1]) * (not before)
    if in_full and not (counted or articles or suits[0]) and rng.random() < 0.3:
        ranks[-1] = {"en": "one", "fr": "un"}[language]
    items, written, short = [], set(), False
    for _, same in groupby(hand, lambda card: card.rank if counted else card):
        card, *others = same
        place = ORDER.index(str(card.rank))
        rank, suit = ranks[place], signs[card]
        if others:
            signed = rank + rng.choice(["s", "'s", ""] if language == "en" else [""])
            plural = PLURALS[language].split()[place] if in_full else signed
            numbers = RANKS[language][2].split(), GROUPS[language], "234"
            number = rng.choice(numbers)[len(others) - 1]
            short |= number.isdigit() and plural == rank
            items.append(f"{number} {plural}".replace("de as", "d'as"))
        else:
            article = rng.choice(ARTICLES[language]) + " " if rng.random() < articles else ""
            written.add(suit)
            short |= article in ("a ", "1 ")
            items.append(article + (suit + rank if before else rank + suit))
    # With no French letter beside it, a c is clubs. With no other suit first, D7 is two cards.
    if written - {""} == ({"c"} if suits in ("tkcp", "tccp") else {"d"} if before else None):
        return printed(hand, rng)
    glued = not (in_full or before or counted or articles or len(suits[0]) > 1)
    # Outside a sentence, the short forms of an article and of a count stand between commas.
    gaps = [", "] if short and not SENTENCE.search(" ".join(items)) else [" ", ", ", "-"]
    gap = rng.choice([*gaps, *[""] * (glued and share == 1)])
    last = rng.choice([gap, gap, AND[language]]) if gap else ""
    if glued and not suits[0] and rng.random() < 0.2:
        items[:2] = ["".join(items[:2])]
    return last.join(filter(None, [gap.join(items[:-1]), items[-1]]))


def opened(text, verbs, rng):
    """A text after one of the catalogue's verbs, or as it is."""
    language = rng.choice(LANGUAGES)
    verb = rng.choice(catalogue(language)["typed"][verbs].split())
    subject = rng.choice(
        ["", "I "] if language == "en" else ["", "je ", *["j ", "j'"] * (verb[0] in "ae")]
    )
    return rng.choice([text, f"{subject}{verb} {text}"])


def said(move, seen, names, rng):
    """A move in one style."""
    language = rng.choice(LANGUAGES)
    words = Words(language, names)
    match move:
        case Declare(mode=word) | Defend(choice=word):
            texts = CHOICES[word]
        case Expose(card=card):
            texts = [printed([card], rng)]
        case Lay(face_up=up, face_down=down):
            first, rest = printed([up], rng), printed(rng.sample(down, 2), rng)
            texts = [
                *[printed([up, *rng.sample(down, 2)], rng)] * 2,
                rng.choice([f"{first} face up, {rest}", f"{rest} cachées et {first} visible"]),
                rng.choice([f"down {rest}, up {first}", f"montre {first} et je cache {rest}"]),
            ]
        case Challenge(defender=seat):
            point, name = COMPASS[language][seat], words.seat(seat)
            card = printed([seen.duel.exposed[seat]], rng)
            texts = [name, f"@{name}", point, point[0], card]
    return any_case(
        rng.choice([words.move(move), *[opened(rng.choice(texts), move.type, rng)] * 5]), rng
    )


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except Poker10Error:
        return None


def trials(language, count):
    rng = random.Random(language + SEED)
    turns = [view(state, state.to_act) for state in states() if state.to_act is not None]
    for _ in range(count):
        seen = rng.choice(turns)
        names, move = rng.sample(NAMES, seen.settings.players), rng.choice(seen.legal)
        yield names, seen, move, said(move, seen, names, rng), rng


def dealt(rng):
    """Three or four cards. Most hands have a pair or more, side by side."""
    ranks = rng.sample(ORDER, rng.choice([2, 3, 13]))
    hand = rng.sample([card for card in PACK if str(card.rank) in ranks], rng.choice([3, 4]))
    return sorted(hand, key=lambda card: ranks.index(str(card.rank)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hand_reads_back_as_itself_or_is_refused(language):
    """Whatever number of cards is asked for: a short text is never stretched."""
    words, rng, read = Words(language), random.Random(language + SEED), 0
    for _ in range(400 * TIMES):
        hand = dealt(rng)
        text = any_case(opened(printed(hand, rng), "hold", rng), rng)
        for sizes in ((4,), (3, 4)):
            if cards := attempt(words.read_cards, text, sizes):
                read += sizes == (3, 4)
                assert len(cards) == len(hand), text
                # "As" is a French word and the JSON's ace of spades: either way it is an ace.
                for found, card in zip(cards, hand, strict=True):
                    assert found in (card, card.rank) or (found, card.rank) == ("As", Rank.ACE), (
                        text
                    )
    assert read > 270 * TIMES


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_question_tells_one_to_type_is_always_read(language):
    """Cards one by one, between commas, with any suit as a symbol."""
    words, rng = Words(language), random.Random(language)
    for _ in range(300):
        hand = tuple(rng.choice([card, card.rank]) for card in dealt(rng))
        text = any_case(", ".join(map(Words(rng.choice(LANGUAGES)).card, hand)), rng)
        assert words.read_cards(text) == hand, text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_move_reads_back_as_itself_or_is_refused(language):
    read = 0
    for names, seen, move, text, _ in trials(language, 600 * TIMES):
        words = Words(language, names)
        found = attempt(words.read_move, seen, text)
        # A button's label has one meaning, even for a player called South.
        labels = (Words(code, names).move(found).lower() for code in LANGUAGES)
        assert found in (move, None) or text.lower() in labels, (words, text)
        read += found is not None
    assert read > 510 * TIMES


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_unknown_word_refuses_the_whole_text(language):
    for names, seen, _, text, rng in trials(language, 300):
        words, parts = Words(language, names), text.split(" ")
        parts.insert(rng.randint(0, len(parts)), any_case(rng.choice(UNKNOWN), rng))
        assert attempt(words.read_move, seen, " ".join(parts)) is None, (words, parts)
