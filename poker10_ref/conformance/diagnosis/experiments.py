"""Finding the cause of a wrong reply by changing one thing at a time in the case that shows it."""

from collections.abc import Mapping, Sequence
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases import Case, rewriting
from poker10_ref.conformance.cases.games import OPEN, GameScript
from poker10_ref.conformance.cases.rewriting import Duel
from poker10_ref.conformance.cases.script import Script
from poker10_ref.conformance.diagnosis import blame, leaks, ranking
from poker10_ref.conformance.diagnosis.lab import Lab
from poker10_ref.conformance.run.hints import Hint
from poker10_ref.conformance.run.matching import same
from poker10_ref.conformance.run.runner import Mismatch
from poker10_ref.conformance.run.secrets import cards_in

_HARMLESS: Final = {
    "compare": ("setup.players", "A `compare` changes the game in progress"),
    "refused new": ("setup.players", "A refused `new` changes the game in progress"),
    "refused act": ("duel.order", "A refused action changes the game"),
    "view": ("", "A `view` changes the game, or a later view"),
}
"""What must change nothing; the rule broken if it does, unless it is that of the wrong field."""
_WATCHED: Final = 150
_TOO_LONG: Final = 10_000
_VERDICT: Final = ("duel.showdown.winner", "duel.showdown.decided_by")
_CARRIED: Final = ("step", "duel.number", "winners", "ended_by", "pot", *blame.STANDING)
"""The fields that rightly depend on earlier duels."""


def explain(wrong: Mismatch, candidates: Mapping[Mismatch, list[str]], lab: Lab) -> list[str]:
    """The rules that remain for a failure that shows in a fresh process, the narrowest first."""
    steps, guess, failures = wrong.steps, candidates[wrong], list(candidates)
    if rewriting.without(steps).steps[-1] != steps[-1]:
        return guess  # Someone's own case, which the reference fails too.
    if wrong.request["op"] == "compare":
        if wrong.index and not lab.wrong(rewriting.rewritten([wrong.request])):
            text = "State leaks into `compare`: its answer depends on the requests before it."
            lab.hints.append(Hint(leaks.KIND, text))
            return guess
        if rule := ranking.by_compare(wrong.request, failures, lab):
            return [rule]
        alike = [rules for m, rules in candidates.items() if rules and m.request["op"] == "compare"]
        return [rule for rule in guess if all(rule in rules for rules in alike)]
    if wrong.reply and wrong.reply.get("error") and _is_never_read(op := wrong.request["op"], lab):
        text = f"Even the simplest `{op}` gets an error: is it implemented, and are its keys read?"
        lab.hints.append(Hint("unread", text))
        return []
    if len(steps) > _TOO_LONG:
        return guess
    game = rewriting.last_game(steps)
    bare = rewriting.without(game, *_HARMLESS)
    if len(bare.steps) < len(steps) and not lab.wrong(bare):
        return _disturbed(game, len(game) < len(steps), guess, lab)
    if rewriting.kind(game[0]) != "new":
        return guess
    return _in_one_game(lab.wrong(_watched(bare)) or wrong, failures, lab)


def _is_never_read(op: str, lab: Lab) -> bool:
    """If even the simplest request of this kind gets ``error``, no rule has been reached."""
    game = GameScript("probe")
    game.play(game.duel()[0])
    game.view(0)
    simplest = lab.wrong(game.case())
    return bool(simplest and simplest.request["op"] == op and "error" in (simplest.reply or ()))


def _disturbed(game: list[Json], follows_another: bool, guess: list[str], lab: Lab) -> list[str]:
    """The game's own actions go right. What else has made it go wrong?"""
    if follows_another and not lab.wrong(rewriting.without(game)):
        text = "State leaks into the next game: look for a field that `new` does not reset."
        lab.hints.append(Hint(leaks.KIND, text))
        return ["setup.players"]
    kinds = [kind for kind in _HARMLESS if kind in map(rewriting.kind, game[:-1])]
    for kind in kinds:
        if kind == kinds[-1] or lab.wrong(rewriting.without(game, *set(kinds) - {kind})):
            rule, text = _HARMLESS[kind]
            lab.hints.append(Hint(kind, f"{text}: the same game goes right without it."))
            return [rule] if rule else guess
    return guess


def _watched(case: Case) -> Case:
    """The same game with every view after each of its last actions, to see where it goes astray."""
    script = Script("probe")
    for index, step in enumerate(case.steps):
        script.send(**step["send"])
        if len(case.steps) - _WATCHED <= index < len(case.steps) - 1:
            script.views()
    return script.case()


def _in_one_game(wrong: Mismatch, failures: Sequence[Mismatch], lab: Lab) -> list[str]:
    guess, field = blame.candidates(wrong), wrong.difference.field if wrong.difference else "reply"
    settings, duels = rewriting.split(
        rewriting.without(rewriting.last_game(wrong.steps), *_HARMLESS).steps
    )
    at_showdown = (
        "ok" in wrong.steps[-1] and wrong.request.get("action", {}).get("type") == "defend"
    )
    if field in blame.STANDING or at_showdown:
        ending = blame.ending_rule(settings)
        # A point that nobody has earned is no fault of the ending, even if it needs a pot to show.
        if ending != "end.stop" and (at_showdown or ending in guess):
            if not lab.wrong(rewriting.joined(settings | {"ending": OPEN}, duels)):
                return [ending]
            guess = [rule for rule in guess if rule != ending] or guess
    elif len(duels) > 1 and field not in _CARRIED and not field.startswith("settings"):
        alone = rewriting.joined(settings | {"first_base": duels[-1].base}, duels[-1:])
        if not lab.wrong(alone):
            if field in _VERDICT and (rule := ranking.ignored_house_rule(wrong)):
                return [rule]
            if _echoes(wrong, settings, duels) or _after_any_duel(settings, duels, lab):
                text = "Something of one duel survives the next deal: alone, that duel goes right."
                lab.hints.append(Hint("leftover", text))
                return ["duel.deal"]
            return guess
    if field in _VERDICT:
        return [ranking.by_showdown(wrong, failures, lab)]
    return guess


def _echoes(wrong: Mismatch, settings: Json, duels: list[Duel]) -> bool:
    """Whether what is wrong is something of the duel before: a field's value, or a card."""
    old, new = (cards_in(duel.requests[0]) for duel in duels[-2:])
    if wrong.request["op"] == "act":
        return "refused" in wrong.steps[-1] and bool(cards_in(wrong.request) & old)
    if wrong.difference is None or not wrong.difference.field.startswith("duel."):
        return False
    field, got = wrong.difference.field, wrong.difference.got
    if cards := cards_in(got):  # One that both duels dealt may as well be this duel's.
        return bool(cards & (old - new))
    before = Duel(duels[-2].base, [*duels[-2].requests, wrong.request])
    value = rewriting.joined(settings | {"first_base": before.base}, [before]).steps[-1]["ok"]
    for key in field.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value is not None and same(value, got, key)


def _after_any_duel(settings: Json, duels: list[Duel], lab: Lab) -> bool:
    """Whether the last duel goes wrong after a won duel, and after a lost one."""
    modes = [r["action"]["mode"] for r in duels[-2].requests if "mode" in r.get("action", ())]
    for outcome in "WL":
        base = (duels[-1].base - (outcome == "L")) % settings.get("players", 3)
        game = GameScript("probe", **settings | {"first_base": base})
        before = [{"op": "act", "action": action} for action in game.duel(outcome, *modes[:1])]
        case = rewriting.joined(settings | {"first_base": base}, [Duel(base, before), duels[-1]])
        if not lab.wrong(case):
            return False
    return True
