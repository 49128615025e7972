"""The model of the theorem: Poker10 as ``spec/`` states it. It shares no code with the engine.

A card has a rank, 2 to 14, and cards are in order of rank, then of suit. A duel is its deal and the
list of its moves.
"""

from itertools import combinations
from typing import NamedTuple

from tests.proofs.logic import every, implies, no, pick, some, untraced, within
from tests.proofs.stand_ins import lift, sort


class House(NamedTuple):
    ten: str
    low_order: str
    tie: str
    scoring: str


KNOWN = House(
    ("neutral", "above", "below", "favourable", "net"),
    ("lowest_first", "highest_first"),
    ("void", "base_loses"),
    ("total", "longest_streak"),
)
"""The values of the house rules that this model follows."""


class Settings(NamedTuple):
    players: int
    first_base: int
    ending: str
    amount: int  # The target or the stake. It means nothing in an open game.
    house: House


class Standing(NamedTuple):
    base: int
    streak: int
    scores: tuple
    pot: int  # It means nothing unless the ending is a pot.


class Action(NamedTuple):
    kind: str
    seat: int | None = None
    value: object = None  # Hands and centre, a mode, a card, a defender, three cards or a choice.


class Showdown(NamedTuple):
    choice: str
    base_cards: tuple
    defender_cards: tuple
    winner: int | None
    decided_by: str | None
    points: int


class Duel(NamedTuple):
    number: int
    base: int
    hands: tuple
    centre: object
    moves: tuple = ()  # Up to the lay.
    showdown: Showdown | None = None


class Game(NamedTuple):
    settings: Settings
    step: int
    standing: Standing
    duel: Duel | None = None
    ended_by: str | None = None


@untraced
def among(card, cards):
    return some(card == other for other in cards)


@untraced
def different(cards):
    return every(a != b for a, b in combinations(cards, 2))


def dealt(hands, centre):
    return [centre, *(card for hand in hands for card in hand)]


def settings_faults(settings):
    """Each rule on settings, and whether these break it."""
    players, first_base, ending, amount, house = settings
    out_of_range = no(within(amount, 1, 1_000_000))
    return [
        ("setup.players", no(within(players, 3, 4) & within(first_base, 0, players - 1))),
        ("end.target", (ending == "target") & out_of_range),
        ("end.pot", (ending == "pot") & (out_of_range | (house.scoring == "longest_streak"))),
    ]


def start(settings):
    players = settings.players
    standing = Standing(settings.first_base, 0, (0,) * players, settings.amount * players)
    return Game(settings, 0, standing)


# The duel


def did(duel, kind):
    """What the move of that kind chose, if it has been made."""
    return next((move.value for move in duel.moves if move.kind == kind), None)


def turns(duel):
    base, players = duel.base, len(duel.hands)
    exposing = [("expose", (base + offset) % players) for offset in range(1, players)]
    last = [("challenge", base), ("lay", base), ("defend", did(duel, "challenge"))]
    return [("declare", base), *exposing, *last]


def turn(game):
    """The phase, and the seat to act."""
    if game.ended_by is not None:
        return "over", None
    if game.duel is None or game.duel.showdown is not None:
        return "deal", None
    return turns(game.duel)[len(game.duel.moves)]


def move_faults(duel, seat, move):
    """What can be wrong with a move made in its turn: the code, the rule, and whether it is so."""
    if move.kind == "expose":
        return [("card_not_held", "duel.expose", no(among(move.value, duel.hands[seat])))]
    if move.kind == "challenge":
        opponent = within(move.value, 0, len(duel.hands) - 1) & (move.value != duel.base)
        return [("bad_defender", "duel.challenge", no(opponent))]
    if move.kind == "lay":
        held = every(among(card, duel.hands[seat]) for card in move.value)
        twice = no(different(move.value))
        return [("duplicate_card", "duel.lay", twice), ("card_not_held", "duel.lay", no(held))]
    return []


def faults(game, action):
    """The same for any action, in the order in which they are checked."""
    phase, seat = turn(game)
    if phase == "over":
        return [("game_over", "end.winners", True)]
    if action.kind == "stop":
        return []
    if action.kind != phase:
        return [("wrong_phase", "duel.order", True)]
    if action.kind != "deal":
        out_of_turn = "wrong_seat", "duel.order", action.seat != seat
        return [out_of_turn, *move_faults(game.duel, seat, action)]
    if [len(hand) for hand in action.value[0]] != [4] * game.settings.players:
        return [("bad_deal", "duel.deal", True)]
    return [("duplicate_card", "duel.deal", no(different(dealt(*action.value))))]


