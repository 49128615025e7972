"""What import-linter's layers do not say: the rules are pure, and no dependency is required."""

import ast
import inspect
import subprocess
import sys
from dataclasses import is_dataclass
from importlib import import_module

import pytest

from tests.helpers import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]): path
    for path in sorted((ROOT / "poker10_ref").rglob("*.py"))
}
RULES = [name for name in MODULES if name.startswith("_rules")]
PLAIN = [name for name in MODULES if name.startswith(("_rules", "_values"))]
PURE = set("abc collections dataclasses enum itertools poker10_ref re types typing".split())
EXTRAS = {
    "strategies": {"hypothesis"},
    "analysis": {"numpy", "tqdm"},
    "_pydantic": {"pydantic", "pydantic_core"},
}


def nodes(name):
    return list(ast.walk(ast.parse(MODULES[name].read_bytes())))


def imports(name):
    for node in nodes(name):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0 or (name, node.module) == ("cli.__init__", None)
            yield from (f"{node.module or 'poker10_ref.cli'}.{one.name}" for one in node.names)


@pytest.mark.parametrize("name", MODULES)
def test_it_needs_no_package_and_switches_off_no_check(name):
    extras = EXTRAS.get(name) or EXTRAS.get(name.partition(".")[0], set())
    tops = {imported.partition(".")[0] for imported in imports(name)}
    assert tops <= sys.stdlib_module_names | extras | {"poker10_ref"}
    source = MODULES[name].read_text(encoding="utf-8")
    assert "type: ignore" not in source and "# mypy:" not in source and "no cover" not in source


@pytest.mark.parametrize("name", RULES)
def test_the_rules_hold_no_message_or_check(name):
    assert not [node for node in nodes(name) if isinstance(node, ast.Raise | ast.Assert)]
    assert "require" not in {node.id for node in nodes(name) if isinstance(node, ast.Name)}


@pytest.mark.parametrize("name", PLAIN)
def test_the_rules_and_their_values_are_typed_and_frozen(name):
    assert {imported.partition(".")[0] for imported in imports(name)} <= PURE
    assert not {"typing", "typing.Any", "typing.cast"} & set(imports(name))
    names = {node.id for node in nodes(name) if isinstance(node, ast.Name)}
    assert not names & {"open", "print", "hash", "id", "globals", "vars", "setattr"}
    assert not [node for node in nodes(name) if isinstance(node, ast.Global | ast.Nonlocal)]
    module = import_module(f"poker10_ref.{name}".removesuffix(".__init__"))
    for kind in filter(is_dataclass, vars(module).values()):
        assert kind.__dataclass_params__.frozen


def test_a_game_leaves_nothing_in_the_rules_or_their_values():
    """A cache would, under any name. In a new process, none has been filled yet."""

    def program():
        import gc
        import random
        import sys

        import poker10_ref as p10

        def held():
            return sum(type(one).__module__.startswith("poker10_ref.") for one in gc.get_objects())

        def play(rng):
            state = p10.new_game(p10.Settings())
            while state.winners is None:
                moves = p10.view(state, state.to_act).legal
                state = p10.apply(state, rng.choice(moves or [p10.random_deal(state, rng)]))

        before = held()
        play(random.Random(0))
        sys.exit(held() != before or p10.Card.parse("As") is p10.Card.parse("As"))

    source = f"if True:\n{inspect.getsource(program)}    program()"
    assert subprocess.run([sys.executable, "-c", source], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("name", [name for name in MODULES if name.startswith("cli")])
def test_the_commands_do_not_reach_into_the_core(name):
    private = "poker10_ref._rules", "poker10_ref._engine", "poker10_ref._game"
    assert not [imported for imported in imports(name) if imported.startswith(private)]


def test_importing_the_library_loads_nothing_that_is_built_on_it():
    code = "import sys, poker10_ref; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    above = [f"poker10_ref.{n}" for n in "text pictures bots encoding conformance cli".split()]
    assert "poker10_ref._rules.duel" in loaded
    assert not {*above, "pydantic", "pydantic_core", "numpy", "tomllib", "json"} & set(loaded)


@pytest.mark.slow
def test_mypy_sees_only_the_public_attributes_of_a_state(tmp_path):
    lines = ["import poker10_ref", "state = poker10_ref.new_game(poker10_ref.Settings())"]
    lines += ["state.scores", "state.duel", "state.moves", "state.hands", "state[0]"]
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, "--config-file="]
    done = subprocess.run(
        [*command, "-c", "\n".join(lines)], cwd=ROOT, capture_output=True, text=True
    )
    refused = [line.split(":")[1] for line in done.stdout.splitlines() if ": error:" in line]
    assert refused == ["4", "5", "6", "7"], done.stdout
