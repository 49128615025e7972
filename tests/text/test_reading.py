"""What people type."""

import random
import re
from contextlib import suppress

import pytest

from poker10_ref import (
    PACK,
    Card,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    Lay,
    Mode,
    Poker10Error,
    Rank,
    view,
)
from poker10_ref.text import LANGUAGES, Words
from tests.helpers import cards, play
from tests.text.games import sample, states

DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND = 1, 2, 4, 5, 6
LAID = Lay(0, Card.parse("7d"), cards("As 2c"))


@pytest.fixture(params=LANGUAGES)
def words(request):
    return Words(request.param, ["Zoé", "Léo", "Jean Max"])


def read(words, text, sizes=None):
    return " ".join(map(str, words.read_cards(text, sizes)))


def refusal(call, *arguments):
    with pytest.raises(Poker10Error) as caught:
        call(*arguments)
    return Words().refusal(caught.value)


def turn(step):
    game = sample(step)
    return game.view(game.state.to_act)


HANDS = {
    "A K Q 7": [
        "as roi dame 7",
        "ace king queen 7",
        "1 R D 7",
        "AS ROI DAME SEPT",
        "As R D 7",
        "l'as, le roi, la reine et un 7",
        "an ace, king, queen, seven.",
        "\uff21\uff2b\uff31\uff17",
        "\ufeffA-K-Q-7\r\n",
    ],
    "K Q A 7": ["RDA 7", "rda7"],
    "A A 7 8": ["as as 7 8", "As As 7 8", "1 1 7 8"],
    "2 A 7 8": ["2 as 7 8", "deux as sept huit", "deux, as, 7, 8"],
    "As Kh Qd 7c": [
        "♠A ♥K ♦Q ♣7",
        "♠ A ♥ K ♦ Q ♣ 7",
        "A ♠ K ♥ Q ♦ 7 ♣",
        "♠A♥K♦Q♣7",
        "SA HK DQ C7",
        "AS KH QD 7C",
        "['As', 'Kh', 'Qd', '7c']",
        "🂡🂾🃍🃗",
        "as de pique, roi de cœur, dame de carreau et sept de trèfle",
        "as pique R coeur D carreau 7 trefle",
        "pique as cœur roi carreau dame tre\u0300fle 7",
        "the ace of spades, King of Hearts, queen of diamonds and 7 of clubs",
    ],
    "Ah Ks Qd 7c": ["A❤️ K♠️ Q♦️ 7♣️"],
    "Ks Qs Jc 7d": ["Rp Dp Vt 7k"],
    "Ks Qh Jc 7d": ["RP DC VT 7K", "Rp D♥ Vt 7k", "PR CD TV K7"],
    "7c 8 9 2": ["7t 8 9 2"],
    "Kh": ["roi de cœur", "R♥", "♡K"],
}


@pytest.mark.parametrize("meant", HANDS)
def test_cards_as_people_type_them(words, meant):
    assert {text: read(words, text) for text in HANDS[meant]} == dict.fromkeys(HANDS[meant], meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7t 8 9", "“7t 8 9” is ambiguous: it can be 7♣ 8 9 or 7 10 8 9."),
        ("7K 5P 4P", "it can be 7♦ 5♠ 4♠ or 7 K 5♠ 4♠."),
        ("Ad Kd", "it can be A♦ K♦ or A Q K Q."),
        ("deux as 7 8", "it can be 2 A 7 8 or A A 7 8."),
        ("deux as deux 7", "it can be 2 A 2 7 or A A 7 7."),
        ("two 7s K Q", "it can be 2 7♠ K Q or 7 7 K Q."),
        ("a king 7 8", "it can be K or A K."),
        ("Rp Dc Vt 7p", "it can be K♠ Q♥ J♣ 7♠ or K♠ Q♦ J♣ 7♠."),
        ("11s 8h 2s", "Unknown card in “11s”"),
        ("12D 8D 2D", "That is 7 cards"),
        ("roi d'cœur 7 8", "Unknown card in “d'cœur”"),
        ("7 " * 501, "the limit is 1,000 characters"),
        ("A K Q X♠", "Unknown card in “X♠”"),
        ("11 K Q", "Unknown card in “11”"),
        ("deux rois 7 8", "Unknown card in “rois”"),
        ("A K Q 7♠♥", "A suit has no rank"),
        ("A♠ 9 7 a♠", "A♠ is there twice"),
        ("A K Q", "That is 3 cards (A K Q)"),
        (" , ", "No card was typed"),
        ("A \x1b[2J", "“\\x1b[2J”"),
    ],
)
def test_what_is_doubtful_is_refused_with_the_reason(words, text, cause):
    assert cause in refusal(words.read_cards, text, (4,))


