"""The harness cannot confirm wrong code: its stand-ins are closed, and no lemma is empty."""

import ast
import builtins
import operator
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from unittest.mock import ANY

import pytest
from crosshair import smt
from crosshair.core_and_libs import MessageType
from crosshair.statespace import context_statespace

import poker10_ref
from poker10_ref import HOUSE_RULES, PACK, Choice, Mode, Rank, Settings, Suit, Target
from poker10_ref._rules import scoring
from poker10_ref._rules.ranking import height
from tests.proofs import prover
from tests.proofs.logic import REFUSALS, untraced
from tests.proofs.prover import Bug, analyse
from tests.proofs.stand_ins import NUMBERS, SymbolSet, Text, real, sort

pytestmark = pytest.mark.proof

DOMAINS = {
    "card": PACK,
    "name of a card": [str(card) for card in PACK],
    "rank": Rank,
    "suit": Suit,
    "mode": Mode,
    "choice": Choice,
    "house rule": HOUSE_RULES["ten"],
    "number": range(-7, 15),
    "truth value": [False, True],
}
MODULES = "collections copy enum functools json math numbers operator pickle re".split()
NAMES = vars(poker10_ref) | {name: __import__(name) for name in MODULES}
INTERACTIVE = "breakpoint copyright credits exit help input license open print quit".split()
OPERATORS = "+ - * / // % ** << >> & | ^ @ < <= == != >= > and or in is".split()
KINDS = "int bool str object Card Rank Mode enum.Enum numbers.Real collections.abc.Sequence".split()
PATTERNS = "int() | str() | bool() | Card() | Rank() | Mode() | str(_) | int(_) | Card(_, 's')"
PATTERNS += " | Card(rank=14) | [*_] | {} | None | True | 14 | 'As' | Rank.ACE | Mode.LOW"
SYNTAX = """
-v; +v; ~v; not v; 1 if v else 0; v is None; v is not c; v not in (c, w); (v, 1) in [(c, 1)]
v[0]; v[::-1]; v[w]; [*v]; 'abcdefghijklmno'[v]; [*range(15)][v]; [*range(15)][v:]; {c: 1}[v]
{c: 1}.get(v); {v: 1}; {v, w}; {one for one in (v, w)}; {one: 1 for one in (v, w)}; v in {c}
v in {c: 1}; v in 'AsKs'; v in range(9); [c, w].index(v); [c, w].count(v); (v, w) < (c, c)
f'{v}'; f'{v!r}'; f'{v!s:>3}'; f'{v:d}'; f'a{v}b{w}'; '%s' % v; '%d' % v; '%r' % (v,); str([v])
'{}'.format(v); ''.join([v, w]); type(c)(v); sorted([v, w, v], reverse=True); len({v, w})
len(set([v, w, v])); getattr(v, 'rank', None); hasattr(v, 'name'); hasattr(v, 'var')
json.dumps(v, default=str); copy.copy(v); copy.deepcopy([v]); pickle.dumps(v); re.match('A', v)
math.floor(v); functools.partial(isinstance, v)(int); collections.Counter([v, w]); v.suit.name
str(v.rank); v.rank.value; v.rank > w.rank; v.rank is w.rank; v.suit is Suit.SPADES; v.name[0]
"""


def expressions(sample):
    """Of the symbols ``v`` and ``w``, and the real value ``c``."""
    for name in dir(sample):
        yield from (f"v.{name}", f"v.{name}()", f"v.{name}(c)", f"c.{name}(v)")
        yield from (f"type(c).{name}(v)", f"hasattr(v, {name!r})")
    for name in dir(builtins):
        if callable(vars(builtins)[name]) and name not in INTERACTIVE and "Error" not in name:
            yield from (f"{name}(v)", f"{name}(v, w)", f"{name}([v, w])")
            yield from (f"map({name}, [v])", f"max(v, w, key={name})")
    for name in operator.__all__:
        yield f"operator.{name}(v, c)"
    for sign, (a, b) in product(OPERATORS, ["vw", "vc", "cv", "v2", "2v"]):
        yield f"{a} {sign} {b}".replace("is 2", "is None").replace("2 is", "None is")
    for kind in KINDS:
        yield from (f"isinstance(v, {kind})", f"type(v) is {kind}")
    yield from SYNTAX.strip().replace("\n", "; ").split("; ")