def refusal(game, action):
    return next(((code, rule) for code, rule, so in faults(game, action) if so), None)


def legal(game):
    """The moves open to the seat to act, in their released order."""
    (phase, seat), values = turn(game), []
    if phase == "declare":
        values = ["high", "low"]
    if phase == "expose":
        values = game.duel.hands[seat]
    if phase == "challenge":
        values = [other for other in range(game.settings.players) if other != seat]
    if phase == "lay":
        hand = sort(game.duel.hands[seat], reverse=True)
        places = [(up, *down) for up in range(4) for down in combinations(range(4), 2)]
        values = [tuple(hand[at] for at in three) for three in places if three[0] not in three[1:]]
    if phase == "defend":
        values = ["centre", "exposed"]
    return tuple(Action(phase, seat, value) for value in values)


def in_order(action):
    """The two face-down cards have no order: the greater is put first."""
    if action.kind != "lay":
        return action
    up, *down = action.value
    return action._replace(value=(up, *sort(down, reverse=True)))


def shown(duel, defender, choice):
    """The base's four cards, and the defender's."""
    (exposed,) = [m.value for m in duel.moves if m.kind == "expose" and m.seat == defender]
    kept = [card for card in pick(defender, duel.hands) if card != exposed]
    return (*did(duel, "lay"), duel.centre), (*kept, duel.centre if choice == "centre" else exposed)


def after(game, action):
    """The game after an action that is not refused."""
    duel, (_, seat) = game.duel, turn(game)
    game = game._replace(step=game.step + 1)
    if action.kind == "stop":
        return game._replace(ended_by="stop")
    if action.kind == "deal":
        number = 1 if duel is None else duel.number + 1
        return game._replace(duel=Duel(number, game.standing.base, *action.value))
    if action.kind != "defend":
        move = in_order(action)._replace(seat=seat)
        return game._replace(duel=duel._replace(moves=(*duel.moves, move)))
    ours, theirs = shown(duel, seat, action.value)
    ranks = [[card.rank for card in cards] for cards in (ours, theirs)]
    side, decided_by, _, _ = judge(did(duel, "declare"), game.settings.house, *ranks)
    outcome = {"first": "win", "second": "loss", None: "tie"}[side]
    standing = settle(game.settings, game.standing, outcome)
    points = standing.scores[duel.base] - game.standing.scores[duel.base]
    winner = {"win": duel.base, "loss": seat, "tie": None}[outcome]
    duel = duel._replace(showdown=Showdown(action.value, ours, theirs, winner, decided_by, points))
    return Game(game.settings, game.step, standing, duel, ending(game.settings, standing))


# Ranking


def height(mode, rank):
    return lift(lambda one: 1 if mode == "low" and one == 14 else one, rank)


def judge(mode, house, first, second):
    """The winner, what decided, the counts, and the ranks that decided."""
    high = bool(mode == "high")
    ten = (house.ten == "favourable") | (house.ten == ("above" if high else "below"))

    def counts(rank):
        on_its_side = within(rank, 11, 14) if high else within(rank, 2, 9) | (rank == 14)
        return on_its_side | (ten & (rank == 10))

    totals = tuple(sum(counts(rank) for rank in ranks) for ranks in (first, second))
    if house.ten == "net":
        against = [sum(no(counts(r) | (r == 10)) for r in ranks) for ranks in (first, second)]
        totals = totals[0] - against[0], totals[1] - against[1]
    if totals[0] != totals[1]:
        return "first" if totals[0] > totals[1] else "second", "count", totals, None
    rising = not high and house.low_order == "lowest_first"
    rows = [sort(r, key=lambda r: height(mode, r), reverse=not rising) for r in (first, second)]
    for ours, theirs in zip(*rows, strict=True):
        lead = (height(mode, ours) - height(mode, theirs)) * (1 if high else -1)
        if lead != 0:
            return "first" if lead > 0 else "second", "cards", totals, (ours, theirs)
    return None, None, totals, None


# Scoring