@pytest.mark.parametrize(
    ("text", "sizes", "meant"),
    [
        ("7K 5P 4T", (3, 4), "7d 5s 4c"),
        ("7K 5P 4P", (3, 4), "7d 5s 4s"),
        ("RK DT VT", (3, 4), "Kd Qc Jc"),
        ("7K5T4K", (3, 4), "7d 5c 4d"),
        ("7K 5 4", (3,), "7d 5 4"),
        ("7K 5 4", (4,), "7 K 5 4"),
        ("8 7 4 d", (3,), "8 7 4d"),
        ("8 7 4 d", (4,), "8 7 4 Q"),
        ("8 7 4 D", (3, 4), "8 7 4 Q"),
        ("r d v 7", (3, 4), "K Q J 7"),
        ("AK 5s 4h", (4,), "A K 5s 4h"),
        ("trois as 7", (4,), "A A A 7"),
        ("9 k 7 2", (3, 4), "9 K 7 2"),
        ("874d", (3,), "8 7 4d"),
        ("874d", (4,), "8 7 4 Q"),
        ("Ak97", (3, 4), "A K 9 7"),
    ],
)
def test_the_number_asked_for_leaves_one_reading(words, text, sizes, meant):
    assert read(words, text, sizes) == meant


@pytest.mark.parametrize(
    ("text", "three", "four"),
    [
        ("8 7 4 d", "8 7 4♦", "8 7 4 Q"),
        ("874d", "8 7 4♦", "8 7 4 Q"),
        ("7K 5 4", "7♦ 5 4", "7 K 5 4"),
    ],
)
def test_when_the_centre_may_be_left_out_both_readings_are_named(words, text, three, four):
    assert f"it can be {four} or {three}." in refusal(words.read_cards, text, (3, 4))


def test_a_doubt_that_only_one_language_has():
    english, french = map(Words, LANGUAGES)
    assert read(english, "9 7 2 k") == "9 7 2 K"
    assert "9 7 2 K or 9 7 2♦." in refusal(french.read_cards, "9 7 2 k")
    assert read(french, "DK", (1,)) == "Qd"
    assert "K♦ or Q♦." in refusal(english.read_cards, "DK", (1,))


def test_each_card_reads_back_in_either_language(words):
    for writer in map(Words, LANGUAGES):
        for card in (*PACK, *Rank):
            assert words.read_cards(writer.card(card), (1,)) == (card,)


def test_no_word_that_is_skipped_could_be_a_card(words):
    typed = words.catalogue["typed"]
    skipped = " ".join(typed[kind] for kind in ("of", "and", "filler", "expose", "lay", "face"))
    for word in skipped.split():
        assert len(word) > 2 or not set(word) <= set("atjqkvdr" + "cdhsp"), word


@pytest.mark.parametrize("suits", [[""], [*"cdhs"], [*"♣♦♥♠"], [" ♣", " ♢", " ♡", " ♠\ufe0f"]])
def test_what_release_1_0_0_read(words, suits):
    """Its letters in either language, run together or apart, in any case."""
    rng = random.Random(0)
    spellings = {"T": ["T", "10"], "J": "JV", "Q": "QD", "K": "KR"}
    for _ in range(400):
        hand = [str(card) for card in rng.sample(PACK, 4)]
        typed = [
            rng.choice(spellings.get(rank, rank)) + suits["cdhs".index(suit) % len(suits)]
            for rank, suit in hand
        ]
        gap = rng.choice(
            [" ", ",", " , ", "-", "/", ";", "\u00a0", "\t", *[""] * (" " not in suits[0])]
        )
        text = rng.choice([str, str.lower, str.upper])(gap.join(typed))
        assert read(words, text, (4,)).split() == [card[: 1 + any(suits)] for card in hand], text


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("DDDD", "Q Q Q Q"),
        ("10101010", "T T T T"),
        ("AdKdQdJd", "Ad Kd Qd Jd"),
        ("adkdddvd", "Ad Kd Qd Jd"),
        ("K Kh D Dd", "K Kh Q Qd"),
        ("AK Q7", "A K Q 7"),
        ("KT 98", "K T 9 8"),
    ],
)
def test_the_hardest_that_release_1_0_0_read(words, text, meant):
    assert read(words, text, (4,)) == meant


