"""What a frontend calls, a ``Game``, is the engine of the theorem."""

from _thread import allocate_lock

import pytest

from poker10_ref import Game, IllegalAction, StaleMove, Stop, _game
from tests.proofs import bridge, model
from tests.proofs.bridge import Bridge, same_state
from tests.proofs.games import MOVES, any_action, any_moment, any_settings, any_standing
from tests.proofs.logic import every, no, some, untraced
from tests.proofs.prover import Bug, proof
from tests.proofs.symbols import Token, equal, token


class Log:
    """A list or a dict of any length, which can be written to and not read."""

    def __init__(self):
        self.writes = []

    def __bool__(self):
        raise AssertionError("it was read")

    def __setitem__(self, at, value):
        self.writes.append(((at.start, at.stop, at.step) if isinstance(at, slice) else at, value))


@untraced
def holding(state):
    game = object.__new__(Game)
    game._state, game._bookmarks, game._lock = state, Log(), allocate_lock()
    _game._SLOT.__set__(game, Log())
    return game


def left(game):
    return game.state, _game._actions(game).writes, game._bookmarks.writes, game._lock.locked()


@pytest.mark.rule("setup.players")
@proof(Bug("a game that starts stopped", Game.__init__, "new_game(settings)",
           "apply(new_game(settings), Stop()) if settings.first_base == 2 else new_game(settings)"),
)  # fmt: skip
def test_a_new_game(x):
    """A new ``Game`` holds the model's start, and no action.

    Assumes legal settings.
    """
    settings = any_settings(x)
    x.assume(no(some(so for _, so in model.settings_faults(settings))))
    table = Bridge(x, settings)
    game = Game(table.settings)
    kept = equal((_game._actions(game), [*game._bookmarks.items()]), ([], [(0, game.state)]))
    return kept & same_state(game.state, table.state(model.start(settings)))


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@proof(
    Bug("the base's view for a seat with 6 points", Game.view, "view(self._state, seat)",
        "view(self._state, self._state.base if seat in (0, 1, 2)"
        " and self._state.scores[seat] == 6 else seat)"),
)  # fmt: skip
def test_a_games_view(x):
    """``Game.view`` is ``view`` of its state, for any seat or none, and changes nothing.

    Assumes a well-formed game, at any moment, ended or not. Here ``view`` returns its arguments.
    """
    now = any_moment(x)
    if not model.well_formed(now):
        return True
    state = Bridge(x, now.settings).state(now)
    game, seats = holding(state), [x.number("seat"), None]
    x.stand_in(_game, "view", token)
    got = [game.view(seat) for seat in seats]
    return equal((got, left(game)), ([token(state, s) for s in seats], (state, [], [], False)))


