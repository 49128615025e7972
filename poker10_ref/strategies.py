"""Hypothesis strategies for testing a frontend or a bot. They need the ``fuzz`` extra.

>>> from hypothesis import given
>>> @given(views(max_duels=3))
... def test_only_the_seat_to_act_has_moves(seen):
...     assert bool(seen.legal) == (seen.seat is not None and seen.seat == seen.to_act)
>>> test_only_the_seat_to_act_has_moves()
"""

from collections.abc import Sequence
from typing import Any, Final, TypeAlias

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "Hypothesis is missing: install poker10-ref with its fuzz extra, "
        "for example with pip install '.[fuzz]' in its folder",
        name=error.name,
    ) from None

from poker10_ref import (
    PACK,
    Action,
    Card,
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
    Phase,
    Pot,
    Rank,
    Settings,
    State,
    Stop,
    Target,
    View,
    apply,
    legal_actions,
    new_game,
    view,
)
from poker10_ref._values.options import HOUSE_RULES, MAX_AMOUNT, Ending
from poker10_ref.record import Record, replay

__all__ = ["actions", "cards", "deals", "house_rules", "records", "settings", "states", "views"]

_Settings: TypeAlias = "st.SearchStrategy[Settings] | None"

_AMOUNTS: Final = st.sampled_from([1, 2, 3, 4, 5, 1, 2, 3, 10, 17, MAX_AMOUNT])
_RANKS: Final = st.sampled_from(Rank)


def cards() -> st.SearchStrategy[Card]:
    """Any card."""
    return st.sampled_from(PACK)


def house_rules() -> st.SearchStrategy[HouseRules]:
    """Any house rules."""
    values: dict[str, Any] = {name: st.sampled_from(v) for name, v in HOUSE_RULES.items()}
    return st.just(HouseRules()) | st.builds(HouseRules, **values)


@st.composite
def settings(
    draw: st.DrawFn,
    house_rules: st.SearchStrategy[HouseRules] = house_rules(),  # noqa: B008
) -> Settings:
    """Any legal settings. Most targets and stakes are small, so that games reach their end."""
    players, chosen = draw(st.sampled_from([3, 4])), draw(house_rules)
    endings: list[st.SearchStrategy[Ending]] = [st.builds(Target, _AMOUNTS), st.just(Open())]
    if chosen.scoring == "total":
        endings.append(st.builds(Pot, _AMOUNTS))
    first_base, ending = draw(st.integers(0, players - 1)), draw(st.one_of(endings))
    return Settings(players=players, first_base=first_base, ending=ending, house_rules=chosen)


_ANY_SETTINGS: Final = settings()


@st.composite
def deals(draw: st.DrawFn, players: int = 3) -> Deal:
    """Any legal deal, with far more tens, aces and ties than chance would give."""
    pack = list(PACK)

    def take(ranks: Sequence[Rank]) -> Card:
        among = [card for card in pack if card.rank in ranks] or pack
        card = among[draw(st.integers(0, len(among) - 1))]
        pack.remove(card)
        return card

    style = draw(st.sampled_from(["any", "around ten", "mirrored"]))
    if style == "mirrored":  # Everyone holds the same ranks.
        places = [[draw(st.just(Rank.TEN) | _RANKS)] for _ in range(4)]
    elif style == "around ten":
        places = [[Rank.NINE, Rank.TEN, Rank.JACK, Rank.ACE, draw(_RANKS)]] * 4
    else:
        places = [list(Rank)] * 4
    hands = [[take(ranks) for ranks in places] for _ in range(players)]
    return Deal(hands, take(places[0] if style == "around ten" else list(Rank)))


@st.composite
def actions(draw: st.DrawFn, state: State) -> Action:
    """Any well-formed action in this state. Most are illegal, many of them only just."""
    players = state.settings.players
    seats = st.integers(-1, players)
    seat = draw(seats if state.to_act is None else st.just(state.to_act) | seats)
    card = cards()
    if (duel := view(state, seat % players).duel) is not None:
        centre = getattr(view(state, duel.base).duel, "centre", None)
        card = st.one_of(st.sampled_from(duel.hand or ()), st.just(centre or PACK[0]), card)
    kinds: dict[Phase, st.SearchStrategy[Action]] = {
        Phase.DEAL: deals(players).flatmap(_spoiled),
        Phase.DECLARE: st.builds(Declare, st.just(seat), st.sampled_from(Mode)),
        Phase.EXPOSE: st.builds(Expose, st.just(seat), card),
        Phase.CHALLENGE: st.builds(Challenge, st.just(seat), seats),
        Phase.LAY: st.builds(Lay, st.just(seat), card, st.tuples(card, card)),
        Phase.DEFEND: st.builds(Defend, st.just(seat), st.sampled_from(Choice)),
        Phase.OVER: st.just(Stop()),
    }
    return draw(kinds[draw(st.just(state.phase) | st.sampled_from(Phase))])


def _spoiled(deal: Deal) -> st.SearchStrategy[Deal]:
    *others, last = deal.hands
    return st.sampled_from(
        [
            deal,
            Deal(others, deal.centre),
            Deal([*others, last[:3]], deal.centre),
            Deal([*others, last, ()], deal.centre),
            Deal([*others, (*last[:3], others[0][0])], deal.centre),
            Deal(deal.hands, last[0]),
        ]
    )


@st.composite
def records(draw: st.DrawFn, settings: _Settings = None, max_duels: int = 30) -> Record:
    """Any legal game: finished, stopped, or still going on at any point of a duel."""
    table = draw(_ANY_SETTINGS if settings is None else settings)
    # Each duel is drawn by itself, so that Hypothesis can shrink a game by leaving duels out.
    duel = st.tuples(deals(table.players), st.tuples(*[st.integers(0, 11)] * (table.players + 3)))
    rounds = draw(st.lists(st.lists(duel, max_size=max_duels), max_size=4))
    state = new_game(table)
    played: list[Action] = []
    for deal, picks in [plan for plans in rounds for plan in plans][:max_duels]:
        if state.phase is Phase.OVER:
            break
        played.append(deal)
        state = apply(state, deal)
        for pick in picks:
            legal = legal_actions(state)
            played.append(legal[pick % len(legal)])
            state = apply(state, played[-1])
    taken_back = draw(st.just(0) | st.integers(0, table.players + 3))
    del played[max(len(played) - taken_back, 0) :]
    if (taken_back or state.phase is not Phase.OVER) and draw(st.integers(0, 3)) == 3:
        played.append(Stop())
    return Record(table, played)


def states(settings: _Settings = None, max_duels: int = 30) -> st.SearchStrategy[State]:
    """Any state that a game can reach."""
    return records(settings, max_duels).map(lambda game: [*replay(game)][-1])


@st.composite
def views(draw: st.DrawFn, settings: _Settings = None, max_duels: int = 30) -> View:
    """Any view, of a seat or of a spectator."""
    state = draw(states(settings, max_duels))
    return view(state, draw(st.sampled_from([state.to_act, None, *range(len(state.scores))])))
