"""Comparisons, tables and score sheets in HTML. Every result in them is the engine's."""

from collections.abc import Sequence
from itertools import pairwise

from poker10_ref.ranking import is_counted

import poker10_ref as p10
from poker10_ref import Card, DuelView, HouseRules, Mode, State, View
from poker10_ref._specification import Entry
from poker10_ref.conformance.examples import from_toml
from tools.rulebook import played
from tools.rulebook.cards import picture, row, the_rank
from tools.rulebook.language import Language


def seat_name(say: Language, seat: int | None) -> str:
    """A seat, or the spectator."""
    return say("Spectator") if seat is None else say("Seat {seat}", seat=seat)


def mode_name(say: Language, mode: Mode) -> str:
    """High or low."""
    return say("High") if mode is Mode.HIGH else say("Low")


def verdict_phrases(say: Language) -> dict[str, str]:
    """The parts of a verdict. The "Who wins?" widget fills in the same blanks."""
    return {
        "first": say("The first combination wins."),
        "second": say("The second combination wins."),
        "tie": say("A tie: the same four ranks."),
        "high": say("Cards above 10:"),
        "low": say("Cards below 10:"),
        "high with tens": say("Cards of 10 or above:"),
        "low with tens": say("Cards of 10 or below:"),
        "count": say("{more} against {fewer}."),
        "cards": say("{more} each. Card by card, {better} beats {worse}."),
    }


def reason(say: Language, verdict: p10.Verdict, mode: Mode, house_rules: HouseRules) -> str:
    """Why the winner won."""
    phrases, winner = verdict_phrases(say), int(verdict.winner == "second")
    if verdict.decided_by is None:
        return phrases["tie"]
    blanks: dict[str, object] = {"more": max(verdict.counts), "fewer": min(verdict.counts)}
    if ranks := verdict.deciding_ranks:
        blanks["better"], blanks["worse"] = (the_rank(say, ranks[i]) for i in (winner, 1 - winner))
    side = phrases[mode + " with tens" * is_counted(mode, 10, house_rules.ten)]
    return f"{side} {phrases[verdict.decided_by].format(**blanks)}"


def _line(label: str, cards: str, note: str = "", won: bool = False) -> str:
    who = f'<span class="who">{label}<small>{note}</small></span>'
    return f'<div class="line{" won" * won}">{who}{cards}</div>'


def comparison(
    say: Language,
    mode: Mode,
    first: Sequence[Card],
    second: Sequence[Card],
    house_rules: HouseRules,
    names: tuple[str, str] | None = None,
) -> str:
    """Two combinations, the winner marked, and the reason."""
    verdict = p10.compare(mode, first, second, house_rules)
    lines = [
        _line(name, row(say, cards), say("wins") * (verdict.winner == side), verdict.winner == side)
        for name, cards, side in zip(
            names or (say("First"), say("Second")),
            (first, second),
            ("first", "second"),
            strict=True,
        )
    ]
    why = f"<b>{mode_name(say, mode)}.</b> {reason(say, verdict, mode, house_rules)}"
    return f'<div class="felt">{"".join(lines)}<p class="result">{why}</p></div>'


def showdown(say: Language, view: View) -> str:
    """The two combinations of a finished duel."""
    duel = view.duel
    assert duel and duel.showdown and duel.mode
    sides = duel.showdown.base_cards, duel.showdown.defender_cards
    names = say("Base"), say("Defender")
    return comparison(say, duel.mode, *sides, view.settings.house_rules, names)


def _seat_cards(say: Language, duel: DuelView, seat: int, viewer: int | None) -> str:
    """The cards still in hand, then those on the table."""
    shown = duel.showdown
    down: Sequence[Card | None] = ()
    up = [card for card in (duel.face_up if seat == duel.base else duel.exposed[seat],) if card]
    if seat == duel.base and up:
        down = duel.face_down or (None, None)
    elif shown and seat == duel.defender:
        up = [card for card in shown.defender_cards if card not in (duel.centre, *up)] + up
    held: Sequence[Card | None] = [None] * (4 - len(up) - len(down))
    if seat == viewer and duel.hand:
        held = [card for card in duel.hand if card not in (*up, *down)]
    table = [picture(say, c) for c in up] + [picture(say, c, secret=not shown) for c in down]
    return row(say, held, secret=True) + f'<span class="cards laid">{"".join(table)}</span>'