def test_each_legal_move_reads_back_from_its_label_in_either_language(words):
    writers = [Words(language, ["Zoé", "Léo", "Jean Max"]) for language in LANGUAGES]
    for state in states():
        seen = view(state, state.to_act)
        for move in seen.legal:
            for label in (writer.move(move) for writer in writers):
                assert words.read_move(seen, label) == move
                assert words.read_move(seen, f" {label.upper()}.") == move


@pytest.mark.parametrize(
    ("step", "texts", "move"),
    [
        (DECLARE, "low|FAIBLE|bas|j'annonce faible !|la plus faible", Declare(0, Mode.LOW)),
        (DECLARE, "high|fort|Haut|go high", Declare(0, Mode.HIGH)),
        (EXPOSE, "5|5♣|5c|5t|show a five|j'expose le cinq de trèfle", Expose(1, Card.parse("5c"))),
        (EXPOSE, "Jh|V♥|valet de coeur|show the jack of hearts", Expose(1, Card.parse("Jh"))),
        (CHALLENGE, "Léo|leo|LÉO|east|est|3♠|contre Léo", Challenge(0, 1)),
        (CHALLENGE, "jean  max|@Jean Max|sud|S|le roi|challenge Jean Max!", Challenge(0, 2)),
        (LAY, "7 A 2|72A|7♦ 2♣ A♠|sept as deux|7 1 2|j'abats 7, as et 2", LAID),
        (LAY, "A 2 down, 7 up|visible 7, cachées as 2|7 face visible, A 2", LAID),
        (DEFEND, "centre|center|je prends la carte du centre", Defend(1, Choice.CENTRE)),
        (
            DEFEND,
            "exposed|retournee|ma carte|take my card|la mienne|3♠|le 3",
            Defend(1, Choice.EXPOSED),
        ),
    ],
    ids=str,
)
def test_moves_as_people_type_them(words, step, texts, move):
    texts = texts.split("|")
    assert {text: words.read_move(turn(step), text) for text in texts} == dict.fromkeys(texts, move)


@pytest.mark.parametrize(
    ("step", "text", "cause"),
    [
        (DECLARE, "", "Nothing was typed"),
        (DECLARE, "high low", "not an announcement"),
        (DECLARE, "h l", "not an announcement"),
        (DECLARE, "not high", "not an announcement"),
        (DECLARE, "pas fort", "not an announcement"),
        (DECLARE, "1", "not an announcement"),
        (EXPOSE, "J", "it can be “Expose J♥” or “Expose J♦”"),
        (EXPOSE, "Js", "does not hold J♠"),
        (EXPOSE, "5 3", "one card, not 2"),
        (CHALLENGE, "Zoé", "must challenge an opponent: East or South"),
        (CHALLENGE, "west", "not an opponent"),
        (CHALLENGE, "3", "not an opponent"),
        (LAY, "A 9", "three cards, not 2"),
        (LAY, "A 9 9", "does not hold 9 9"),
        (LAY, "Q 9 7", "does not hold Q"),
        (LAY, "A 9 up, 7 down", "Exactly one card goes face up"),
        (DEFEND, "not the centre", "not a choice"),
        (DEFEND, "5", "not a choice"),
        (DEFEND, "swap my card", "not a choice"),
        (DEFEND, "not my card", "not a choice"),
        (DEFEND, "jette ma carte", "not a choice"),
        (DEFEND, "take the card", "not a choice"),
    ],
)
def test_a_move_is_never_guessed(words, step, text, cause):
    assert cause in refusal(words.read_move, turn(step), text)


def holding(hand, step=EXPOSE):
    """A view in which East is to expose from this hand, or else North to lay from it."""
    held, rest = cards(hand), [card for card in PACK if card not in cards(hand)]
    hands = [rest[:4], held, rest[4:8]] if step == EXPOSE else [held, rest[:4], rest[4:8]]
    moves = [Declare(0, Mode.HIGH), Expose(1, hands[1][0]), Expose(2, hands[2][0]), Challenge(0, 1)]
    state = play([Deal(hands, rest[8]), *moves][:step])
    return view(state, state.to_act)


