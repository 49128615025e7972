"""Mistakes in how a reply is written, as against what it says.

They fail a case like any other. But they are a serialiser's, so they get a hint and blame no rule.
"""

import json
import re
from collections.abc import Iterable
from itertools import islice
from typing import Final, get_args

from poker10_ref import HOUSE_RULES, Choice, Mode, Phase
from poker10_ref._values.errors import Code
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import CARDS
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import UNORDERED, same, show

_MOST_KEYS: Final = 50


def bare(word: str) -> str:
    """A word without what differs between naming conventions."""
    word = re.sub(r"[-_ ]", "", word[:100].lower())
    return word.replace("center", "centre").replace("10", "t")


_WORDS: Final = {
    *map(bare, (*CARDS, *Phase, *Mode, *Choice, *get_args(Code), "malformed")),
    *(bare(value) for values in HOUSE_RULES.values() for value in values),
    *"first second count cards target pot open stop".split(),
}
"""Every string that a reply can hold."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word of which this one is a near miss, as the protocol defines that."""
    word = bare(word)
    for other in known:
        right = bare(other)
        for at in (at for at in range(len(right) + 1) if word.startswith(right[:at])):
            due, given = right[at:], word[at:]
            dropped, swapped = due[1:], due[1::-1] + due[2:]
            if given in (dropped, swapped) or given[1:] in (due, dropped) or (at > 3 and not given):
                return other
    return None


def mended(step: Json, reply: Json) -> tuple[Json, list[Hint]]:
    """The reply as its author presumably meant it, and what had to be mended."""
    said = {key for key in ("ok", "refused", "error") if reply.get(key) is not None}
    if "ok" in step:
        wanted = {"ok": step["ok"]}
        if said - {"ok"} and not (reply.get("refused") is False or reply.get("error") == ""):
            return reply, []
    else:
        codes, given = step["refused"], reply.get("refused") or reply.get("error")
        named = [code for code in codes if isinstance(given, str) and bare(given) == bare(code)]
        if not named and (said - {"refused"} or not said):
            return reply, []
        wanted = {"refused": (named or codes)[0]}
    mender = _Mender()
    return mender.keys("", wanted, reply), mender.hints


class _Mender:
    def __init__(self) -> None:
        self.hints: list[Hint] = []

    def _note(self, kind: str, text: str) -> None:
        self.hints.append(Hint(kind, text))

    def value(self, path: str, wanted: object, got: object) -> object:
        key = path.rpartition(".")[2]
        if same(wanted, got, key):
            return got
        if isinstance(wanted, dict) and isinstance(got, dict):
            is_another = bare(str(got.get("type"))) in _WORDS - {wanted.get("type")}
            return got if is_another else self.keys(path, wanted, got)
        if isinstance(wanted, list) and isinstance(got, list):
            if len(wanted) != len(got):
                return got
            if key in UNORDERED:
                left = list(wanted)
                return [self._item(path, left, item) for item in got]
            return [self.value(path, *both) for both in zip(wanted, got, strict=True)]
        where = f"`{path.removeprefix('ok.')}` is {show(got)}, not {show(wanted)}"
        if got is None:
            if wanted not in ([], {}):
                return got
            empty = "list" if wanted == [] else "object"
            self._note("empty", f"An empty {empty} is written as null: {where}.")
        elif wanted is None:
            if got not in (-1, {}) and not (isinstance(got, str) and bare(got) not in _WORDS):
                return got
            self._note("null", f"Something stands in for null: {where}.")
        elif isinstance(wanted, str) and isinstance(got, str):
            if bare(got) in _WORDS - {bare(wanted)}:
                return got
            self._note("spelling", f"Words and cards have one spelling, case included: {where}.")
        elif type(wanted) is int and type(got) in (int, float):
            return got
        else:
            self._note("type", f"A value is written as another type of JSON: {where}.")
        return wanted

    def _item(self, path: str, left: list[object], got: object) -> object:
        """An item of a list that has no order, mended into one of those left if it can be."""
        before = len(self.hints)
        for candidate in left:
            if same(candidate, self.value(path, candidate, got)):
                left.remove(candidate)
                return candidate
            del self.hints[before:]
        return got

    def keys(self, path: str, wanted: Json, got: Json) -> Json:
        extra = [*islice((key for key in got if key not in wanted), _MOST_KEYS)]
        result = {}
        for key, value in wanted.items():
            place, theirs = f"{path}.{key}".lstrip("."), key
            name = f"`{place.removeprefix('ok.')}`"
            if key not in got:
                alike = [other for other in extra if bare(other) == bare(key)]
                alike += [other for other in extra if nearest(other, wanted) in (key, None)]
                if not alike:
                    what = f"null ({name}, for one)" if value is None else f"empty, as {name} is"
                    text = f"Keys are dropped when their value is {what}: write every key."
                    self._note("missing", f"The key {name} is missing." if value else text)
                    result[key] = value
                    continue
                theirs = alike[0]
                extra.remove(theirs)
                text = f"Keys are renamed: {show(theirs)} must be {name}. All are in snake_case."
                self._note("renamed", text)
            result[key] = self.value(place, value, got[theirs])
        for key in extra:
            entry = f"{json.dumps(key[:40])}: {show(got[key])}"
            self._note("extra", f"A reply has an extra key, {entry}. Leave it out, even if null.")
        return result