def table(say: Language, view: View) -> str:
    """The table as one seat sees it, drawn from its view alone."""
    duel = view.duel
    assert duel
    roles = {duel.base: say("base"), duel.defender: say("defender")}
    lines = [
        _line(seat_name(say, seat), _seat_cards(say, duel, seat, view.seat), roles.get(seat, ""))
        for seat in range(view.settings.players)
    ]
    lines.append(_line(say("Centre"), row(say, [duel.centre], secret=not duel.showdown)))
    mode = f"<b>{mode_name(say, duel.mode)}.</b> " if duel.mode else ""
    eyes = say("As a spectator sees it.")
    if view.seat is not None:
        eyes = say("As seat {seat} sees it.", seat=view.seat)
    return f'<div class="felt">{"".join(lines)}<p class="result">{mode}{eyes}</p></div>'


def standing(say: Language, state: State) -> str:
    """The score, and who has won or who plays next."""
    points = say("Points by seat: {points}.", points=", ".join(map(str, state.scores)))
    if state.winners is None:
        return points + " " + say("Seat {seat} is the base.", seat=state.base)
    names = ", ".join(seat_name(say, seat) for seat in state.winners) or say("nobody")
    return points + " " + say("Game over. Won by: {names}.", names=names.lower())


def score_sheet(say: Language, states: list[State]) -> str:
    """One row for each duel."""
    head = [say("Base"), say("Result"), say("Streak"), say("Points by seat")]
    rows = [head + [say("Pot")] * (states[0].pot is not None)]
    for before, after in pairwise(states):
        if before.phase is p10.Phase.DEFEND and after.showdown:
            results = {before.base: say("wins"), None: say("ties")}
            result = results.get(after.showdown.winner, say("loses"))
            scores = [
                f"<b>{b}</b>" if a != b else str(b)
                for a, b in zip(before.scores, after.scores, strict=True)
            ]
            rows.append(
                [seat_name(say, before.base), result, str(after.streak), " · ".join(scores)]
            )
            rows[-1] += [str(after.pot)] * (after.pot is not None)
    cells = ["".join(f"<th>{cell}</th>" for cell in rows[0])]
    cells += ["".join(f"<td>{cell}</td>" for cell in one) for one in rows[1:]]
    sheet = "<table>" + "".join(f"<tr>{one}</tr>" for one in cells) + "</table>"
    return f'<div class="felt">{sheet}<p class="result">{standing(say, states[-1])}</p></div>'


def _refusal(say: Language, code: str) -> str:
    why = {
        "game_over": say("the game is over"),
        "wrong_phase": say("it is not the moment for that"),
        "wrong_seat": say("it is another player's turn"),
        "duplicate_card": say("one card appears twice"),
        "card_not_held": say("that card is not in the player's hand"),
        "bad_defender": say("the defender must be an opponent"),
        "bad_settings": say("the game cannot be set up that way"),
    }[code]
    return f'<p class="refused">{say("Not allowed: {why}.", why=why)}</p>'


def example(say: Language, example: Entry, house_rules: dict[str, str]) -> str:
    """The picture of an example of the specification."""
    if "compare" in example:
        return comparison(say, *played.sides(example), p10.wire.read_house_rules(house_rules))
    states, refused = played.play(example, house_rules)
    if refused:
        return _refusal(say, refused)
    if "score" in example:
        return score_sheet(say, states)
    seat = from_toml(example["play"].get("seat"))
    view = p10.view(states[-1], seat if isinstance(seat, int) else None)
    if view.duel is None:
        return f'<div class="felt"><p class="result">{standing(say, states[-1])}</p></div>'
    if view.duel.showdown is None or "duel.exposed" in example["expect"]:
        return table(say, view)
    return f'{showdown(say, view)}<p class="after">{standing(say, states[-1])}</p>'
