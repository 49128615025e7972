"""What a frontend calls, a ``Game``, is the engine of the theorem, at any length.

A game *holds* its actions, the state that they lead to, and some of the states on the way as
bookmarks. Here a state is a token that shows only its step, its settings and its phase, so each
lemma holds whatever else is in it.
"""

import threading

import pytest

from poker10_ref import Game, IllegalAction, Phase, ReplayError, StaleMove, Stop, _game, record
from poker10_ref.record import replay
from tests.proofs import bridge
from tests.proofs.games import KINDS, MOVES, any_action, any_length, any_names, legal_settings
from tests.proofs.lists import UNFINISHED, Log, Turn, caller, known, preceded, require
from tests.proofs.logic import every, forks, within
from tests.proofs.prover import Bug, proof
from tests.proofs.stand_ins import StandIn, Token
from tests.proofs.symbols import equal


class Played:
    """Any game that has been played: its settings, names, length, actions and states."""

    def __init__(self, x, kinds=KINDS):
        self.x, self.settings = x, bridge.Bridge(x, legal_settings(x)).settings
        self.names, self.length = any_names(x), any_length(x)
        self.kind = x.each("kind", kinds)
        self.action = x.watch(bridge.given(any_action(x, self.kind)))

    def state(self, step, **fields):
        return Token("state", step, step=step, settings=self.settings, **fields)

    def each(self, make, like=(), invariant=None):
        return self.x.items(0, self.length, make, like, invariant)

    def actions(self, like=(), invariant=None):
        return self.each(lambda _: [self.action], like, invariant)

    def game(self, state, actions=None, bookmarks=None):
        """A game in this state. Unless they are given, what else it holds cannot be read."""
        assert {*Game.__slots__} == {
            "__weakref__",
            "_actions",
            "_bookmarks",
            "_lock",
            "_names",
            "_state",
        }
        game = object.__new__(Game)
        game._state, game._names, game._lock = state, self.names, threading.Lock()
        game._bookmarks = Log() if bookmarks is None else bookmarks
        _game._SLOT.__set__(game, Log() if actions is None else actions)
        return game

    def left(self, game, state, actions=(), bookmarks=()):
        """Whether a game is in this state, with just these things written to it."""
        held = game._state, game._names, _game._actions(game).writes, game._bookmarks.writes
        expected = state, self.names, [*actions], [*bookmarks]
        return equal((held, game._lock.locked()), (expected, False))


def engine(asked, played):
    """``apply``, which accepts whatever it is asked."""
    return lambda state, action: asked.append((state, action)) or played.state(state.step + 1)


@pytest.mark.rule("setup.players")
@proof(
    Bug("a first base of 2 that is lost", Game.__init__, "new_game(settings)",
        "new_game(Settings() if settings.first_base == 2 else settings)"),
    Bug("a fourth name that is lost", Game.__init__, "(), names).names",
        "(), names).names and names[:3]", 4),
)  # fmt: skip
def test_a_new_game(x):
    """A new ``Game`` holds what ``new_game`` gives, its names, and no action.

    Assumes legal settings, and any names or none.
    """
    played = Played(x, ["stop"])
    x.stand_in(_game, "new_game", Token)
    game, start = Game(played.settings, played.names and [*played.names]), Token(played.settings)
    held = game.state, game._names, _game._actions(game), game._bookmarks
    return equal(held, (start, played.names, [], {0: start}))


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@proof(
    Bug("another's view at step 600", Game.view, "view(self._state, seat)",
        "view(self._state, 0 if self._state.step == 600 else seat)"),
)  # fmt: skip
def test_a_games_view(x):
    """``Game.view`` is ``view`` of its state, for any seat or none, and changes nothing.

    Assumes nothing of the state. Here ``view`` returns its arguments.
    """
    played, seats = Played(x, ["stop"]), [x.number("viewer"), None]
    state = played.state(played.length)
    game = played.game(state)
    x.stand_in(_game, "view", Token)
    got = [game.state, *[game.view(seat) for seat in seats]]
    return equal(got, [state, *[Token(state, seat) for seat in seats]]) & played.left(game, state)


