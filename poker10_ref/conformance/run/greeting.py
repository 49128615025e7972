"""What an adapter claims in its reply to ``hello``."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Final

from poker10_ref import HOUSE_RULES, FormatError
from poker10_ref._json.shapes import Fields, integer, list_of, text
from poker10_ref.conformance.adapter import PROTOCOL, SUITES, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.run import slips
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import show

MISSPELT: Final = "misspelt"
"""How the kind of a hint starts, if it is about a claim that fails the run."""
_SHAPE: Final[Json] = {"protocol": 1, "name": "", "version": "", "suites": [], "house_rules": {}}
_LIST: Final = list_of(lambda item: item)


@dataclass(frozen=True)
class Greeting:
    """What an adapter claims, less what this runner does not know."""

    name: str
    version: str
    suites: list[str]
    house_rules: dict[str, list[str]]

    def claims(self, case: Case) -> bool:
        """Whether the adapter has offered to run this case, a ``compare`` in a game included."""
        return (
            case.suite in self.suites
            and all(value in self.house_rules[name] for name, value in case.needs.items())
            and ("ranking" in self.suites or all(s["send"]["op"] != "compare" for s in case.steps))
        )


def read(reply: Json, hints: list[Hint]) -> Greeting:
    """Raises ``FormatError`` if the reply is no greeting. What is doubtful in it gets a hint."""
    if reply.keys() != {"ok"}:
        raise FormatError("$", f"expected ok alone, got {show(reply)}")
    given = Fields(reply["ok"])
    if (protocol := given.read("protocol", integer)) != PROTOCOL:
        raise FormatError("$", f"it speaks protocol {protocol}, and this runner {PROTOCOL}")
    name, version = (given.read(key, text)[:100] for key in ("name", "version"))

    def known(what: str, claims: Collection[object], words: Collection[str]) -> list[str]:
        hints.extend(_unknown(what, claims, words))
        return [word for word in words if word in claims]

    def house_rules(data: object) -> dict[str, list[str]]:
        offered, claimed = Fields(data), {}
        known("the house rule", reply["ok"]["house_rules"], HOUSE_RULES)
        for rule, values in HOUSE_RULES.items():
            found = known(f"for {rule} the value", offered.optional(rule, _LIST, _LIST([])), values)
            claimed[rule] = [value for value in found if value != values[0]]
        return claimed

    suites = known("the suite", given.read("suites", _LIST), SUITES)
    if "records" in suites and "game" not in suites:
        suites.remove("records")
        hints.append(Hint("records", 'The suite "records" is not tested without "game".'))
    if not suites:
        raise FormatError("$", "it claims no suite: expected ranking or game")
    return Greeting(name, version, suites, given.read("house_rules", house_rules))


def _unknown(what: str, claims: Collection[object], words: Collection[str]) -> Iterator[Hint]:
    for claim in claims:
        if claim not in list(words):
            said = f"The greeting claims {what} {show(claim)}, which this kit does not know."
            if meant := isinstance(claim, str) and slips.nearest(claim, words):
                yield Hint(f"{MISSPELT} {meant}", f'{said} Did you mean "{meant}"?')
            else:
                yield Hint(what, f"{said} It knows {', '.join(words)}, and tests only those.")


def written_wrongly(reply: Json) -> list[Hint]:
    """The serialiser's mistakes in a reply that is no greeting. It may have keys of its own."""
    if "ok" in reply and len(reply) > 1:
        return slips.mended({"ok": reply["ok"]}, reply)[1][:1]
    given = reply.get("ok")
    own = given.items() if isinstance(given, dict) else ()
    meant = _SHAPE | {key: value for key, value in own if type(value) is type(_SHAPE.get(key, ()))}
    return [hint for hint in slips.mended({"ok": meant}, reply)[1] if hint.kind != "extra"][:1]