def settle(settings, standing, outcome):
    base, streak, scores, pot = standing
    if outcome == "tie" and settings.house.tie == "void":
        return standing
    if outcome != "win":
        return Standing((base + 1) % settings.players, 0, scores, pot)
    gain = 0 if streak == 0 else 2 if streak == 1 else 1
    if settings.house.scoring == "longest_streak":
        gain = streak + 1 - scores[base] if streak > 0 and streak + 1 > scores[base] else 0
    if settings.ending == "pot" and gain > pot:
        gain = pot
    scores = tuple(score + gain if seat == base else score for seat, score in enumerate(scores))
    return Standing(base, streak + 1, scores, pot - gain)


def endings(settings, standing):
    """Each way in which a game ends by itself, and whether it has."""
    reached = some(score >= settings.amount for score in standing.scores)
    emptied = (settings.ending == "pot") & (standing.pot == 0)
    return [("target", (settings.ending == "target") & reached), ("pot", emptied)]


def ending(settings, standing):
    return next((name for name, so in endings(settings, standing) if so), None)


def winners(standing):
    return tuple(
        seat
        for seat, score in enumerate(standing.scores)
        if (score > 0) & every(score >= other for other in standing.scores)
    )


# What is seen


def view(game, seat):
    """The fields of a view, but for its legal moves."""
    (phase, to_act), duel, seen = turn(game), game.duel, None
    if duel is not None:
        knows, lay = seat == duel.base or duel.showdown is not None, did(duel, "lay")
        exposed = {move.seat: move.value for move in duel.moves if move.kind == "expose"}
        seen = {
            "number": duel.number,
            "base": duel.base,
            "hand": None if seat is None else duel.hands[seat],
            "centre": duel.centre if knows else None,
            "mode": did(duel, "declare"),
            "exposed": tuple(exposed.get(other) for other in range(len(duel.hands))),
            "defender": did(duel, "challenge"),
            "face_up": lay and lay[0],
            "face_down": lay[1:] if lay and knows else None,
            "showdown": duel.showdown,
        }
    return {
        "seat": seat,
        "settings": game.settings,
        "step": game.step,
        "phase": phase,
        "to_act": to_act,
        "base": game.standing.base,
        "streak": game.standing.streak,
        "scores": game.standing.scores,
        "pot": game.standing.pot if game.settings.ending == "pot" else None,
        "winners": winners(game.standing) if phase == "over" else None,
        "ended_by": game.ended_by,
        "duel": seen,
    }


# Well-formed games: the hypothesis of the induction


def fits(settings, standing):
    """The settings are legal, no number is negative, and no coin is made or lost."""
    base, streak, scores, pot = standing
    coins = (pot >= 0) & (pot + sum(scores) == settings.amount * settings.players)
    return every(
        [
            *(no(so) for _, so in settings_faults(settings)),
            len(scores) == settings.players,
            within(base, 0, settings.players - 1),
            *(number >= 0 for number in (streak, *scores)),
            implies(settings.ending == "pot", coins),
        ]
    )


def well_formed(game):
    """Its standing fits; it has ended just if that says so; its hands and moves are legal ones.

    No hand holds a card twice. That different hands share none is never needed, and would slow Z3.
    """
    settings, step, standing, duel, ended_by = game
    holds = [fits(settings, standing), step >= 0]
    holds += [so == (ended_by == name) for name, so in endings(settings, standing)]
    if duel is None or duel.showdown is None:
        holds.append(ended_by is None or ended_by == "stop")
    if duel is not None:
        holds.append([len(hand) for hand in duel.hands] == [4] * settings.players)
        holds += [duel.number >= 1, *map(different, duel.hands)]
        holds += [within(duel.base, 0, settings.players - 1), len(duel.moves) < len(turns(duel))]
        for (kind, seat), move in zip(turns(duel), duel.moves, strict=False):
            holds += [move.kind == kind, move.seat == seat]
            holds += [no(so) for _, _, so in move_faults(duel, seat, move)]
            holds.append(kind != "lay" or move.value[1] > move.value[2])
        if duel.showdown is None:
            holds.append(duel.base == standing.base)
        else:
            holds.append(len(duel.moves) == settings.players + 2)
            holds.append((duel.showdown.winner is None) == (duel.showdown.decided_by is None))
    return every(holds)
