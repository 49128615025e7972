"""Each module imports only from the layers above it, and the core is pure and fully typed."""

import ast
import sys
import tomllib

import pytest

from tests.helpers import ROOT
from tools.layout import CORE, LAYERS

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]): path
    for path in sorted((ROOT / "poker10_ref").rglob("*.py"))
}
PURE = {"collections", "dataclasses", "enum", "itertools", "typing"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("name", MODULES)
def test_imports_go_one_way(name):
    layer = name.split(".")[0]
    extras = {"strategies": {"hypothesis"}, "conformance.fuzz": {"hypothesis", "tqdm"}}
    for top, *rest in imports(MODULES[name]):
        if top == "poker10_ref":
            other = "__init__" if rest[0] == "__version__" else rest[0]
            assert LAYERS.index(other) <= LAYERS.index(layer), f"{name} imports {other}"
        else:
            assert top in (
                PURE if name in CORE else sys.stdlib_module_names | extras.get(name, set())
            )


@pytest.mark.parametrize("name", MODULES)
def test_no_type_check_is_switched_off(name):
    source = MODULES[name].read_text(encoding="utf-8")
    assert "type: ignore" not in source and "# mypy:" not in source and "no cover" not in source
    if name in CORE:
        names = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
        assert not names & {"Any", "open", "print", "input", "hash", "id"}


def test_the_docs_extra_has_all_that_the_rulebook_imports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extra = {line.partition(">")[0] for line in project["optional-dependencies"]["docs"]}
    allowed = extra | sys.stdlib_module_names | {"docutils", "poker10_ref", "tools"}
    for path in (ROOT / "docs" / "conf.py", MODULES["strategies"], *ROOT.glob("tools/**/*.py")):
        assert {top for top, *_ in imports(path)} <= allowed, path
