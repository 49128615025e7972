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
from tests.helpers import SAMPLE, cards, play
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
    "2 A 7 8": ["2 A 7 8", "2 a 7 8", "deux, as, 7, 8", "two ace seven eight"],
    "J J 5 Q": [
        "Deux valets, un 5 et une dame",
        "two jacks, 5, queen",
        "two jacks a 5 and a queen",
        "A pair of J's, a five and a Q",
        "j'ai une paire de valets, le 5 et la dame",
        "2 valets 1 cinq 1 dame",
        "JJ 5 Q",
    ],
    "K Q 7 4": ["a king, a queen, a 7 and a 4", "A king, a queen, a 7 and a 4"],
    "K K A Q": ["une paire de rois A D", "a pair of kings A Q"],
    "J Q Q 7": ["my J my Q my Q my 7", "J with Q Q 7"],
    "K K 7 4": ["paire de rois, 7, 4", "deux rois 7 4", "les deux rois, le 7 et le 4"],
    "A A A A": ["carré d'as", "four aces", "quad As"],
    "8s 5s 9 8c": ["8p 5p 9c 8t", "8pi 5pique 9 8trèfle"],
    "Qh 7 8 9": ["dame à cœur 7 8 9", "dame d'cœur 7 8 9", "dame♥ 7 8 9", "Q h, 7, 8, 9"],
    "K Q J T": ["Rc Dc Vc 10c"],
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
    found = {text: read(words, text, (len(meant.split()),)) for text in HANDS[meant]}
    assert found == dict.fromkeys(HANDS[meant], meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7t 8 9", "“7t 8 9” is ambiguous: it can be 7♣ 8 9 or 7 10 8 9."),
        ("7K 5P 4P", "That is 3 cards (7♦ 5♠ 4♠)"),
        ("Ad Kd", "That is 2 cards (A♦ K♦)"),
        ("ad 9h 7c", "That is 3 cards"),
        ("JJ Qd", "it can be J J Q♦ or J J Q Q."),
        ("two Ks, two Qs", "K K Q Q."),
        ("deux dix et deux neuf", "it can be 2 10 2 9, 2 10 9 9, 10 10 2 9 or 10 10 9 9."),
        ("3 as 1 roi", "3 A A K or A A A K."),
        ("deux roi 7 8", "it can be 2 K 7 8 or K K 7 8."),
        ("2 K, 7, 8", "it can be 2 K 7 8 or K K 7 8."),
        ("2 rois 2 7", "it can be K K 2 7 or K K 7 7."),
        ("2 7 une dame un roi", "it can be 2 7 Q K or 7 7 Q K."),
        ("2 K 2 Q", "K K Q Q."),
        ("2R 2V", "K K J J."),
        ("trois quatre et cinq", "it can be 3 4 5 or 4 4 4 5."),
        ("trois as 7", "it can be 3 A 7 or A A A 7."),
        ("two jacks and a 5", "it can be J J 5 or J J A 5."),
        ("two a pair of tens", "it can be 2 10 10, "),
        ("a 3 and a pair of 6s", "it can be 3 6 6, 3 A 6 6 or A 3 6 6."),
        ("I GOT 2 Q'S AND A 9", "it can be Q Q 9 or Q Q A 9."),
        ("un roi et un valet", "it can be K J or A K A J."),
        ("trois as et un 7", "A A A 7."),
        ("AK 5s 4h", "it can be A♦ 5♠ 4♥ or A K 5♠ 4♥."),
        ("3R 1D", "K K K Q"),
        ("2 king 2 queen", "K K Q Q."),
        ("paire d as 7", "That is 3 cards (A A 7)"),
        ("two pair Ks and 7s", "Unknown card"),
        ("ca a pair of q 7", "Unknown card"),
        ("AKQ7s", "Unknown card"),
        ("deux as 7 8", "it can be 2 A 7 8 or A A 7 8."),
        ("two 7s K Q", "it can be 2 7♠ K Q or 7 7 K Q."),
        ("a king 7 8", "it can be K 7 8 or A K 7 8."),
        ("11s 8h 2s", "Unknown card in “11s"),
        ("12D 8D 2D", "Unknown card in “12D"),
        ("7 " * 501, "the limit is 1,000 characters"),
        ("A K Q X♠", "Unknown card in “X♠”"),
        ("11 K Q", "Unknown card in “11 K Q”"),
        ("rois, 7, 8", "Unknown card in “rois”"),
        ("A K Q 7♠♥", "Unknown card in “7♠♥”"),
        ("A♠ 9 7 a♠", "A♠ is there twice"),
        ("A K Q", "That is 3 cards (A K Q)"),
        (" , ", "No card was typed"),
        ("A \x1b[2J", "“\\x1b”"),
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
        ("8 7 4 d", (4,), "8 7 4 Q"),
        ("8 7 4 D", (3, 4), "8 7 4 Q"),
        ("r d v 7", (3, 4), "K Q J 7"),
        ("JJ 5s 4h", (3, 4), "J J 5s 4h"),
        ("ad 9h 7c", (3, 4), "Ad 9h 7c"),
        ("7d 8c 9c", (3, 4), "7d 8c 9c"),
        ("AKJT", (3, 4), "A K J T"),
        ("Kd 7d", None, "Kd 7d"),
        ("un, deux, trois, quatre", (4,), "A 2 3 4"),
        ("un roi, un valet et un 7", (3, 4), "K J 7"),
        ("I have A 9 7 Q", (3, 4), "A 9 7 Q"),
        ("Q of S, both kings, 9 de pic", (4,), "Qs K K 9s"),
        ("deux valets et un 5", (3, 4), "J J 5"),
        ("une carte Roi et une carte 8 et 4", (3, 4), "K 8 4"),
        ("AK Q7", (3, 4), "A K Q 7"),
        ("9 k 7 2", (3, 4), "9 K 7 2"),
        ("874d", (4,), "8 7 4 Q"),
        ("Ak97", (3, 4), "A K 9 7"),
    ],
)
def test_the_number_asked_for_leaves_one_reading(words, text, sizes, meant):
    assert read(words, text, sizes) == meant


