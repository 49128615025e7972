"""A game in words. It is told from views alone, so it cannot give a secret away."""

from collections.abc import Iterator, Sequence

from poker10_ref import (
    DuelView,
    HouseRules,
    Mode,
    Phase,
    Pot,
    Rank,
    Settings,
    Showdown,
    Target,
    Verdict,
    View,
    compare,
)
from poker10_ref._values.options import HOUSE_RULE_VALUES
from poker10_ref.cli.terminal import Style, plain, plural


def deciding_rule(verdict: Verdict) -> str:
    """The id of the rule that gave a verdict."""
    return f"rank.{verdict.decided_by or 'tie'}"


def explain(verdict: Verdict, mode: Mode, house_rules: HouseRules) -> str:
    """Why the winner won, from the winner's side."""
    if verdict.winner is None:
        return f"the same four ranks (rule {deciding_rule(verdict)})"
    side = "above" if mode is Mode.HIGH else "below"
    side = (
        f"of 10 or {side}"
        if compare(mode, [Rank.TEN] * 4, [Rank.TEN] * 4, house_rules).counts[0]
        else f"{side} 10"
    )
    winner = 0 if verdict.winner == "first" else 1
    count = f"{plural(verdict.counts[winner], 'card')} {side}"
    if verdict.deciding_ranks is None:
        why = f"{count} against {verdict.counts[1 - winner]}"
    else:
        better, worse = (Style().card(verdict.deciding_ranks[i]) for i in (winner, 1 - winner))
        why = f"{count} each, then {better} beats {worse}"
    return f"{why} (rule {deciding_rule(verdict)})"


def describe(settings: Settings) -> str:
    """The settings in a line."""
    ending, goal = settings.ending, "until they agree to stop"
    if isinstance(ending, Target):
        goal = f"first to {plural(ending.points, 'point')}"
    elif isinstance(ending, Pot):
        goal = f"for a pot of {plural(ending.stake * settings.players, 'coin')}"
    house_rules = [
        f", {name}={value}"
        for name, values in HOUSE_RULE_VALUES.items()
        if (value := getattr(settings.house_rules, name)) != values[0]
    ]
    return f"{settings.players} players, {goal}{''.join(house_rules)}"


class Narrator:
    """Tells one game."""

    def __init__(self, style: Style, players: int, names: Sequence[str] | None) -> None:
        self.style = style
        shown = [plain(name[:60]).strip() for name in names or [""] * players]
        self.names = [
            f"{name} (seat {seat})" if name and shown.count(name) > 1 else name or f"Seat {seat}"
            for seat, name in enumerate(shown)
        ]

    def step(self, before: View, after: View) -> Iterator[str]:
        """What happened between two consecutive views of one seat."""
        if after.ended_by != "stop":
            assert after.duel is not None
            yield from self._action(before, after, after.duel)
        if after.phase is Phase.OVER:
            yield from self.ending(after)

    def _action(self, before: View, after: View, duel: DuelView) -> Iterator[str]:
        style, base = self.style, self.names[duel.base]
        if before.to_act is None:
            yield ""
            yield style.bold(f"Duel {duel.number}: {base} is the base.")
            if duel.hand is not None:
                yield f"  Your hand: {style.cards(duel.hand)}"
            if duel.centre is not None:
                yield f"  The centre: {style.card(duel.centre)}"
        elif duel.showdown is not None:
            yield from self._showdown(after, duel, duel.showdown)
        elif duel.face_up is not None:
            down = "two cards" if duel.face_down is None else style.cards(duel.face_down)
            yield f"  {base} lays {style.card(duel.face_up)} face up and {down} face down."
        elif duel.defender is not None:
            yield f"  {base} challenges {self.names[duel.defender]}."
        elif (card := duel.exposed[before.to_act]) is not None:
            yield f"  {self.names[before.to_act]} exposes {style.card(card)}."
        else:
            yield f"  {base} declares {duel.mode}."

    def _showdown(self, view: View, duel: DuelView, showdown: Showdown) -> Iterator[str]:
        assert duel.mode is not None and duel.defender is not None
        base, defender = self.names[duel.base], self.names[duel.defender]
        house_rules = view.settings.house_rules
        verdict = compare(duel.mode, showdown.base_cards, showdown.defender_cards, house_rules)
        result = "A tie" if showdown.winner is None else f"{self.names[showdown.winner]} wins"
        yield f"  {defender} takes the {showdown.choice} card."
        yield (
            f"  Showdown, {duel.mode}: {base} has {self.style.cards(showdown.base_cards)}, "
            f"{defender} has {self.style.cards(showdown.defender_cards)}."
        )
        yield f"  {self.style.bold(result)}: {explain(verdict, duel.mode, house_rules)}."
        if view.base != duel.base:
            yield f"  {self.names[view.base]} becomes the base."
        elif showdown.winner is None:
            yield f"  The duel is void, and {base} stays the base."
        else:
            yield f"  {base} has a streak of {view.streak} and scores {showdown.points}."
        yield f"  {self.score(view)}"

    def score(self, view: View) -> str:
        """Everyone's points, and the pot."""
        points = ", ".join(f"{n}: {s}" for n, s in zip(self.names, view.scores, strict=True))
        return f"Score - {points}" + ("." if view.pot is None else f". Pot: {view.pot}.")

    def ending(self, view: View) -> Iterator[str]:
        """How the game ended, and who won it."""
        why = {"target": "the target is reached", "pot": "the pot is empty"}
        winners = [self.names[seat] for seat in view.winners or ()]
        yield ""
        yield f"Game over: {why.get(view.ended_by or '', 'the players agreed to stop')}."
        yield self.score(view)
        if not winners:
            yield self.style.bold("Nobody scored, so nobody wins.")
        else:
            verb = "wins" if len(winners) == 1 else "share"
            yield self.style.bold(f"{' and '.join(winners)} {verb} the game.")