def functions(sample):
    bodies = [f"return {expression}" for expression in expressions(sample)]
    bodies += [f"match v:\n  case {one}: return 1" for one in PATTERNS.split(" | ")]
    bodies += [
        f"try: return {risk}\n except {caught}: return 0"
        for risk in ("''.join([v])", "v.rank", "v in 'AsKs'", "hash(v)", "Mode(v)")
        for caught in ("Exception", "BaseException", "ValueError")
    ]
    for body in bodies:
        exec(f"def f(v, w, c):\n {body}", NAMES, made := {})
        yield body, made["f"]


def outcome(function, *values):
    result = function(*values)
    return [*result] if isinstance(result, Iterator) else result


@untraced
def described(value):
    """The types and the values in a result. Of some stand-ins only the type can be asked."""
    if type(value := real(value)) in NUMBERS:
        value = smt.to_python(smt.model_eval(context_statespace().witness(), value.var))
    if type(value) in (Text, SymbolSet):
        return type(value._example()), ANY
    if isinstance(value, dict | tuple | list):
        return type(value), [*map(described, value.items() if isinstance(value, dict) else value)]
    if isinstance(value, set | frozenset):
        return type(value), {*map(described, value)}
    if callable(value) and not isinstance(value, type):
        return "a method"
    return type(value), value if isinstance(value, int | float | str | type | None) else None


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_stand_in_answers_as_the_real_value_or_fails_the_proof(domain):
    """Each attribute, builtin, operator and pattern is tried on each kind of symbol."""
    options, answers = [*DOMAINS[domain]], []
    tried, pairs = [*functions(options[-1])], [(-1, 0), (0, 0), (0, len(options) // 2)]

    def lemma(x):
        chosen = [options[at] for at in x.each("pair", pairs)]
        symbols = [x.one_of(name, options) for name in "vw"]
        if type(options[0]) in (int, bool):
            symbols = [x.number(name, -7, 14) for name in ("n", "m")]
            symbols = [one == 1 if domain == "truth value" else one for one in symbols]
        x.assume((symbols[0] == chosen[0]) & (symbols[1] == chosen[1]))
        for body, function in tried:
            got = []
            run = lambda _: not got.append(outcome(function, *symbols, options[-1]))  # noqa: B023, E731
            if not prover.fault_of(run, x):
                answers.append((body, function, chosen, described(got[0])))
        REFUSALS.clear()
        return True

    state, account = analyse(lemma, 3)
    assert state is MessageType.CONFIRMED, account
    wrong = []
    for body, function, chosen, got in answers:
        try:
            expected = outcome(function, *chosen, options[-1])
            right = got == described(expected)
        except Exception as error:
            expected, right = error, False
        wrong += [] if right else [(body, chosen, got, expected)]
    assert not wrong, "\n".join(map(str, wrong))
    assert {"return v == c", "return v is None", "return type(v) is str"} <= {a[0] for a in answers}


def test_the_sorting_network_sorts():
    """The lemmas' sort agrees with Python's on each pattern of four items, keyed or not."""
    keys = None, lambda number: -(number // 2)
    for items, key, reverse in product(product(range(4), repeat=4), keys, (False, True)):
        assert sort(items, key=key, reverse=reverse) == sorted(items, key=key, reverse=reverse)


def failure(lemma):
    state, account = analyse(lemma, 3, {})
    assert state is MessageType.POST_FAIL
    return account


@pytest.mark.parametrize(
    "assumptions",
    [lambda n: [n > 0, n < 0], lambda n: [False], lambda n: [n > 0, n < 9 if n < 50 else n < 0]],
)
@pytest.mark.parametrize("result", [False, True])
def test_an_assumption_that_cannot_be_met_fails(assumptions, result):
    def lemma(x):
        for assumption in assumptions(x.number("n")):
            x.assume(assumption)
        return result

    assert "assumption" in failure(lemma)


def test_a_witness_that_fails_on_real_values_fails_the_proof():
    assert "A witness fails" in failure(lambda x: x.opaque(True, lambda: False))


def test_a_moment_without_a_witness_fails_the_proof():
    test = prover.proof(
        Bug("unused", None, "", ""), at=lambda players: [("shown", True)], players=[]
    )
    with pytest.raises(AssertionError, match="shown"):
        test(lambda x: True)(3, None)


def test_no_lemma_gives_up_on_a_case():
    """A lemma leaves a case out by an assumption, which must be met, never by ``return True``."""
    for file in Path(__file__).parent.glob("test_*.py"):
        lemmas = [
            one for one in ast.parse(file.read_bytes()).body if "\n@proof(" in ast.unparse(one)
        ]
        assert not [one.name for one in lemmas if "return True" in ast.unparse(one)]


def uses_each_value(x):
    """A ``OneOf`` runs these on its real values, where the guard does not watch."""
    orders = [(a == b, a != b, a < b, a <= b, a > b, a >= b) for a, b in product(PACK, repeat=2)]
    parts = [(f"{card} {card.rank!s} {card.suit}", repr(card)) for card in PACK]
    return all([*orders, *parts, *[height(mode, rank) for mode, rank in product(Mode, Rank)]])


def test_cards_and_heights_pass_the_guard():
    state, account = analyse(uses_each_value, 3)
    assert state is MessageType.CONFIRMED, account
    with Bug("a clock", height, "return 1", "__import__('time').time()\n    return 1").planted():
        assert "which the guard does not know" in failure(uses_each_value)


def starts(x):
    return scoring.start(Settings(ending=Target(x.number("points", 1, 1000)))).streak == 0


@pytest.mark.parametrize(
    ("streak", "said"),
    [
        (
            "int(settings.ending.points == 777)",
            "with 3 players: points=777\nIt fails on these real",
        ),
        ("int(settings.house_rules is Settings().house_rules) - 1", "which may be copies"),
        ("int(settings.ending.points / 3 > 500)", "a float"),
        ("int(__import__('time').time() < 0)", "which the guard does not know"),
        ("start.__dict__.setdefault('calls', 0)", "remembers an earlier call"),
    ],
)
def test_a_failure_says_why(streak, said):
    with Bug("rare", scoring.start, "base, 0,", f"base, {streak},").planted():
        account = failure(starts)
    vars(scoring.start).clear()
    assert said in account


@pytest.mark.parametrize(
    "body",
    [
        "n = 0\nfor item in items:\n n += 1\n if n > 500: return False",
        "seen = {}\nfor item in items:\n seen['last'] = item",
        "turns = iter(range(500))\nfor item in items:\n if next(turns, None) is None: return False",
        "for item in items:\n break",
        "for item in items: pass\nitem",
        "kept = []\nbox = [kept]\nfor item in items:\n kept.append(item)",
        "[*zip(items, range(500))]",
        "tuple(item for item in items)",
        "{0 for item in items}",
        "items[:500]",
        "items[-1]",
        "len([item for item in items if item])",
        "sorted(items)",
        "seen = []\nmap(seen.append, items)",
        "for item in items:\n map(abs, items)",
        "map(lambda item: [other for other in items], items)",
        "match items:\n case [*_, 7]: return False",
    ],
)
def test_a_loop_that_induction_does_not_cover_fails_the_proof(body):
    exec("def f(items):\n " + body.replace("\n", "\n ") + "\n return True", made := {})
    state, _ = analyse(lambda x: made["f"](x.items(0, x.number("n", 1, 999), lambda at: [at])), 3)
    assert state is MessageType.POST_FAIL
