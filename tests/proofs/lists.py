"""Lists of any length, and induction on the loops that walk them.

Such a list is known at one place, which may be any of its places. A loop over it takes that one
turn. If the turn leaves every variable as it was, but for lists that it appends to, then what holds
of that turn holds of each. A loop that changes another variable needs an invariant from the lemma.
``map`` is such a loop too. A turn cannot walk a list of any length, since it would meet only its
own place.
"""

import ctypes
import inspect
import sys

from tests.proofs.logic import equals, every, forks, refuse, untraced
from tests.proofs.memory import contents, surroundings, undisturbed
from tests.proofs.stand_ins import StandIn, Token

UNFINISHED = []
"""The turns that have begun and not ended. One that is left by ``break`` fails the proof."""

_CARRIED = "a loop that carries something from one turn to the next"


def require(condition, what):
    assert forks(condition), what


def caller():
    """The frame that called the method that calls this."""
    return sys._getframe(2)


class Call:
    """One of any number of calls. It must leave nothing that the next could find."""

    @untraced
    def __init__(self, frame, *values):
        if UNFINISHED:
            refuse("a loop of any length inside another")
        self._outer, self._before = frame, surroundings(frame, values)
        UNFINISHED.append(self)

    @untraced
    def leave(self, *values):
        if not undisturbed(surroundings(self._outer, values), self._before):
            refuse(_CARRIED)
        UNFINISHED.remove(self)


class Turn(Call):
    """One turn of a loop in a running function, from variables that are given to it."""

    @untraced
    def __init__(self, frame, given):
        self._frame, self._line, self._given = frame, frame.f_lineno, given
        self._others = {name: one for name, one in frame.f_locals.items() if name not in given}
        super().__init__(frame.f_back, *self._others.values())
        self._assign(given)

    @untraced
    def end(self, frame, last):
        """Leave the loop, with the last values of the variables. The turn's own ones are gone."""
        if (frame, frame.f_lineno) != (self._frame, self._line):
            refuse(_CARRIED)
        self.leave(*[frame.f_locals.get(name, self) for name in self._others])
        assert last.keys() == self._given.keys()
        self._assign(last)

    def _assign(self, values):
        variables = self._frame.f_locals
        variables.clear()
        variables.update(self._others | values)
        ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(self._frame), 1)


class Log(Token):
    """A list or a dict of any length, which can be written to and not read."""

    def __init__(self):
        super().__init__(writes=[])

    def append(self, item):
        self.writes.append(item)

    def __setitem__(self, at, value):
        self.writes.append(((at.start, at.stop, at.step) if type(at) is slice else at, value))


class Items(Token):
    """What the places from ``start`` to before ``stop`` each give, of which ``at`` gives ``made``.

    There is at least one place. Each gives one item, unless a loop has left some out.
    """

    def __init__(self, start, stop, at, made, like, invariant=None):
        super().__init__(start, stop, at, made, like, like=like, _invariant=invariant)
        self._sifted = False  # Whether a loop made it, and so may have left out other places.

    def _item(self):
        made = self._question[3]
        if self._sifted and UNFINISHED:
            refuse("a look, in one loop, at a list that another has made")
        return made[0] if len(made) == 1 else refuse("a list that has lost or gained items")

    def _with(self, made, like, sifted=False):
        items = Items(*self._question[:3], made, like, self._invariant)
        items._sifted = self._sifted or sifted
        return items

    def _as(self, like):
        return self._with(self._question[3], like)

    def _map(self, function):
        """It is an iterator, and so has no type that code may ask for."""
        item = self._item()
        call = Call(caller(), function)
        made = function(item)
        call.leave(function)
        return self._with([made], None)

    def _numbered(self):
        start, _, at, *_ = self._question
        return self._with([(at - start, self._item())], None)

    def _size(self):
        self._example(), self._item()
        return self._question[1] - self._question[0]

    def __bool__(self):
        return forks(self._size() > 0)

    def __getitem__(self, place):
        size, (start, _, at, *_) = self._size(), self._question
        if type(place) is not slice and forks(equals(place, at - start)):
            return self._item()
        from_the_first = type(place) is slice and place.start is None and place.step is None
        if from_the_first and (place.stop is None or forks(place.stop >= size)):
            return self._as(self._like)
        refuse("a part of a list of any length")


@untraced
def known(items):
    """Those that a loop meets: all of a real list, and those of one place in any other."""
    return [*(items._question[3] if type(items) is Items else items)]


class _Preceded(Items):
    """An iterator of one item, which ``next`` must take, and then of a list of any length."""

    def __init__(self, first, rest):
        super().__init__(*rest._question[:4], None, rest._invariant)
        self._first = [first]

    def __next__(self):
        return self._first.pop() if self._first else refuse("next, in a list of any length")

    def _item(self):
        return refuse("a loop before the first item") if self._first else super()._item()


def preceded(first, rest):
    return _Preceded(first, rest) if type(rest) is Items else iter([first, *rest])


class Loop(StandIn):
    """What a ``for`` gets from such a list.

    An invariant is a generator, which is given the loop's variables and the place. Before the
    turn, and again after it, it yields whether they are as it claims, and the values to give them.
    """

    def __init__(self, items):
        self._items, self._turn, self._variables, self._collected = items, None, {}, False
        self._claims = items._invariant and items._invariant(self._variables, items._question[2])

    def __iter__(self):
        return self

    def _claim(self, frame):
        self._variables.update(frame.f_locals)
        holds, values = next(self._claims) if self._claims else (True, {})
        require(every([holds]), "the invariant of a loop does not hold")
        return values

    def __next__(self):
        frame = caller()
        name, values = frame.f_code.co_name, self._claim(frame)
        if self._turn is not None:
            if name.endswith("comp>") and not self._collected:
                refuse("a set or a dict of any size")
            made = {
                name: self._items._with(log.writes, [], True) for name, log in self._logs.items()
            }
            self._turn.end(frame, made | values)
            raise StopIteration
        if frame.f_code.co_flags & inspect.CO_GENERATOR and not self._claims:
            refuse("a generator of any length")
        self._logs = {name: Log() for name in _empty_lists(self._variables)}
        item = self._items._item()
        self._turn = Turn(frame, self._logs | values)
        return item

    def _collect(self, made):
        """The whole of a list comprehension, from what its one turn has made."""
        self._collected = True
        return self._items._with(made, [], True)


@untraced
def _empty_lists(variables):
    """Those that the function alone holds, and under one name."""
    everything = [id(one) for one in contents(*variables.values())]
    empty = [name for name, one in variables.items() if type(one) is list and not one]
    return [name for name in empty if everything.count(id(variables[name])) == 1]