@pytest.mark.rule("duel.order", "duel.deal", "end.stop")
@proof(
    Bug("a stale move taken at step 500", Game.play, "step != self._state.step",
        "step != self._state.step and (self._state.step, step) != (500, 493)"),
    Bug("any seat's move at a streak of 7", Game.play, "self._state, seat, move",
        "self._state, move.seat if self._state.streak == 7 else seat, move", refused=True),
    Bug("the generator dropped at step 700", Game.deal, "is not Phase.DEAL",
        "is not Phase.DEAL or self._state.step == 700"),
    Bug("an action not recorded at step 256", Game._keep, "= [action]",
        "= [action] if after.step != 256 else []"),
)  # fmt: skip
def test_a_games_actions(x):
    """``play``, ``deal`` and ``stop`` ask the engine once, and keep its answer or change nothing.

    Assumes nothing of the state. The engine refuses, or gives any state at the next step.
    """
    played, refuses = Played(x), x.each("refuses", [False, True])
    step, action, asked = played.length, played.action, []
    state, after = played.state(step, phase=x.one_of("phase", Phase)), played.state(step + 1)
    seat, refusal = x.number("sender"), IllegalAction("wrong_seat", "")

    def door(name):
        def answer(*arguments):
            asked.append((name, *arguments))
            if refuses or (name == "apply_move" and played.kind not in MOVES):
                raise refusal  # As test_the_players_door has it.
            return after

        return answer

    def holds(run, questions, accepted):
        game, ended = played.game(state), "kept"
        asked.clear()
        try:
            run(game)
        except IllegalAction as error:
            ended = "refused" if error.args == refusal.args else None
        except StaleMove:
            ended = "stale"
        if not questions or refuses or not accepted:
            unchanged = played.left(game, state)
            return unchanged & equal((asked, ended), (questions, "refused" if asked else "stale"))
        marks = [(after.step, after)] if played.kind == "deal" else []
        kept = played.left(game, after, [((step, None, None), [action])], marks)
        return kept & equal((asked, ended), (questions, "kept"))

    for name in ("apply", "apply_move"):
        x.stand_in(_game, name, door(name))
    x.stand_in(_game, "random_deal", lambda *given: asked.append(given) or action)
    sent, move = x.number("sent_step"), [("apply_move", state, seat, action)]
    results = [
        holds(lambda game: game.play(seat, action), move, played.kind in MOVES),
        holds(
            lambda game: game.play(seat, action, sent),
            move * bool(sent == step),
            played.kind in MOVES,
        ),
    ]
    if played.kind == "stop":
        results.append(holds(Game.stop, [("apply", state, Stop())], True))
    if played.kind == "deal":
        rng = Token("rng") if x.each("seeded", [False, True]) else None
        drawn = state, rng if state.phase == "deal" else None
        results.append(holds(lambda game: game.deal(rng), [drawn, ("apply", state, action)], True))
    return every(results)


class Bookmarks(StandIn):
    """Any bookmarks, of which ``mark`` is the last that is not after ``limit``.

    The invariant of the search for it: ``start`` is from ``mark`` to ``limit``, and falls by one.
    """

    def __init__(self, played, mark, limit):
        self.played, self.mark, self.limit, self.turn = played, mark, limit, None

    def __contains__(self, step):
        frame = caller()
        require(equal(step, frame.f_locals["start"]), "it asks of another step than `start`")
        if self.turn is not None:
            require(step == self.tried - 1, "it passes over a step")
            self.turn.end(frame, {"start": self.mark})
            return True
        require(within(step, self.mark, self.limit), "it starts from the wrong step")
        if forks(step == self.mark):
            return True
        self.tried = self.played.x.number("tried", self.mark + 1, step)
        self.turn = Turn(frame, {"start": self.tried})
        return False

    def __getitem__(self, step):
        require(step == self.mark, "it reads a bookmark that may not be there")
        return self.played.state(step)