@pytest.mark.parametrize("text", ["7K 5 4", "7 k, 5, 4"])
def test_when_the_centre_may_be_left_out_both_readings_are_named(words, text):
    assert "it can be 7 K 5 4 or 7♦ 5 4." in refusal(words.read_cards, text, (3, 4))


def test_each_card_reads_back_in_either_language(words):
    for writer in map(Words, LANGUAGES):
        for card in (*PACK, *Rank):
            assert words.read_cards(writer.card(card), (1,)) == (card,)


def test_no_word_that_is_skipped_could_be_a_card(words):
    typed = words.catalogue["typed"]
    for kind in "ignored and of article opening hold expose lay face up down".split():
        for word in typed[kind].split():
            assert refusal(words.read_cards, f"7, {word}, 7", (3, 4, 5, 6)), word


@pytest.mark.parametrize("suits", [[""], [*"cdhs"], [*"♣♦♥♠"], [" ♣", " ♢", " ♡", " ♠\ufe0f"]])
def test_what_release_1_0_0_read(words, suits):
    """Its letters in either language, run together or apart, in any case."""
    rng = random.Random(0)
    spellings = {"T": ["T", "10"], "J": "JV", "Q": "QD", "K": "KR"}
    for _ in range(150):
        hand = [str(card) for card in rng.sample(PACK, 4)]
        typed = [
            rng.choice(spellings.get(rank, rank)) + suits["cdhs".index(suit) % len(suits)]
            for rank, suit in hand
        ]
        gap = rng.choice(
            [" ", ",", " , ", "-", "/", ";", "\u00a0", "\t", *[""] * (" " not in suits[0])]
        )
        text = rng.choice([str, str.lower, str.upper])(gap.join(typed))
        for found, card in zip(read(words, text, (4,)).split(), hand, strict=True):
            # Beside a French rank, a c can be cœur or carreau.
            assert found == card[: 1 + any(suits)] or found + "c" == card, text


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
        (DECLARE, "high|fort|Haut|I say high|je dis fort", Declare(0, Mode.HIGH)),
        (
            EXPOSE,
            "5|5♣|5c|5t|I expose a 5|je pose le 5|5 face up|j'expose le cinq de trèfle",
            Expose(1, Card.parse("5c")),
        ),
        (EXPOSE, "Jh|V♥|valet de coeur|show the jack of hearts", Expose(1, Card.parse("Jh"))),
        (CHALLENGE, "Léo|leo|LÉO|east|est|3♠|le 3|trois|contre Léo", Challenge(0, 1)),
        (CHALLENGE, "jean  max|@Jean Max|sud|S|le roi|challenge Jean Max!", Challenge(0, 2)),
        (LAY, "7 A 2|72A|7♦ 2♣ A♠|sept as deux|7 1 2|j'abats 7, as et 2", LAID),
        (LAY, "A 2 down, 7 up|visible 7, cachées as 2|7 face visible, A 2", LAID),
        (LAY, "je pose le 7, l'as et le 2|je montre le 7 et je cache as 2|7 et A 2", LAID),
        (
            DEFEND,
            "centre|center|je garde le centre|je prends la carte du centre",
            Defend(1, Choice.CENTRE),
        ),
        (
            DEFEND,
            "exposed|retournee|je garde|keep mine|ma carte|take my card|la mienne|3♠|le 3",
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
        (EXPOSE, "I expose a card", "Unknown card"),
        (EXPOSE, "je retourne un", "Unknown card"),
        (LAY, "A 9 7 (up)", "Exactly one card goes face up"),
        (DEFEND, "my card, centre", "not a choice"),
        (EXPOSE, "5 3", "one card, not 2"),
        (CHALLENGE, "Zoé", "not an opponent. Challenge East or South"),
        (CHALLENGE, "west", "not an opponent"),
        (CHALLENGE, "3", "not an opponent"),
        (LAY, "A 9", "three cards, not 2"),
        (LAY, "a 9 and 7", "it can be 9 7 or A 9 7."),
        (LAY, "A 9 9", "does not hold A 9 9"),
        (LAY, "Q 9 7", "does not hold Q 9 7"),
        (LAY, "9 7 (A)", "Exactly one card goes face up"),
        (LAY, "je garde 9 7 A", "Unknown card"),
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


def holding(hand, step=EXPOSE, east=""):
    """A view in which East is to expose from this hand, or else North to lay from it."""
    held, others = cards(hand), cards(east)
    rest = [*others, *(card for card in PACK if card not in (*held, *others))]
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
        ("Jh Jc 7c 2d", "Vc", "V♥ V♣"),
        ("Jh Js 7c 2d", "Vc", "V♥"),
        ("Jh Jc 7c 2d", "Vt", "V♣"),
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


@pytest.mark.parametrize("piece", ["l ", "l'", "le ", "d", "7d", "♠ 7 ", "deux as, ", "7 up "])
def test_a_repetitive_text_up_to_the_limit_is_refused(piece):
    """A reader that tried each choice for each piece would never end."""
    words, text = Words("fr", ["Zoé", "le", "le le"]), piece * (990 // len(piece)) + "x"
    for step in (DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND):
        assert "too long" not in refusal(words.read_move, turn(step), text)


def test_a_stray_letter_plays_no_card(words):
    laying = holding("Js 9h 7d 2c", LAY)
    assert "three cards, not 2" in refusal(words.read_move, laying, "j abats 9 7")
    assert words.read_move(laying, "j abats 9 7 2") == Lay(0, Card.parse("9h"), cards("7d 2c"))
    assert refusal(words.read_move, laying, "j montre 9 7")
    assert "No card" in refusal(words.read_move, holding("Js 9h 7d 2c"), "j expose")


def test_a_digit_names_the_opponent_who_exposed_it(words):
    assert words.read_move(holding("As 9h 7d 2c", CHALLENGE, "7h Jd 5c 3s"), "7") == Challenge(0, 1)


def test_as_hides_no_other_ace():
    text = "Rp 9t cachées et As visible"
    assert "ambiguous" in refusal(Words().read_move, holding("Ah 9c As Ks", LAY), text)
    words, seen = Words("en", ["Al", "Bob", "As"]), holding("Ks 9h 7d 2c", CHALLENGE, "Ah Jd 5c 3s")
    assert "ambiguous" in refusal(words.read_move, seen, "As")


def test_the_hand_tells_a_pair_from_a_two():
    laid = Words("fr").read_move(holding("Ac Ad 8c 3h", LAY), "8 et deux as")
    assert laid == Lay(0, Card.parse("8c"), cards("Ac Ad"))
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


@pytest.mark.parametrize("step", range(7))
def test_a_move_out_of_turn_has_the_code_that_playing_it_would_get(words, step):
    game = sample(step)
    for seat in {0, 1, 2} - {game.state.to_act}:
        hand = SAMPLE[0].hands[seat]
        for move in (
            Declare(seat, Mode.LOW),
            Expose(seat, hand[0]),
            Challenge(seat, 2),
            Lay(seat, hand[0], hand[1:3]),
            Defend(seat, Choice.CENTRE),
        ):
            with pytest.raises(Poker10Error) as played:
                game.play(seat, move)
            with pytest.raises(Poker10Error) as typed:
                words.read_move(game.view(seat), words.move(move))
            assert typed.value.code == played.value.code, move


def test_the_codes_of_other_refusals(words):
    game = sample(CHALLENGE)

    def code(seat, text):
        with pytest.raises(Poker10Error) as caught:
            words.read_move(game.view(seat), text)
        return caught.value.code

    assert {code(0, text) for text in ("", "Zoé", "joker", "7 " * 501)} == {"unreadable"}
    assert code(1, "joker") == code(None, "sud") == "wrong_seat"
    game.stop()
    assert code(0, "low") == "game_over"


def test_any_text_is_a_legal_move_or_a_refusal_that_can_be_told(words):
    rng, moves = random.Random(0), 0
    pieces = [*"A1079235dDtTkcs♠♥❤ ,'{\x00\ud800²", " ", " ", "as", " de ", " up", " deux ", "Léo"]
    for seen in map(turn, (DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND)):
        for _ in range(250):
            text = "".join(rng.choices(pieces, k=rng.randrange(7)))
            try:
                assert words.read_move(seen, text) in seen.legal
                moves += 1
            except Poker10Error as error:
                assert words.refusal(error).replace("\u00a0", " ").isprintable()
            with suppress(Poker10Error):
                assert words.read_cards(text)
    assert moves > 10


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("a king, a queen, a 7 and a 4", "KQ74"),
        ("two jacks, a 5 and a queen", "JJ5Q"),
        ("A K Q J 10", "AKQJT"),
    ],
)
def test_with_no_size_a_reading_longer_than_a_hand_comes_last(text, ranks):
    assert "".join(map(str, Words().read_cards(text))) == ranks
