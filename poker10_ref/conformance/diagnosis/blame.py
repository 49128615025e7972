"""Which rules could explain one wrong reply.

Each answer lists the narrowest explanation first. Seen alone, a wrong score in a pot game may be
the pot's fault or the streak's; ``diagnosis`` settles that from all the failures together.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from poker10_ref import (
    BadSettings,
    IllegalAction,
    Phase,
    Showdown,
    State,
    apply,
    new_game,
    view,
    wire,
)
from poker10_ref import _specification as specification
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import is_poker, judge, ranks_of
from poker10_ref.conformance.cases.generated.long import EDGES
from poker10_ref.conformance.run.matching import Difference, same, show
from poker10_ref.conformance.run.runner import Mismatch
from poker10_ref.conformance.run.secrets import cards_in

_SECRETS: Final = ["secret.face-down", "secret.centre", "secret.hands"]
"""What twins may change, the narrowest first. A case suspects its own rule and those after it:
an engine whose reply follows the whole deal also fails the twins that change only the centre.
"""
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
STANDING: Final = ("streak", "base", "scores", "duel.showdown.points")


def ranking_rules(
    mode: str, first: Sequence[str], second: Sequence[str], house_rules: Json
) -> list[str]:
    """The rules that a comparison depends on."""
    pair = ranks_of(first), ranks_of(second)
    decided_by = judge(mode, pair, house_rules).decided_by
    depends = {
        "rank.ace": "A" in "".join(pair),
        "rank.count": "T" in "".join(pair) or decided_by == "count",
        "rank.tie": is_poker(pair, first, second) or decided_by is None,
        "rank.cards": decided_by == "cards",
    }
    return [rule for rule, applies in depends.items() if applies]


def counts_differ(wrong: Mismatch) -> bool:
    """Whether the count decides the comparison, or the showdown, that a wrong reply is about."""
    if (request := wrong.request)["op"] == "compare":
        pair = ranks_of(request["first"]), ranks_of(request["second"])
        return judge(request["mode"], pair, request.get("house_rules", {})).decided_by == "count"
    duel = wrong.case.steps[wrong.index].get("ok", {}).get("duel") or {}
    return (duel.get("showdown") or {}).get("decided_by") == "count"


def ending_rule(settings: Json) -> str:
    """The rule by which a game with these settings ends."""
    kind = settings.get("ending", {}).get("type", "target")
    return "end.stop" if kind == "open" else f"end.{kind}"


def _showdown(state: State) -> Showdown | None:
    duel = view(state, None).duel
    return duel and duel.showdown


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
                if self.last == "defend" and (showdown := _showdown(self.state)):
                    self.showdowns.append((before, showdown))
        except (BadSettings, IllegalAction) as refusal:
            self.refused.append(refusal.rule)


def candidates(mismatch: Mismatch) -> list[str]:
    """The rules to suspect of a wrong reply, or of none at all."""
    if mismatch.of_form or mismatch.case.suite == "records":
        return []
    if mismatch.secrets:
        return list(mismatch.secrets)
    *earlier, step = mismatch.steps
    request, wrong, story = step["send"], mismatch.difference, _Story()
    if mismatch.of_twins:
        own = [place for place, rule in enumerate(_SECRETS) if rule in mismatch.case.rules]
        return _SECRETS[min(own, default=0) :]
    if request["op"] == "compare":
        sides = request["first"], request["second"]
        return ranking_rules(request["mode"], *sides, request.get("house_rules", {}))
    for other in earlier:
        story.follow(other["send"])
    rules, state = [], story.state
    no_answer = wrong is None or (wrong.field == "reply" and "refused" not in show(wrong.got)[:12])
    if "refused" in step:
        story.refused = []
        story.follow(request)
        rules = story.refused
        if "wrong_phase" in step["refused"] and state and state.to_act is not None:
            rules.append(f"duel.{state.phase}")  # Or the step that is due was cut short.
    elif request["op"] == "new":
        rules = [ending_rule(request["settings"]), "setup.players"]
    elif state is not None and request["op"] == "act":
        rules = [*story.refused, *_unplayable(state, request["action"], wrong)]
        if no_answer:
            story.follow(request)
            rules = [*_set_off(story, state), *rules]
    elif state is not None and wrong is not None and not no_answer:
        rules = _wrong_view(story, state, request["seat"], wrong)
    elif state is not None:
        rules = [*story.refused, *_unviewable(state, request["seat"])]
    return list(dict.fromkeys(rules or mismatch.case.rules))


def _ending_rule(state: State) -> str:
    return ending_rule(wire.encode(state.settings))


def _set_off(story: _Story, before: State) -> list[str]:
    """A legal action crashed: the rules that it brings into play, beside its own."""
    assert story.state is not None
    old, new = view(before, None), view(story.state, None)
    counts = (
        ("score.streak", old.streak, new.streak),
        ("score.streak", old.scores[old.base], new.scores[old.base]),
        ("duel.deal", old.duel.number if old.duel else 0, new.duel.number if new.duel else 0),
        ("duel.order", old.step, new.step),
    )
    rules = [rule for rule, a, b in counts if any(a < edge <= b for edge in EDGES)]
    if story.last == "defend" and new.duel and (showdown := new.duel.showdown):
        rules += [_ending_rule(before)] if new.ended_by else []
        if showdown.winner == before.base:
            return [*rules, *["score.lone-win"] * (new.streak == 1), "score.streak"]
        rules.append("score.tie" if showdown.winner is None else "score.loss")
    return rules


def _unviewable(state: State, seat: int | None) -> list[str]:
    """A view crashed: the rules that say what is special about it."""
    special = {
        "end.winners": state.phase is Phase.OVER,
        "setup.players": state.step == 0,
        "secret.hands": seat is None,
        f"duel.{state.phase}": seat is not None and seat == state.to_act,
        "duel.showdown": _showdown(state) is not None,
        "end.stop": state.ended_by == "stop",
    }
    return [*(rule for rule, applies in special.items() if applies), "duel.order"]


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
    if story.last == "new" and wrong.field in (*STANDING, "duel", "step", "phase", "ended_by"):
        return [*occasion, "setup.players"]
    if story.last == "defend" and wrong.field in STANDING:
        return occasion + _wrong_standing(story, state, wrong)
    if wrong.field == "duel.number" and story.showdowns and story.showdowns[-1][1].winner is None:
        return [*occasion, "duel.deal", "score.tie"]
    if wrong.field == "duel.hand" and _is_used_up(story, state, seat, wrong):
        return [*occasion, f"duel.{story.last}"]
    if wrong.field.endswith("_cards") and (rules := _wrongly_shown(state, wrong)):
        return rules
    return occasion + (_OWNERS.get(wrong.field) or _wrong_field(story, state, seat, wrong))


def _is_used_up(story: _Story, state: State, seat: int | None, wrong: Difference) -> bool:
    """Whether a hand may have been changed by playing from it, and gives nothing away."""
    played = story.last in ("expose", "challenge", "lay", "defend")
    known = cards_in(wire.encode(view(state, seat)))
    return played and None not in (wrong.expected, wrong.got) and cards_in(wrong.got) <= known


def _wrongly_shown(state: State, wrong: Difference) -> list[str]:
    """The rules to suspect if a wrong combination is none that its player could have made."""
    showdown = _showdown(state)
    assert showdown is not None
    both = wire.encode(showdown.base_cards), wire.encode(showdown.defender_cards)
    shown, public = cards_in(wrong.got), wire.encode(view(state, None))
    if len(shown) > 4 and shown - cards_in(public):
        return ["secret.hands", "duel.showdown"]
    centre = cards_in(public["duel"]["centre"])
    lacks_centre = shown <= cards_in(wrong.expected) <= shown | centre
    if not shown or lacks_centre or any(same(side, wrong.got, "hand") for side in both):
        return ["duel.showdown"]
    return []


def _wrong_field(story: _Story, state: State, seat: int | None, wrong: Difference) -> list[str]:
    name, phase_rule = wrong.field, f"duel.{state.phase}"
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
        return [secret, "duel.showdown"] if _showdown(state) else [secret]
    if name in ("duel", "duel.showdown"):
        return ["duel.showdown"] if _showdown(state) else ["duel.deal", "duel.showdown"]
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


def _wrong_result(state: State) -> list[str]:
    """The right cards gave the wrong winner."""
    duel, house_rules = view(state, None).duel, state.settings.house_rules
    if duel is None or duel.mode is None or duel.showdown is None:
        return ["duel.showdown"]
    sides = wire.encode(duel.showdown.base_cards), wire.encode(duel.showdown.defender_cards)
    tie = ["score.tie"] if duel.showdown.winner is None else []
    rules = ["duel.showdown", *ranking_rules(duel.mode, *sides, wire.encode(house_rules))]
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
