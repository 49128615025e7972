"""What an adapter claims in its reply to ``hello``."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

from poker10_ref import HOUSE_RULES, FormatError
from poker10_ref._json.shapes import Fields, integer, list_of, text
from poker10_ref.conformance.adapter import PROTOCOL, SUITES, Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.run import slips
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import show

_SHAPE: Final[Json] = {"protocol": 1, "name": "", "version": "", "suites": [], "house_rules": {}}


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


def read(reply: Json) -> Greeting:
    """Raises ``FormatError`` if the reply is no greeting."""
    if reply.keys() != {"ok"}:
        raise FormatError("$", f"expected ok alone, got {show(reply)}")
    given = Fields(reply["ok"])
    if (protocol := given.read("protocol", integer)) != PROTOCOL:
        raise FormatError("$", f"it speaks protocol {protocol}, and this runner {PROTOCOL}")
    suites, claimed = given.read("suites", _any_list), given.read("house_rules", _house_rules)
    name, version = (given.read(key, text)[:100] for key in ("name", "version"))
    known: list[str] = [s for s in SUITES if s in suites and (s != "records" or "game" in suites)]
    greeting = Greeting(name, version, known, claimed)
    if not greeting.suites:
        raise FormatError("$", "it claims no suite: expected ranking or game")
    return greeting


def _any_list(data: object) -> tuple[object, ...]:
    return list_of(lambda item: item)(data)


def _house_rules(data: object) -> dict[str, list[str]]:
    given, claimed = Fields(data), {}
    for name, values in HOUSE_RULES.items():
        offered: tuple[object, ...] = given.optional(name, _any_list, ())
        claimed[name] = [value for value in values[1:] if value in offered]
    return claimed


def written_wrongly(reply: Json) -> list[Hint]:
    """The serialiser's mistakes in a reply that is no greeting. It may have keys of its own."""
    if "ok" in reply and len(reply) > 1:
        return slips.mended({"ok": reply["ok"]}, reply)[1][:1]
    given = reply.get("ok")
    own = given.items() if isinstance(given, dict) else ()
    meant = _SHAPE | {key: value for key, value in own if type(value) is type(_SHAPE.get(key, ()))}
    return [hint for hint in slips.mended({"ok": meant}, reply)[1] if hint.kind != "extra"][:1]


def ignored_claims(reply: Json) -> list[Hint]:
    """A hint for each of the first few claims that this runner does not know."""
    given = reply.get("ok")
    if not isinstance(given, dict):
        return []
    found = [*_unknown("the suite", given.get("suites"), SUITES)]
    if (
        isinstance(suites := given.get("suites"), list)
        and "records" in suites
        and "game" not in suites
    ):
        found.append('The greeting claims the suite "records", which is not tested without "game".')
    if isinstance(house_rules := given.get("house_rules"), dict):
        found += _unknown("the house rule", list(house_rules), HOUSE_RULES)
        for name, values in HOUSE_RULES.items():
            found += _unknown(f"for {name} the value", house_rules.get(name), values)
    return [Hint(sentence, sentence) for sentence in found]


def _unknown(what: str, claims: object, known: Iterable[str]) -> Iterator[str]:
    for claim in claims[:10] if isinstance(claims, list) else ():
        if claim not in list(known):
            meant = slips.nearest(claim, known) if isinstance(claim, str) else None
            advice = f'Did you mean "{meant}"?' if meant else f"It knows {', '.join(known)}."
            yield (
                f"The greeting claims {what} {show(claim)}, "
                f"which this kit does not know and so does not test. {advice}"
            )
