"""Reading a move as people type it: list the legal moves that the text can name."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations

from poker10_ref import (
    Card,
    Challenge,
    Choice,
    Declare,
    Defend,
    DuelView,
    Expose,
    Lay,
    Mode,
    Move,
    Phase,
    Poker10Error,
    Rank,
    View,
)
from poker10_ref._specification import languages
from poker10_ref._strings import fold
from poker10_ref.text import _cards, _seats
from poker10_ref.text._narration import label
from poker10_ref.text._refusals import refused
from poker10_ref.text._styles import Reading
from poker10_ref.text._tokens import APART, Token, tokens
from poker10_ref.text._vocabulary import words
from poker10_ref.text._voice import Voice, rank_of


def read(voice: Voice, view: View, text: str) -> Move:
    """The one legal move that a text names."""
    seat, duel = view.seat, view.duel
    if view.phase is Phase.OVER:
        raise refused("game_over")
    if seat is None or duel is None or not view.legal:
        raise refused("wrong_seat", phase=view.phase, to_act=view.to_act)
    if not fold(text):
        raise refused("reading.nothing")
    moves: Sequence[Move]
    match view.phase:
        case Phase.DECLARE:
            said = _said(text, "declare", "high", "low")
            moves = [Declare(seat, mode) for mode in Mode if said and said <= words(mode)]
        case Phase.CHALLENGE:
            return _challenge(voice, duel, text)
        case Phase.DEFEND:
            moves = [Defend(seat, choice) for choice in _choices(voice, duel, seat, text)]
        case _:
            moves = _with_cards(voice, view, duel.hand or (), text)
    if not moves:
        raise refused(f"reading.{view.phase}", text=text)
    if len(moves) > 1:
        raise refused("reading.which_move", text=text, moves=moves)
    return moves[0]


def _said(text: str, verbs: str, *meanings: str) -> set[str]:
    """The words that matter. An unknown one, such as "not", is among them, so nothing fits."""
    skipped = words("filler", verbs) - words(*meanings)
    return {token.word for token in tokens(text, skipped)}


def _choices(voice: Voice, duel: DuelView, seat: int, text: str) -> list[Choice]:
    if said := _said(text, "defend"):
        if choices := [choice for choice in Choice if said <= words(choice)]:
            return choices
        typed = list(tokens(text, words("filler", "defend", "exposed")))
        shown = _showing(typed, duel, voice.language == "fr", duel.hand or ())
        return [Choice.EXPOSED] if seat in shown else []
    every = {token.word for token in tokens(text, frozenset())}
    return [Choice.EXPOSED] if every & words("my") and every & words("card") else []


def _showing(
    typed: Sequence[Token], duel: DuelView, french: bool, among: Sequence[Card]
) -> list[int]:
    """The seats whose exposed card the text can name."""

    def fit(reading: Reading) -> Iterator[Challenge]:
        for seat, card in enumerate(duel.exposed):
            if card is not None and _fits(reading.cards, [card]):
                yield Challenge(duel.base, seat)

    with suppress(Poker10Error):
        listed = _cards.readings(typed, french=french, hand=among)
        return [move.defender for move in _cards.fitting("", listed, fit)]
    return []


def _fits(typed: Sequence[Card | Rank], cards: Sequence[Card]) -> bool:
    pairs = zip(typed, cards, strict=False)
    return len(typed) == len(cards) and all(one in (card, card.rank) for one, card in pairs)


def _with_cards(voice: Voice, view: View, hand: Sequence[Card], text: str) -> list[Move]:
    """The cards to expose, or the lays, that the text can name. If none, it says why."""
    typed, size = list(tokens(text, words("filler", "face", view.phase))), 1
    marked = any(token.word in words("up", "down") for token in typed)
    if view.phase is Phase.LAY:
        typed, size = _face_up_first(typed) if marked else typed, 3

    def fit(reading: Reading) -> Iterator[Move]:
        if marked and size == 3 and len(reading.groups[0]) > 1:
            return
        cards = reading.cards
        for move in view.legal:
            if any(_fits(cards, played) for played in _orders(move)):
                yield move

    listed = _cards.readings(typed, french=voice.language == "fr", hand=hand)
    if moves := _cards.fitting(text, listed, fit):
        return moves
    cards = _cards.nearest(listed, [size])
    if len(cards) != size:
        raise refused(f"reading.{view.phase}_size", n=len(cards))
    asked, held = list(map(rank_of, cards)), list(map(rank_of, hand))
    missing = [card for card in cards if asked.count(rank_of(card)) > held.count(rank_of(card))]
    missing = missing or [card for card in cards if isinstance(card, Card) and card not in hand]
    raise refused("reading.not_held", cards=missing) if missing else refused("reading.one_up")


def _orders(move: Move) -> list[tuple[Card, ...]]:
    """The orders in which the cards of a move may be typed."""
    if isinstance(move, Lay):
        return [(move.face_up, *down) for down in permutations(move.face_down)]
    return [(move.card,)] if isinstance(move, Expose) else []


def _face_up_first(typed: Sequence[Token]) -> list[Token]:
    """Take out "up" and "down", which come all after their cards or all before them."""
    groups: list[list[Token]] = [[]]
    marks = []
    for token in typed:
        if token.word in words("up", "down"):
            marks.append(token.word in words("up"))
            groups.append([])
        else:
            groups[-1].append(token if groups[-1] else token._replace(gap=APART))
    # What is left unmarked is the other kind.
    marked = list(zip([*marks, True not in marks], groups[not groups[0] :], strict=False))
    up = [token for is_up, group in marked if is_up for token in group]
    if sum(not token.suit for token in up) != 1:
        raise refused("reading.one_up")
    return up + [token for is_up, group in marked if not is_up for token in group]


def _challenge(voice: Voice, duel: DuelView, text: str) -> Challenge:
    seats = range(len(duel.exposed))
    opponents = [seat for seat in seats if seat != duel.base]
    voices = [voice, *(Voice(code, voice.names) for code in languages())]
    # A button's label has one meaning, so that any player can be named, even one called South.
    for spelling in (str.strip, _seats.loose):
        for one in voices:
            labels = {seat: spelling(label(one, Challenge(duel.base, seat))) for seat in opponents}
            if [*labels.values()].count(said := spelling(text)) == 1:
                return next(Challenge(duel.base, seat) for seat in labels if labels[seat] == said)
    called = _seats.called(voices, seats, text)
    # A bare digit could be meant as a seat or as a line of a menu, so it never picks a card.
    if called or not _seats.loose(text).rpartition(" ")[2].isdigit():
        typed = list(tokens(text, words("filler", "challenge")))
        shown = [card for card in duel.exposed if card]
        called |= {*_showing(typed, duel, voice.language == "fr", shown)}
    moves = [Challenge(duel.base, seat) for seat in opponents if seat in called]
    if len(moves) > 1:
        named = [move.defender for move in moves]
        raise refused("reading.which_player", text=text, seats=named, moves=moves)
    if moves:
        return moves[0]
    if called:
        raise refused("bad_defender", opponents=opponents)
    raise refused("reading.challenge", text=text, seats=opponents)