class Past(StandIn):
    """A game's actions, of which only those from one step to the last can be read."""

    def __init__(self, start, stop, actions):
        self.place, self.actions = (start, stop, None), actions

    def __getitem__(self, at):
        require(equal((at.start, at.stop, at.step), self.place), "it reads other actions")
        return self.actions


def replaying(played, start):
    """The invariant of a loop that applies actions: ``state`` is the one before the action."""

    def invariant(variables, at):
        yield equal(variables["state"], played.state(start)), {"state": played.state(at)}
        yield (
            equal(variables["state"], played.state(at + 1)),
            {"state": played.state(played.length)},
        )

    return invariant


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@proof(
    Bug("a spectator's view at step 900", Game.history, "view(state, seat)",
        "view(state, None if state.step == 900 else seat)"),
    Bug("a view sent twice at step 300", Game.history, "state.step > since",
        "state.step > since or since == 300"),
    Bug("at most 1,000 actions", Game.history, "[start:now]", "[start : min(now, start + 1000)]"),
    Bug("a search that gives up", Game.history, "not in self._bookmarks",
        "not in self._bookmarks and start > since - 40"),
    Bug("at most 5,000 views", Game.history, "if state.step > since:",
        "if state.step > since and len(views) < 5000:", refused=True),
    Bug("only the last 5,000 views", Game.history, "tuple(views)", "tuple(views[-5000:])",
        refused=True),
)  # fmt: skip
def test_a_history(x):
    """``Game.history`` gives the seat's view after each action that follows ``since``, in order.

    Assumes a game of any length, with any bookmarks, and any ``since``. It is an induction on each
    of the two loops.
    """
    played, since, asked = Played(x, ["stop"]), x.number("since"), []
    seat, now = x.number("viewer") if x.each("seated", [True, False]) else None, played.length
    limit = max(0, min(since, now))
    mark = x.number("bookmark", 0, limit)
    actions = x.items(mark, now, lambda at: [Token("action", at)], [], replaying(played, mark))
    past = x.opaque(Past(mark, now, actions), lambda: [None] * mark + actions)
    marks = x.opaque(
        Bookmarks(played, mark, limit), lambda: {n: played.state(n) for n in (0, mark)}
    )
    game = x.watch(played.game(played.state(now), past, marks))
    x.stand_in(_game, "apply", engine(asked, played))
    x.stand_in(_game, "view", lambda state, seat: Token(state, seat, step=state.step))
    got = game.history(seat, since)
    missed = x.items(mark, now, lambda at: [Token(played.state(at + 1), seat)] * bool(at >= since))
    replayed = x.items(mark, now, lambda at: [(played.state(at), Token("action", at))])
    return equal((got, asked), (missed, known(replayed)))


@pytest.mark.rule("duel.order")
@proof(
    Bug("a replay that ends at action 10,000", replay, "        try:",
        "        if index == 10_000:\n            break\n        try:"),
    Bug("a late stop that is passed over", replay, "state = apply(state, action)",
        "state = state if index > 700 and action.type == 'stop' else apply(state, action)"),
    Bug("a wrong place past 255", replay, "ReplayError(index,", "ReplayError(index % 256,"),
)  # fmt: skip
def test_a_replay(x):
    """``replay`` yields ``new_game``, then what ``apply`` makes of each action, until it refuses.

    Assumes a record of any length. The engine refuses the action at any one place, or at none.
    """
    played, asked = Played(x), []
    actions = played.actions(invariant=replaying(played, 0))
    saved = bridge.record(played.settings, actions, played.names)
    illegal = x.place if x.each("refuses", [False, True]) else None
    refusal, accept = IllegalAction("wrong_seat", "duel.order"), engine(asked, played)

    def apply(state, action):
        if illegal is not None and state.step == illegal:
            raise refusal
        return accept(state, action)

    x.stand_in(record, "new_game", lambda settings: asked.append(settings) or played.state(0))
    x.stand_in(record, "apply", apply)
    try:
        got = [*replay(saved)]
    except ReplayError as error:
        UNFINISHED.clear()
        said = error.index, error.code, error.rule
        return equal(said, (illegal, refusal.code, refusal.rule))
    states = known(played.each(lambda at: [played.state(at + 1)]))
    questions = known(played.each(lambda at: [(played.state(at), played.action)]))
    expected = [played.state(0), *states], [played.settings, *questions], None
    return equal((got, asked, illegal), expected)


