"""Which rules could explain one wrong reply.

Each answer lists the narrowest explanation first. Seen alone, a wrong score in a pot game may be
the pot's fault or the streak's; ``diagnosis`` settles that from all the failures together.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from poker10_ref import (
    Card,
    HouseRules,
    Mode,
    Phase,
    Pot,
    Rank,
    Showdown,
    State,
    Target,
    apply,
    compare,
    new_game,
    view,
    wire,
)
from poker10_ref import _specification as specification
from poker10_ref._values.errors import Refusal
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.matching import Absent, Difference, show

# A wrong field makes those after it wrong too, so the first one here is the one to explain.
_CAUSES_FIRST: Final = (
    *("seat", "settings", "duel", "duel.hand", "duel.mode", "duel.exposed", "duel.defender"),
    *("duel.face_up", "duel.showdown", "duel.showdown.choice", "duel.showdown.base_cards"),
    *("duel.showdown.defender_cards", "duel.centre", "duel.face_down", "duel.showdown.winner"),
    *("duel.showdown.decided_by", "streak", "base", "scores", "duel.showdown.points", "pot"),
    *("phase", "ended_by", "winners", "to_act", "duel.base", "duel.number", "step", "legal"),
)
_OWNERS: Final = {
    "seat": ["secret.hands", "setup.players"],
    "duel.hand": ["secret.hands", "duel.deal"],
    "duel.mode": ["duel.declare"],
    "duel.exposed": ["duel.expose"],
    "duel.defender": ["duel.challenge"],
    "duel.face_up": ["duel.lay"],
    "duel.showdown.choice": ["duel.defend"],
    "duel.showdown.base_cards": ["duel.lay", "duel.showdown"],
    "duel.showdown.defender_cards": ["duel.defend", "duel.showdown"],
    "duel.base": ["duel.showdown", "duel.deal"],
    "duel.number": ["duel.deal"],
    "step": ["duel.order"],
    "streak": ["score.streak"],
    "scores": ["score.streak"],
    "base": ["score.loss"],
    "pot": ["end.pot"],
}
_STANDING: Final = ("streak", "base", "scores", "duel.showdown.points")


def is_patterned(ranks: Sequence[int]) -> bool:
    """Whether poker would see a pair or a run in four ranks."""
    return len(set(ranks)) < 4 or max(ranks) - min(ranks) == 3 or sorted(ranks) == [2, 3, 4, 14]


def ranking_rules(
    mode: Mode, first: Sequence[str], second: Sequence[str], house_rules: HouseRules
) -> list[str]:
    """The rules that a comparison depends on."""
    sides = [[Card.parse(name) for name in side] for side in (first, second)]
    ranks = [[card.rank for card in side] for side in sides]
    flush = any(len({card.suit for card in side}) == 1 for side in sides)
    decided_by = compare(mode, sides[0], sides[1], house_rules).decided_by
    depends = {
        "rank.ace": Rank.ACE in ranks[0] + ranks[1],
        "rank.count": Rank.TEN in ranks[0] + ranks[1] or decided_by == "count",
        "rank.tie": flush or any(map(is_patterned, ranks)) or decided_by is None,
        "rank.cards": decided_by == "cards",
    }
    return [rule for rule, applies in depends.items() if applies]


def root_difference(found: list[Difference]) -> Difference:
    """Of the fields that differ, the one that the others follow from. An extra key comes first."""
    order = {name: place for place, name in enumerate(_CAUSES_FIRST)}
    return min(found, key=lambda difference: order.get(difference.field, -1))


@dataclass
class _Story:
    """What the reference has been through, up to the wrong reply."""

    state: State | None = None
    last: str = "new"
    """The type of the last action accepted."""
    refused: list[str] = field(default_factory=list)
    """The rules of the refusals since then."""
    showdowns: list[tuple[State, Showdown]] = field(default_factory=list)
    """Each showdown, with the state just before it."""

    def follow(self, request: Json) -> None:
        try:
            if request["op"] == "new":
                self.state = new_game(wire.decode_settings(request["settings"]))
                self.last, self.refused, self.showdowns = "new", [], []
            elif request["op"] == "act" and (before := self.state) is not None:
                self.state = apply(before, wire.decode_action(request["action"]))
                self.last, self.refused = request["action"]["type"], []
                if self.last == "defend" and self.state.showdown is not None:
                    self.showdowns.append((before, self.state.showdown))
        except Refusal as refusal:
            self.refused.append(refusal.rule)


def candidates(case: Case, index: int, difference: Difference | None) -> list[str]:
    """The rules to suspect when this step of a case gets a wrong reply, or none at all."""
    step, story = case.steps[index], _Story()
    request = step["send"]
    if request["op"] == "compare":
        house_rules = wire.read_house_rules(request.get("house_rules", {}))
        return ranking_rules(
            Mode(request["mode"]), request["first"], request["second"], house_rules
        )
    for earlier in case.steps[:index]:
        story.follow(earlier["send"])
    rules = case.rules
    if "refused" in step:
        story.refused = []
        story.follow(request)
        rules = story.refused
        if "wrong_phase" in step["refused"] and story.state and story.state.to_act is not None:
            rules.append(f"duel.{story.state.phase}")  # Or the step that is due was cut short.
    elif request["op"] == "new":
        kind = request["settings"].get("ending", {}).get("type", "target")
        rules = ["end.stop" if kind == "open" else f"end.{kind}", "setup.players"]
    elif story.state is not None and request["op"] == "act":
        rules = [*story.refused, *_unplayable(story.state, request["action"], difference)]
    elif story.state is not None and difference is not None and difference.field != "reply":
        rules = _wrong_view(story, story.state, request["seat"], difference)
    return list(dict.fromkeys(rules or case.rules))


def _ending_rule(state: State) -> str:
    return {Target: "end.target", Pot: "end.pot"}.get(type(state.settings.ending), "end.stop")


def _unplayable(state: State, action: Json, difference: Difference | None) -> list[str]:
    """A legal action was not accepted."""
    if action["type"] == "stop":
        return ["end.stop"]
    reply = "" if difference is None else show(difference.got)
    if "game_over" in reply:
        return [_ending_rule(state)]
    own = f"duel.{action['type']}"
    if "wrong_seat" in reply and state.step == 1 and state.base != 0:
        return ["setup.players", own, "duel.order"]  # It has another first base in mind.
    if "wrong_phase" in reply:
        return [own, "duel.order"] if own == "duel.expose" else ["duel.order", own]
    return [own, "duel.order"] if "wrong_seat" in reply else [own]


def _wrong_view(story: _Story, state: State, seat: int | None, wrong: Difference) -> list[str]:
    if wrong.field == "winners":
        return [*story.refused, "end.winners", _ending_rule(state)]
    if wrong.field == "step" and story.refused:
        return ["duel.order", *story.refused]
    occasion = [*story.refused, *(["end.stop"] if story.last == "stop" else [])]
    if story.last == "new" and wrong.field in (*_STANDING, "duel", "step", "phase", "ended_by"):
        return [*occasion, "setup.players"]
    if story.last == "defend" and wrong.field in _STANDING:
        return occasion + _wrong_standing(story, state, wrong)
    if wrong.field == "duel.number" and story.showdowns and story.showdowns[-1][1].winner is None:
        occasion.append("score.tie")
    return occasion + (_OWNERS.get(wrong.field) or _wrong_field(story, state, seat, wrong))


def _wrong_field(story: _Story, state: State, seat: int | None, wrong: Difference) -> list[str]:
    name, phase_rule = wrong.field, f"duel.{state.phase}"
    if wrong.expected is Absent:
        return _leaked(state, wrong.got)
    if name.startswith("settings.house_rules."):
        return [specification.house_rules()[name.rpartition(".")[2]]["rule"]]
    if name.startswith("settings"):
        return [_ending_rule(state) if name.startswith("settings.ending") else "setup.players"]
    if name in ("duel.centre", "duel.face_down"):
        secret, step = (
            ("secret.centre", "duel.deal")
            if name == "duel.centre"
            else ("secret.face-down", "duel.lay")
        )
        if None not in (wrong.expected, wrong.got):
            return [step, secret]
        return [secret, "duel.showdown"] if state.showdown else [secret]
    if name in ("duel", "duel.showdown"):
        return ["duel.showdown"] if state.showdown else ["duel.deal", "duel.showdown"]
    if name.startswith("duel.showdown."):
        return _wrong_result(state)
    if name == "legal" and (seat is None or seat != state.to_act):
        return ["end.winners"] if state.phase is Phase.OVER else ["secret.hands", "duel.order"]
    if name == "ended_by" or "over" in (wrong.expected, wrong.got):
        return [_ending_rule(state), "end.winners"]
    if state.to_act is None:
        return ["end.winners", "duel.order"] if state.phase is Phase.OVER else ["duel.order"]
    if name == "phase" and not (story.last == "expose" and "expose" in (wrong.expected, wrong.got)):
        return ["duel.order", phase_rule]
    return ["duel.expose" if name == "phase" else phase_rule, "duel.order"]


def _leaked(state: State, extra: object) -> list[str]:
    """A view has a key too many. Whose secret does it hold?"""
    cards = set(re.findall(r'"([2-9TJQKA][cdhs])"', show(extra)))
    public = view(state, None).duel
    if cards and public and (duel := view(state, public.base).duel):
        if cards == {str(duel.centre)}:
            return ["secret.centre"]
        if duel.face_down and cards <= {*wire.encode(duel.face_down), str(duel.face_up)}:
            return ["secret.face-down"]
    return ["secret.hands", "secret.centre", "secret.face-down"]


def _wrong_result(state: State) -> list[str]:
    """The right cards gave the wrong winner."""
    duel, house_rules = view(state, None).duel, state.settings.house_rules
    if duel is None or duel.mode is None or duel.showdown is None:
        return ["duel.showdown"]
    sides = wire.encode(duel.showdown.base_cards), wire.encode(duel.showdown.defender_cards)
    tie = ["score.tie"] if duel.showdown.winner is None else []
    rules = ["duel.showdown", *ranking_rules(duel.mode, *sides, house_rules)]
    return tie + rules if house_rules.tie == "base_loses" else rules + tie


def _wrong_standing(story: _Story, state: State, wrong: Difference) -> list[str]:
    """The right winner gave the wrong base, streak or score."""
    before, showdown = story.showdowns[-1]
    if showdown.winner is None:
        return ["score.tie"]
    if showdown.winner != before.base:
        return _wrong_after_loss(before, showdown.winner, wrong)
    rules = []
    if len(story.showdowns) > 1:
        earlier_state, earlier = story.showdowns[-2]
        if earlier.winner is None:
            rules.append("score.tie")
        elif earlier.winner == before.base != earlier_state.base:
            rules.append("score.defender")
    if state.streak == 1 and wrong.field in ("scores", "duel.showdown.points"):
        return [*rules, "score.lone-win"]
    if state.phase is Phase.OVER or state.pot is not None:
        rules.insert(0, _ending_rule(state))
    return [*rules, "score.streak"]


def _wrong_after_loss(before: State, defender: int, wrong: Difference) -> list[str]:
    got = wrong.got
    if wrong.field == "streak" and got == 1:
        return ["score.loss", "score.defender"] if before.streak == 1 else ["score.defender"]
    if wrong.field == "duel.showdown.points" and got in (1, 2):
        return ["score.defender", "score.loss"]
    if wrong.field == "scores" and isinstance(got, list) and len(got) == len(before.scores):
        if got[defender] != before.scores[defender]:
            return ["score.defender"]
        if before.streak == 1 and got[before.base] == before.scores[before.base] + 1:
            return ["score.lone-win", "score.loss"]
    return ["score.loss"]
