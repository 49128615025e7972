"""Conformance cases, and the vector files that hold them."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Final

from poker10_ref import HOUSE_RULES, FormatError, HouseRules, wire
from poker10_ref import _specification as specification
from poker10_ref._json import files
from poker10_ref._json import text as jsontext
from poker10_ref._json.shapes import Fields, list_of, one_of, text
from poker10_ref.conformance.adapter import SUITES, Adapter, Json, to_line

VECTORS: Final = specification.FOLDER / "vectors"
RECORD_OPS: Final = {"load", "save"}
_TWINS: Final = ("game/twins/", "game/long/twins/", "game/blind/", "game/long/blind/")


class LazySteps(Sequence[Json]):
    """Steps that are written, or parsed, only if the case is run."""

    def __init__(self, write: Callable[[], list[Json]]) -> None:
        self._write = write

    @cached_property
    def _steps(self) -> list[Json]:
        return self._write()

    def __len__(self) -> int:
        return len(self._steps)

    def __iter__(self) -> Iterator[Json]:
        return iter(self._steps)

    def __getitem__(self, index: Any) -> Any:
        return self._steps[index]


@dataclass(frozen=True)
class Case:
    """Requests and their expected replies, as ``spec/protocol.md`` describes them."""

    id: str
    suite: str
    rules: list[str]
    steps: Sequence[Json]
    needs: dict[str, str] = field(default_factory=dict)

    @property
    def is_long(self) -> bool:
        """Whether it waits until the others have passed."""
        return self.id.startswith("game/long/")

    @property
    def is_twins(self) -> bool:
        """Whether its games differ only in hidden cards, so that their replies are compared."""
        return self.id.startswith((*_TWINS, "records/twins/"))

    def matches(self, pattern: str) -> bool:
        """Whether the id is this one, lies under it, or fits it as a wildcard pattern."""
        if "*" in pattern or "?" in pattern:
            return fnmatchcase(self.id, pattern)
        return f"{self.id}/".startswith(f"{pattern.rstrip('/')}/")


def unusual(house_rules: Json) -> dict[str, str]:
    """Those of these house rules that are not standard."""
    return {name: value for name, value in house_rules.items() if value != HOUSE_RULES[name][0]}


def dump(cases: Iterable[Case]) -> bytes:
    """The text of a vector file."""
    return b"".join(
        to_line(
            {"id": case.id, "suite": case.suite, "rules": case.rules}
            | ({"needs": case.needs} if case.needs else {})
            | {"steps": list(case.steps)}
        )
        for case in cases
    )


def stored() -> bytes:
    """The text of the vector files, in the order of their names."""
    every = sorted(VECTORS.iterdir(), key=lambda file: file.name)
    return b"".join(file.read_bytes() for file in every if file.name.endswith(".jsonl"))


def shipped() -> list[Case]:
    """The stored cases, which the specification's tests have checked, suite by suite."""
    parts = (line.removesuffix(b"}").partition(b',"steps":') for line in stored().splitlines())
    cases = [
        Case(**json.loads(head + b"}"), steps=LazySteps(partial(json.loads, steps)))
        for head, _, steps in parts
    ]
    return sorted(cases, key=lambda case: SUITES.index(case.suite))


def load(path: Path) -> Iterator[Case]:
    """The cases of someone's vector file, each checked before any is sent."""
    lines = files.read_bytes(path).decode("utf-8-sig", "replace").split("\n")
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield _read(jsontext.parse(line))
            except FormatError as error:
                raise FormatError("$", f"the case on line {number}: {error}") from None


def _read(data: object) -> Case:
    given, reference = Fields(data).only(("id", "suite", "rules", "needs", "steps")), Adapter()

    def step(item: object) -> Json:
        parts = Fields(item)
        codes = parts.optional("refused", list_of(text), None)
        key = "ok" if codes is None else "refused"
        request, due = (parts.only(("send", key)).read(k, lambda it: it) for k in ("send", key))
        if error := reference.answer(request).get("error"):
            raise FormatError("$.send", error)
        return {"send": request, key: due}

    case = Case(
        given.read("id", text),
        given.read("suite", one_of(SUITES)),
        list(given.read("rules", list_of(one_of(specification.rules())))),
        list(given.read("steps", list_of(step))),
        unusual(wire.encode(given.optional("needs", wire.read_house_rules, HouseRules()))),
    )
    if not case.steps or not (case.rules or case.suite == "records"):
        raise FormatError("$", "a case needs at least one rule and one step")
    if case.suite != "records" and RECORD_OPS & {step["send"]["op"] for step in case.steps}:
        raise FormatError("$", 'a case that loads or saves belongs to the suite "records"')
    return case