@pytest.mark.rule("duel.order")
@proof(
    Bug("the wrong action kept at step 4,096", Game.from_record, "state.step - 1",
        "(state.step - 1) % 4096", refused=True),
    Bug("a long game that loses its names", Game.from_record, "record.names",
        "record.names if len(record.actions) < 2000 else None"),
    Bug("a wrong bookmark at step 777", Game._keep, "[after.step] =",
        "[after.step + (after.step == 777)] ="),
    Bug("a game that stops loading at step 3,000", Game.from_record, "        game._keep(",
        "        if state.step < 3000: game._keep("),
)  # fmt: skip
def test_a_resumed_game(x):
    """``Game.from_record`` holds just what a game holds once it has played the record's actions.

    Assumes a record of any length, whose states are those that ``replay`` yields. So it has the
    same state, names, history and record as the game that was saved.
    """
    played, asked = Played(x), []
    saved, first = bridge.record(played.settings, played.actions(), played.names), played.state(0)
    last, actions = played.state(played.length), played.actions([])

    def bookmarks(at):
        return [(at + 1, played.state(at + 1))] if played.kind == "deal" else []

    def holds(game, *expected):
        held = game._names, game.state, _game._actions(game), game._bookmarks
        return equal(held, (played.names, *expected))

    def invariant(variables, at):
        empty = holds(variables["game"], first, [], {0: first})
        yield empty, {"game": played.game(played.state(at))}
        written = [((at, None, None), [played.action])]
        kept = played.left(variables["game"], played.state(at + 1), written, bookmarks(at))
        yield kept, {"game": played.game(last, actions, marks)}

    marks = {0: first}
    if actions:
        marks = x.opaque(Token("bookmarks"), lambda: marks | dict(played.each(bookmarks)))
    later = played.each(lambda at: [played.state(at + 1)], (), invariant)
    x.stand_in(_game, "new_game", lambda settings: asked.append(settings) or first)
    x.stand_in(_game, "replay", lambda given: asked.append(given) or preceded(first, later))
    game = Game.from_record(saved)
    return holds(game, last, actions, marks) & equal(asked, [saved, played.settings])


@pytest.mark.rule("duel.order")
@proof(
    Bug("a record cut at 100,000 actions", Game.record, "[: state.step]",
        "[: min(state.step, 100_000)]", refused=True),
    Bug("names lost at step 1,234", Game.record, "self._names",
        "None if state.step == 1234 else self._names"),
)  # fmt: skip
def test_a_games_record(x):
    """``Game.record`` has the game's settings, names and actions, and a pickle is that record.

    Assumes a game of any length. Here ``pickle`` gives back what it was given.
    """
    played = Played(x)
    game = x.watch(played.game(played.state(played.length), played.actions([])))
    expected = bridge.record(played.settings, played.actions(), played.names)
    x.stand_in(
        _game, "pickle", Token(dumps=lambda one: Token(one, held=one), loads=lambda one: one.held)
    )
    x.stand_in(Game, "from_record", lambda saved: ("resumed", saved))
    resume, pickled = game.__reduce__()
    return equal((game.record, resume(*pickled)), (expected, ("resumed", expected)))
