"""One duel as an OpenSpiel game. Run it to see OpenSpiel's IS-MCTS play every seat."""

import random
from itertools import combinations
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import poker10_ref as p10
from poker10_ref import encoding

RANKS, SUITS = list(p10.Rank), list(p10.Suit)
GAME_TYPE = pyspiel.GameType(
    short_name="python_poker10_duel",
    long_name="One duel of Poker10",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=3,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 3},
)


class DuelGame(pyspiel.Game):
    """Player 0 is the base. It gets 1, 0 or -1, and the others share the opposite."""

    def __init__(self, params: dict[str, int] | None = None) -> None:
        players = p10.Settings(players=(params or {}).get("players", 3)).players
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTIONS,
            max_chance_outcomes=len(RANKS),
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=players + 3,
        )
        super().__init__(GAME_TYPE, info, params or {})

    def new_initial_state(self) -> "DuelState":
        return DuelState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 4 * int(self.num_players()) + 1

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=True)
        if params or not kind.public_info or kind.private_info != own:
            raise ValueError("the only observer is one player's whole view, with no parameters")
        return Observer()


class DuelState(pyspiel.State):
    """Chance deals one rank at a time: the hands in seat order, then the centre."""

    def __init__(self, game: DuelGame) -> None:
        super().__init__(game)
        self.ranks: list[int] = []
        self.table = p10.new_game(p10.Settings(players=game.num_players()))

    def current_player(self) -> int:
        if self.table.to_act is not None:
            return self.table.to_act
        return int(pyspiel.PlayerId.TERMINAL if self.table.step else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.table.to_act is None and self.table.step > 0

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = [len(SUITS) - self.ranks.count(rank) for rank in range(len(RANKS))]
        return [(rank, count / sum(left)) for rank, count in enumerate(left) if count]

    def _legal_actions(self, player: int) -> list[int]:
        """Of moves that differ only in suits, the first: no player could tell them apart later."""
        view = p10.view(self.table, player)
        ids = sorted((encoding.action_id(view, move) for move in view.legal), reverse=True)
        return sorted({self._action_to_string(player, id): id for id in ids}.values())

    def _apply_action(self, action: int) -> None:
        if self.table.to_act is not None:
            move = encoding.move_for(p10.view(self.table, self.table.to_act), action)
            self.table = p10.apply(self.table, move)
            return
        self.ranks.append(action)
        if len(self.ranks) > 4 * self.num_players():
            *cards, centre = (
                p10.Card(RANKS[rank], SUITS[self.ranks[:at].count(rank)])
                for at, rank in enumerate(self.ranks)
            )
            hands = [cards[at : at + 4] for at in range(0, len(cards), 4)]
            self.table = p10.apply(self.table, p10.Deal(hands, centre))

    def _action_to_string(self, player: int, action: int) -> str:
        """An id has one meaning for a player in a deal, so it is named in any state.

        Until the deal is whole, a card is named by its place in the hand.
        """
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {RANKS[action]}"
        duel = p10.view(self.table, player if player >= 0 else None).duel
        ranks = [str(card.rank) for card in sorted((duel and duel.hand) or (), reverse=True)]
        return labels(player, ranks or ["#1", "#2", "#3", "#4"])[action]

    def returns(self) -> list[float]:
        duel, others = p10.view(self.table, None).duel, self.num_players() - 1
        winner = duel.showdown.winner if duel and duel.showdown else None
        base = 0.0 if winner is None else 1.0 if winner == 0 else -1.0
        return [base, *[-base / others] * others]

    def __str__(self) -> str:
        dealt = "".join(str(RANKS[rank]) for rank in self.ranks)
        return f"dealt={dealt} {encoding.key(p10.view(self.table, 0))}"


def labels(player: int, hand: list[str]) -> list[str]:
    """The name of each action id, for a player whose ranks are these, greatest first."""
    return [
        "declare high",
        "declare low",
        *(f"expose {rank}" for rank in hand),
        *(f"challenge {other + (other >= player)}" for other in range(3)),
        *(
            f"lay {up} over {first}{second}"
            for at, up in enumerate(hand)
            for first, second in combinations(hand[:at] + hand[at + 1 :], 2)
        ),
        "defend centre",
        "defend exposed",
    ]


class Observer:
    """A view forgets nothing within a duel, so it is both observation and information state."""

    def __init__(self) -> None:
        blank = encoding.observation(p10.view(p10.new_game(p10.Settings()), None))
        self.tensor = np.zeros(len(blank), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: DuelState, player: int) -> None:
        self.tensor[:] = encoding.observation(p10.view(state.table, player))

    def string_from(self, state: DuelState, player: int) -> str:
        return encoding.key(p10.view(state.table, player))


pyspiel.register_game(GAME_TYPE, DuelGame)


def searcher(game: DuelGame, seed: int, simulations: int = 200) -> Any:
    """OpenSpiel's information-set search, which sees only worlds imagined from its view."""
    rng, numpy_rng = random.Random(seed), np.random.RandomState(seed)

    def imagine(state: DuelState, player: int) -> DuelState:
        world: DuelState = state.clone()  # The search reads its table, and never its history.
        world.table = p10.resample(p10.view(state.table, player), rng)
        return world

    rollouts = mcts.RandomRolloutEvaluator(random_state=numpy_rng)
    bot = ismcts.ISMCTSBot(game, rollouts, 2.0, simulations, random_state=numpy_rng)
    bot.set_resampler(imagine)
    return bot


if __name__ == "__main__":
    game = pyspiel.load_game("python_poker10_duel(players=3)")
    state, bot = game.new_initial_state(), searcher(game, seed=1)
    for rank in "AK72" + "QQ93" + "T654" + "J":
        state.apply_action(state.string_to_action(f"deal {rank}"))
    while not state.is_terminal():
        action = bot.step(state)
        print(f"Player {state.current_player()}: {state.action_to_string(action)}")
        state.apply_action(action)
    print("Returns:", state.returns())