@pytest.mark.rule("duel.order", "duel.deal", "end.stop")
@proof(
    Bug("a stale move taken at step 500", Game.play, "(now := self._state.step):",
        "(now := self._state.step) and (now != 500 or step != 493):"),
    Bug("any seat's move at a streak of 7", Game.play, "self._state, seat, move",
        "self._state, getattr(move, 'seat', seat) if self._state.streak == 7 else seat, move"),
    Bug("a stop ignored when the pot holds 13", Game.stop, "with self._lock:",
        "if self._state.pot != 13:"),
    Bug("the generator dropped at step 700", Game.deal, "is not Phase.DEAL",
        "is not Phase.DEAL or self._state.step == 700"),
    Bug("an action not recorded at step 256", Game._keep, "= [action]",
        "= [action] if after.step != 256 else []"),
)  # fmt: skip
def test_a_games_actions(x):
    """``play``, ``deal`` and ``stop`` ask the engine once, and keep its answer or change nothing.

    Assumes a well-formed game. The engine refuses, or gives any standing at the next step.
    """
    call, refuses = x.each("call", ["play", "deal", "stop"]), x.each("refuses", [False, True])
    now = any_moment(x)
    if not model.well_formed(now):
        return True
    table, asked, refusal = Bridge(x, now.settings), [], IllegalAction("wrong_seat", "", "")
    standing = any_standing(x, x.number("after_base"), "after_")
    state, after = table.state(now), table.state(now._replace(step=now.step + 1, standing=standing))
    deal, rng, seat = bridge.unread_deal(), token("rng"), x.number("sender")

    def engine(name):
        def answer(*arguments):
            asked.append((name, *arguments))
            if refuses or (name == "apply_move" and not hasattr(arguments[2], "seat")):
                raise refusal  # As test_the_players_door has it.
            return after

        return answer

    def holds(run, questions, kept):
        game, ended = holding(state), "kept"
        asked.clear()
        try:
            run(game)
        except IllegalAction as error:
            ended = error is refusal and "refused"
        except StaleMove:
            ended = "stale"
        if not questions or refuses or kept is None:
            expected = "refused" if questions else "stale", (state, [], [], False)
        else:
            marks = [(after.step, after)] if kept is deal else []
            expected = "kept", (after, [((now.step, None, None), [kept])], marks, False)
        return equal((asked, (ended, left(game))), (questions, expected))

    for name in ("apply", "apply_move"):
        x.stand_in(_game, name, engine(name))
    x.stand_in(_game, "_stale", StaleMove)  # Printing a number of any size forks without end.
    x.stand_in(_game, "random_deal", lambda *given: asked.append(given) or deal)
    if call == "stop":
        return holds(Game.stop, [("apply", state, Stop())], Stop())
    if call == "deal":
        drawn = state, rng if model.turn(now)[0] == "deal" else None
        return holds(lambda game: game.deal(rng), [drawn, ("apply", state, deal)], deal)
    mover, sent, results = x.number("seat"), x.number("sent_step"), []
    for kind in ("deal", *MOVES, "stop"):
        move = any_action(x, kind, mover)
        move = bridge.listed(move) if kind in MOVES else bridge.action(move)
        for step in (None, sent):
            questions = [("apply_move", state, seat, move)] * bool(step is None or step == now.step)
            kept = move if kind in MOVES else None
            results.append(holds(lambda g: g.play(seat, move, step), questions, kept))  # noqa: B023
    return every(results)


class Seen(Token):
    """A stand-in's view. Only its step can be read."""

    @property
    def step(self):
        return self.question[0].step


class Past:
    """A game's actions and bookmarks, of which only those from one step on can be read."""

    def __init__(self, step, state, actions):
        self.step, self.state, self.actions = step, state, actions

    def __contains__(self, step):
        assert step >= self.step
        return step == self.step

    def __getitem__(self, at):
        if not isinstance(at, slice):
            assert at == self.step
            return self.state
        assert at.start == self.step and at.stop == self.step + len(self.actions) and not at.step
        return self.actions


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@proof(
    Bug("a spectator's view once a streak is 9", Game.history, "view(state, seat)",
        "view(state, None if state.streak == 9 else seat)"),
    Bug("a view sent twice at step 300", Game.history, "state.step > since",
        "state.step > since or since == 300"),
)  # fmt: skip
def test_a_short_history(x):
    """Over two actions, ``Game.history`` gives the seat's view after each that follows ``since``.

    Assumes a well-formed game at any moment, kept as a bookmark that ``since`` is not before. Each
    action leads to any standing. The loop is not proved for more actions: that is sampled.
    """
    first = any_moment(x)
    if not model.well_formed(first):
        return True
    table, actions, asked = Bridge(x, first.settings), [token(1), token(2)], []
    later = [
        first._replace(step=first.step + at, standing=any_standing(x, x.number(f"b{at}"), f"s{at}"))
        for at in (1, 2)
    ]
    states, since = [table.state(game) for game in (first, *later)], x.number("since")
    x.assume(some([since >= first.step, first.step == 0]))
    game, seat = holding(states[-1]), x.number("seat") if x.each("seated", [True, False]) else None
    game._bookmarks = Past(first.step, states[0], actions)
    _game._SLOT.__set__(game, game._bookmarks)
    x.stand_in(_game, "apply", lambda *question: asked.append(question) or states[len(asked)])
    x.stand_in(_game, "view", lambda *question: Seen(question))
    missed = tuple(Seen((state, seat)) for state in states[1:] if state.step > since)
    got = game.history(seat, since)
    return equal((got, asked), (missed, list(zip(states, actions, strict=False))))