@pytest.mark.parametrize(
    ("hand", "text", "meant"),
    [
        ("As Ah 7c 2d", "As", "A♠ A♥"),
        ("As Kh 7c 2d", "As", "A♠"),
        ("Ad Kh 7c 2d", "As", "A♦"),
        ("As Ah 7c 2d", "As de pique", "A♠"),
        ("As Ah 7c 2d", "Ap", "A♠"),
        ("Jh Jd 7c 2d", "Vc", "V♥ V♦"),
        ("Jh Jc 7c 2d", "Vc", "V♣ V♥"),
        ("Jh Js 7c 2d", "Vc", "V♥"),
        ("Jh Jc 7c 2d", "Jc", "V♣"),
    ],
)
def test_a_french_card_is_each_card_of_the_hand_that_it_can_be(hand, text, meant):
    words = Words("fr")
    try:
        said = words.move(words.read_move(holding(hand), text))
    except Poker10Error as error:
        said = words.refusal(error)
        assert "ambigu" in str(error) and not re.search("[♣♦♥♠]", str(error))
    assert re.findall(r"\w[♣♦♥♠]", said) == meant.split()


def test_one_c_may_be_coeur_and_the_next_carreau():
    words, seen = Words("fr"), holding("Ts 5h 7d 7h", LAY)
    said = refusal(words.read_move, seen, "10p 5c 7c")
    assert "7♦ 5♥" in said and "7♥ 5♥" in said
    laid = words.read_move(holding("Ts 5h 7d 7s", LAY), "10p 5c 7c")
    assert laid.face_down == tuple(cards("7d 5h"))


@pytest.mark.parametrize("piece", ["l ", "l'", "le ", "d", "7d", "♠ 7 ", "deux as ", "7 up "])
def test_a_repetitive_text_up_to_the_limit_is_refused(piece):
    """A reader that tried each choice for each piece would never end."""
    words, text = Words("fr", ["Zoé", "le", "le le"]), piece * (990 // len(piece)) + "x"
    for step in (DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND):
        assert "too long" not in refusal(words.read_move, turn(step), text)


def test_the_hand_tells_a_pair_from_a_two():
    assert Words("fr").read_move(holding("Ac Ad 8c 2h", LAY), "deux as as").face_up.rank == 2
    assert Words().read_move(holding("As Ah 7c 2d"), "As").card == Card.parse("As")


@pytest.mark.parametrize(
    ("names", "text"),
    [
        ("Al Sam Eve", "S"),
        ("Al Sam Eve", "e"),
        ("Al Kim Eve", "K"),
        ("Al King Eve", "king"),
        ("Al South Eve", "south"),
        ("Al Bob 3", "3"),
        ("Al Max max", "MAX"),
    ],
)
@pytest.mark.parametrize(("language", "either"), [("en", "{} or {}."), ("fr", "{} ou {}.")])
def test_an_opponent_that_can_be_two_is_a_question_with_their_names(names, text, language, either):
    """East has exposed 3♠, and South K♣."""
    words = Words(language, names.split())
    with pytest.raises(Poker10Error) as caught:
        words.read_move(turn(CHALLENGE), text)
    assert either.format(words.seat(1), words.seat(2)) in str(caught.value)
    assert str(caught.value) == words.refusal(caught.value)
    for move in turn(CHALLENGE).legal:
        assert words.move(move) in str(caught.value)
        assert words.read_move(turn(CHALLENGE), words.move(move).lower()) == move


def test_a_hyphen_in_a_name_may_be_left_out(words):
    named = Words(words.language, ["Zoé", "Jean-Pierre", "Max"])
    assert named.read_move(turn(CHALLENGE), "jean pierre") == Challenge(0, 1)


def test_a_move_out_of_turn(words):
    game = sample(DECLARE)
    for seat in (1, None):
        assert "North's turn" in refusal(words.read_move, game.view(seat), "low")
    assert "dealt first" in refusal(words.read_move, sample(0).view(0), "low")
    game.stop()
    assert "game is over" in refusal(words.read_move, game.view(0), "low")


def test_any_text_is_a_legal_move_or_a_refusal_that_can_be_told(words):
    rng, moves = random.Random(0), 0
    pieces = [*"A1079235dDtTkcs♠♥❤ ,'{\x00\ud800²", " ", " ", "as", " de ", " up", " deux ", "Léo"]
    for seen in map(turn, (DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND)):
        for _ in range(500):
            text = "".join(rng.choices(pieces, k=rng.randrange(7)))
            try:
                assert words.read_move(seen, text) in seen.legal
                moves += 1
            except Poker10Error as error:
                assert words.refusal(error).replace("\u00a0", " ").isprintable()
            with suppress(Poker10Error):
                assert words.read_cards(text)
    assert moves > 20
