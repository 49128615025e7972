"""Symbolic states of a duel, and the invariant that they keep."""

from itertools import combinations
from typing import NamedTuple

from poker10_ref.state import Duel

from poker10_ref import (
    Card,
    Challenge,
    Choice,
    Declare,
    Expose,
    Lay,
    Mode,
    Open,
    Phase,
    Settings,
    Showdown,
    State,
)
from poker10_ref.scoring import Standing
from tests.proofs.prover import every, pick, some, within

Four = tuple[int, int, int, int]
TABLES = {players: Settings(players=players, ending=Open()) for players in (3, 4)}


def card(name):
    """A card whose rank and suit are both this integer, unless it is a card already."""
    return name if type(name) is Card else tuple.__new__(Card, (name, name))


def same(a, b):
    return (a.rank == b.rank) & (a.suit == b.suit)


def held(a, hand):
    return some(same(a, other) for other in hand)


def different(names):
    return every(a != b for a, b in combinations(names, 2))


def stored_lay(seat, up, down):
    """A lay as a state holds it, with its face-down cards in any order."""
    lay = object.__new__(Lay)
    for name, value in (("seat", seat), ("face_up", up), ("face_down", down)):
        object.__setattr__(lay, name, value)
    return lay


def script(players, base, defender):
    """The phases of a duel and who acts in each, from the text of rule duel.order."""
    opponents = [*range(base + 1, players), *range(base)]
    return [
        (Phase.DECLARE, base),
        *((Phase.EXPOSE, seat) for seat in opponents),
        (Phase.CHALLENGE, base),
        (Phase.LAY, base),
        (Phase.DEFEND, defender),
    ]


class Cards(NamedTuple):
    hands: tuple[Four, Four, Four, Four]
    centre: int
    face_down: tuple[int, int]


class Moment(NamedTuple):
    """Everything of a state but the mode and the cards that can be secret."""

    base: int
    progress: int
    """-1 before the first deal; then how many moves have been made, the defence included."""
    exposed: Four
    defender: int
    face_up: int
    step: int
    number: int
    streak: int
    scores: Four

    def states(self, players, cards):
        """The state in each mode, if there is a mode yet."""
        base = pick(self.base, list(range(players)))
        made = pick(self.progress + 1, list(range(-1, players + 4)))
        standing = Standing(base, self.streak, self.scores[:players])
        state = State(TABLES[players], self.step, standing, Phase.DEAL, None)
        if made < 0:
            return [state]
        hands = tuple(tuple(map(card, hand)) for hand in cards.hands[:players])
        state = state._replace(duel=Duel(self.number, base, hands, card(cards.centre)))
        return [self._after(made, mode, state, cards) for mode in (Mode if made else [None])]

    def _after(self, made, mode, state, cards):
        players, base, moves = state.settings.players, state.base, []
        steps = script(players, base, self.defender)
        for phase, seat in steps[:made]:
            if phase is Phase.DECLARE:
                moves.append(Declare(seat, mode))
            elif phase is Phase.EXPOSE:
                moves.append(Expose(seat, card(self.exposed[seat])))
            elif phase is Phase.CHALLENGE:
                moves.append(Challenge(seat, self.defender))
            elif phase is Phase.LAY:
                face_down = tuple(map(card, cards.face_down))
                moves.append(stored_lay(seat, card(self.face_up), face_down))
        if made < len(steps):
            phase, seat = steps[made]
            seat = pick(seat, list(range(players)))
            return state._replace(phase=phase, to_act=seat, moves=tuple(moves))
        # A showdown is public, and nothing after it reads its parts: any will do. The next base
        # is any seat.
        standing = Standing(self.defender, state.streak, state.scores)
        return state._replace(standing=standing, moves=tuple(moves), showdown=ANY_SHOWDOWN)


def over(state):
    """The same moment, in a game that has ended there."""
    return state._replace(phase=Phase.OVER, to_act=None)


ANY_SHOWDOWN = Showdown(Choice.CENTRE, (), (), None, None, 0)


def invariant(state):
    """The moves so far are those of rule duel.order, made with cards in hand; the next is due."""
    players, duel, moves = state.settings.players, state.duel, state.moves
    between = state.phase in (Phase.DEAL, Phase.OVER) and state.to_act is None
    if duel is None:
        return between and not moves and state.showdown is None
    defender = moves[players].defender if len(moves) > players else None
    steps = script(players, duel.base, defender)
    if [len(hand) for hand in duel.hands] != [4] * players or len(moves) >= len(steps):
        return False
    facts = [within(state.base, 0, players - 1)]
    for move, (phase, seat) in zip(moves, steps, strict=False):
        facts += [type(move).__name__.lower() == phase, move.seat == seat]
        if type(move) is Expose:
            facts.append(held(move.card, duel.hands[seat]))
        if type(move) is Challenge:
            facts += [within(defender, 0, players - 1), defender != duel.base]
        if type(move) is Lay:
            a, b, c = laid = move.face_up, *move.face_down
            facts += [held(one, duel.hands[seat]) for one in laid]
            facts.append((same(a, b) | same(a, c) | same(b, c)) ^ True)
    if state.showdown is not None:
        return every([*facts, between, len(moves) == len(steps) - 1])
    if state.phase is Phase.OVER:
        return every([*facts, between, duel.base == state.base])
    phase, seat = steps[len(moves)]
    return every([*facts, state.phase is phase, state.to_act == seat, duel.base == state.base])
