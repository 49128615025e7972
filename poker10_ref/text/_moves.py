"""Reading a move as people type it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final, TypeVar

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
    Suit,
    View,
)
from poker10_ref._specification import languages
from poker10_ref._strings import fold
from poker10_ref.text import _cards
from poker10_ref.text._narration import label
from poker10_ref.text._refusals import refused
from poker10_ref.text._vocabulary import compass, words
from poker10_ref.text._voice import Voice, rank_of

T = TypeVar("T")
_WORD: Final = r"(?:[jJ]['’])?[\w\u0300-\u036f]+"  # J alone is a jack.


def read(voice: Voice, view: View, text: str) -> Move:
    """The one legal move that a text names."""
    seat, duel = view.seat, view.duel
    if view.phase is Phase.OVER:
        raise refused("game_over")
    if seat is None or duel is None or not view.legal:
        raise refused("wrong_seat", phase=view.phase, to_act=view.to_act)
    if not fold(text):
        raise refused("reading.nothing")
    for move in view.legal:
        if text.strip() == label(voice, move):
            return move
    match view.phase:
        case Phase.DECLARE:
            mode = _one_meaning(text, "declare", {mode: mode.value for mode in Mode})
            if mode is None:
                raise refused("reading.declare", text=text)
            return Declare(seat, mode)
        case Phase.EXPOSE:
            cards = _typed(voice, duel, _without(text, "expose", "face"), 1)
            if len(cards) != 1:
                raise refused("reading.expose_size", n=len(cards))
            return Expose(seat, *_held(cards, duel.hand or ()))
        case Phase.CHALLENGE:
            return Challenge(seat, _defender(voice, duel, text))
        case Phase.LAY:
            return _lay(voice, duel, text)
    return Defend(seat, _choice(voice, duel, seat, text))


def _without(text: str, *meanings: str) -> str:
    """A text less the words of these kinds."""
    dropped = words(*meanings)
    return re.sub(_WORD, lambda m: "" if fold(m[0]) in dropped else m[0], text)


def _one_meaning(text: str, verbs: str, meanings: Mapping[T, str]) -> T | None:
    """What every word that matters means. One unknown word, such as "not", is enough to refuse."""
    text = fold(_without(text, verbs))
    said = set(re.findall(r"[^\s,.;:!'-]+", text)) - words("filler", "of") or {text}
    return next((one for one, key in meanings.items() if said <= words(key)), None)


def _typed(voice: Voice, duel: DuelView, text: str, size: int) -> tuple[Card | Rank, ...]:
    french = voice.language == "fr"
    if french and Card(Rank.ACE, Suit.SPADES) not in (duel.hand or ()):
        text = re.sub(r"\bas\b", "A", text, flags=re.IGNORECASE)
    return _cards.read(text, (size,), french=french, hand=duel.hand or ())


def _fits(typed: Card | Rank, card: Card | None) -> bool:
    return card is not None and typed in (card, card.rank)


def _held(typed: Sequence[Card | Rank], hand: Sequence[Card]) -> list[Card]:
    """The cards of the hand that these can only be, in any order."""
    cards = [card for card in hand if card in typed]
    if missing := [card for card in typed if isinstance(card, Card) and card not in hand]:
        raise refused("reading.not_held", cards=missing)
    for rank, times in Counter(card for card in typed if isinstance(card, Rank)).items():
        left = [card for card in hand if card.rank is rank and card not in typed]
        if len(left) < times:
            raise refused("reading.not_held", cards=[c for c in typed if rank_of(c) is rank])
        if len(left) > times:
            raise refused("reading.which_card", the=rank)
        cards += left
    return cards


def _lay(voice: Voice, duel: DuelView, text: str) -> Lay:
    text = _face_up_first(voice, duel, _without(text, "lay", "face"))
    typed = _typed(voice, duel, text, 3)
    if len(typed) != 3:
        raise refused("reading.lay_size", n=len(typed))
    cards = _held(typed, duel.hand or ())
    (up,) = _held(typed[:1], [card for card in cards if card not in typed[1:]])
    return Lay(duel.base, up, [card for card in cards if card != up])


def _face_up_first(voice: Voice, duel: DuelView, text: str) -> str:
    """Take out "up" and "down", which come all after their cards or all before them."""
    groups, marks = [""], []
    for part in re.split(f"({_WORD})", text):
        if fold(part) in words("up", "down"):
            marks.append(fold(part) in words("up"))
            groups.append("")
        else:
            groups[-1] += part
    if not marks:
        return text
    filled = [bool(re.search(r"\w", _without(group, "filler", "and"))) for group in groups]
    if not filled[0]:
        groups, filled = groups[1:], filled[1:]
    # What is left unmarked is the other kind.
    marked = list(zip([*marks, True not in marks], groups, filled, strict=False))
    up = ",".join(group for is_up, group, full in marked if full and is_up)
    down = ",".join(group for is_up, group, full in marked if full and not is_up)
    if not up or len(_typed(voice, duel, up, 1)) != 1:
        raise refused("reading.which_up")
    return f"{up},{down}"


def _defender(voice: Voice, duel: DuelView, text: str) -> int:
    """A name comes before a compass point, and both before an exposed card."""
    seats = range(len(duel.exposed))
    opponents = [seat for seat in seats if seat != duel.base]
    voices = [voice, *(Voice(code, voice.names) for code in languages())]
    names = [
        {one.seat(seat) for one in voices} | set(voice.names[seat : seat + 1]) for seat in seats
    ]
    tries = [" ".join(text.split())]
    while True:
        first, _, rest = tries[-1].partition(" ")
        if not rest or fold(first) not in words("challenge", "filler") or len(tries) > 4:
            break
        tries.append(rest)
    tries += [said.rstrip(".! ") for said in tries]
    matches = [
        [seat for seat in seats if tries[0] == voice.seat(seat)],
        *([seat for seat in seats if said in names[seat]] for said in tries),
        *([seat for seat in seats if _loose(said) in map(_loose, names[seat])] for said in tries),
        *([seat for seat in seats if fold(said) in compass(seat)] for said in tries),
    ]
    with suppress(Poker10Error):
        first_card, *more = _cards.read(_without(text, "challenge"), (1,), french=False)
        # A bare digit could be meant as a seat or as a line of a menu.
        if not more and not tries[-1].isdigit():
            matches.append([seat for seat in seats if _fits(first_card, duel.exposed[seat])])
    named = next(filter(None, matches), [])
    if named == [duel.base]:
        raise refused("bad_defender", opponents=opponents)
    named = [seat for seat in named if seat != duel.base]
    if len(named) == 1:
        return named[0]
    key = "reading.which_player" if named else "reading.challenge"
    raise refused(key, text=text, seats=named or opponents)


def _loose(name: str) -> str:
    return fold(name).replace("-", " ")


def _choice(voice: Voice, duel: DuelView, seat: int, text: str) -> Choice:
    meanings = {choice: choice.value for choice in Choice}
    choice = _one_meaning(text, "defend", meanings)
    if choice is not None:
        return choice
    if re.fullmatch(r"(\w+ )?(my|ma) (card|carte)", _without(fold(text), "defend").strip()):
        return Choice.EXPOSED
    with suppress(Poker10Error):
        card, *more = _typed(voice, duel, _without(text, "defend", "exposed"), 1)
        if not more and _fits(card, duel.exposed[seat]):
            return Choice.EXPOSED
    raise refused("reading.defend", text=text)
