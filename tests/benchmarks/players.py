"""Random play in each engine: list the legal moves, pick one, apply it.

Each function sets its engine up, and returns one that plays a whole game, dealing included, and
counts the players' decisions.
"""

import json
import random
import warnings

import poker10_ref as p10


def served():
    """As a server plays: after each move, each seat's view is written as JSON text."""
    rng = random.Random(0)

    def game():
        table, moves = p10.Game(p10.Settings()), 0
        while table.state.ended_by is None:
            table.deal(rng)
            seen = table.view(table.state.to_act)
            while seen:
                table.play(seen.seat, rng.choice(seen.legal), seen.step)
                moves, seen = moves + 1, None
                for seat in range(3):
                    view = table.view(seat)
                    json.dumps(p10.wire.encode(view))
                    seen = view if view.legal else seen
        return moves

    return game


def poker10():
    rng, settings, over = random.Random(0), p10.Settings(), p10.Phase.OVER
    apply, legal_actions = p10.apply, p10.legal_actions

    def game():
        state, decisions = p10.new_game(settings), 0
        while state.phase is not over:
            if moves := legal_actions(state):
                state = apply(state, rng.choice(moves))
                decisions += 1
            else:
                state = apply(state, p10.random_deal(state, rng))
        return decisions

    return game


def rlcard():
    from rlcard.games.leducholdem.game import LeducholdemGame

    rng, table = random.Random(0), LeducholdemGame(num_players=3)
    table.np_random.seed(0)

    def game():
        (state, _), decisions = table.init_game(), 0
        while not table.is_over():
            state, _ = table.step(rng.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return game


def pokerkit():
    from pokerkit import Automation, FixedLimitTexasHoldem

    warnings.filterwarnings("ignore", module="pokerkit")
    rng = random.Random(0)
    table = FixedLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2, 4)

    def game():
        state, decisions = table(200, 3), 0
        while state.status:
            moves = (
                (state.can_fold, state.fold),
                (state.can_check_or_call, state.check_or_call),
                (state.can_complete_bet_or_raise_to, state.complete_bet_or_raise_to),
            )
            rng.choice([move for can, move in moves if can()])()
            decisions += 1
        return decisions

    return game


def open_spiel(name):
    import open_spiel.python.games.kuhn_poker  # noqa: F401  (It registers python_kuhn_poker.)
    import pyspiel

    rng, table = random.Random(0), pyspiel.load_game(name)

    def game():
        state, decisions = table.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():  # Each outcome is as likely as any other in these games.
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return game
