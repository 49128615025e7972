"""The players' figures, in HTML: the library's pictures and words, laid out for a page."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Final

import poker10_ref as p10
from poker10_ref import Card, HouseRules, Mode, Rank, State, Suit, View, pictures
from poker10_ref._specification import Entry
from poker10_ref.text._narration import _best_first
from tools.examples import sides, walk
from tools.rulebook.language import Language

_WEIGHTS: Final = {1: "counted", 0: "uncounted", -1: "against"}
"""The style and the phrase of a card that has this weight."""


def best_first(mode: Mode) -> list[Rank]:
    """The 13 ranks, as the engine orders them."""
    return [card.rank for card in _best_first(mode, (Card(rank, Suit.SPADES) for rank in Rank))]


def _weight(mode: Mode, rank: Rank, house_rules: HouseRules) -> int:
    """Whether a card adds to the count (1), takes from it (-1), or neither."""
    count = p10.compare(mode, [rank] * 4, [rank] * 4, house_rules).counts[0]
    return (count > 0) - (count < 0)


def _row(say: Language, cards: Iterable[Card | Rank], bars: Mapping[int, str] = {}) -> str:
    """Cards side by side. ``bars`` gives the style of the bar under some places."""
    drawn = (
        f'<span data-bar="{bars.get(at, "")}" data-card="{say.words.card(card)}">'
        f"{pictures.card(card, say.words)}</span>"
        for at, card in enumerate(cards)
    )
    return f'<span class="cards">{"".join(drawn)}</span>'


def order(say: Language, mode: Mode, house_rules: HouseRules) -> str:
    """The ranks, best first, parted by what they add to the count."""
    parts = ""
    for weight, group in groupby(best_first(mode), lambda rank: _weight(mode, rank, house_rules)):
        ranks, kind = list(group), _WEIGHTS[weight]
        label = say(f"site.order.{kind}") if len(ranks) > 1 else weight  # One card is too narrow.
        parts += (
            f'<span class="{kind}" style="flex:{len(ranks)}">{_row(say, ranks)}'
            f"<small>{label}</small></span>"
        )
    title = say("site.order.title", mode=f"<b>{say(f'mode.{mode}')}</b>")
    return f'<div class="order"><p>{title}</p><div>{parts}</div></div>'


def hand(say: Language, view: View) -> str:
    """A seat's four cards, best first in the mode announced."""
    assert view.seat is not None and view.duel and view.duel.hand and view.duel.mode
    cards = _row(say, _best_first(view.duel.mode, view.duel.hand))
    who = f'<span class="who">{say.words.seat(view.seat)}</span>'
    return f'<div class="felt"><div class="line">{who}{cards}</div></div>'


def comparison(
    say: Language,
    mode: Mode,
    first: Sequence[Card],
    second: Sequence[Card],
    house_rules: HouseRules,
    told: tuple[str, str, str] | None = None,
) -> str:
    """Two combinations in the order in which they are compared, with what decides marked.

    ``told`` has the two players' names and the verdict, when the cards come from a duel.
    """
    verdict, ranks = p10.compare(mode, first, second, house_rules), best_first(mode)
    best_and_worst, middling = [ranks[0], ranks[2]] * 2, [ranks[1]] * 4
    backwards = p10.compare(mode, best_and_worst, middling, house_rules).winner == "second"
    rows = [_best_first(mode, cards)[:: -1 if backwards else 1] for cards in (first, second)]
    differ = [at for at in range(4) if rows[0][at].rank != rows[1][at].rank]
    *names, why = told or (
        say("site.judge.first"),
        say("site.judge.second"),
        say.words.verdict(mode, first, second, house_rules),
    )
    lines = ""
    for name, cards, side in zip(names, rows, ("first", "second"), strict=True):
        if verdict.decided_by == "count":
            weights = (_weight(mode, card.rank, house_rules) for card in cards)
            bars = {at: _WEIGHTS[weight] for at, weight in enumerate(weights)}
        else:
            bars = dict.fromkeys(differ[:1], "differs")
        won = verdict.winner == side
        who = f'<span class="who">{name} <small>{say("picture.winner") * won}</small></span>'
        lines += f'<div class="line{" won" * won}">{who}{_row(say, cards, bars)}</div>'
    return _felt(lines, f"<b>{say(f'mode.{mode}')}.</b> {why}")


def _felt(inside: str, caption: str) -> str:
    return f'<div class="felt">{inside}<p class="result">{caption}</p></div>'


def showdown(say: Language, view: View, points: bool = False) -> str:
    """The two combinations of a finished duel, the verdict and, if asked, the points."""
    duel = view.duel
    assert duel and duel.showdown and duel.mode and duel.defender is not None
    _choice, _cards, verdict, *scored = say.words.narrate(view)
    names = say.words.seat(duel.base), say.words.seat(duel.defender)
    cards = duel.showdown.base_cards, duel.showdown.defender_cards
    told = " ".join([verdict, *scored] if points else [verdict])
    return comparison(say, duel.mode, *cards, view.settings.house_rules, (*names, told))


def table(say: Language, view: View, caption: str = "") -> str:
    """The table as one seat sees it."""
    if not caption and view.seat is None:
        caption = say("picture.seen_by_spectator")
    elif not caption and view.seat is not None:
        caption = say("picture.seen_by", name=say.words.seat(view.seat))
    picture = pictures.table(view, say.words)
    return f'<figure class="table">{picture}<figcaption>{caption}</figcaption></figure>'


def _standing(say: Language, state: State) -> str:
    """Who has won, or who leads the next duel."""
    if state.winners is None:
        return say("site.is_base", name=say.words.seat(state.base))
    return " ".join(say.words.ending(p10.view(state, None)))


def score_sheet(say: Language, states: Sequence[State]) -> str:
    """One row for each duel."""
    names = [say.words.seat(seat) for seat in range(states[0].settings.players)]
    head = [say("term.base"), say("term.streak"), *names]
    head += [say("term.pot")] * (states[0].pot is not None)
    rows = ["".join(f'<th scope="col">{cell}</th>' for cell in head)]
    for before, after in pairwise(states):
        duel = p10.view(after, None).duel
        if before.phase is p10.Phase.DEFEND and duel and duel.showdown:
            outcome = {before.base: "win", None: "tie"}.get(duel.showdown.winner, "loss")
            cells: list[object] = [say(f"site.outcome.{outcome}", name=names[before.base])]
            cells.append(after.streak)
            for old, new in zip(before.scores, after.scores, strict=True):
                cells.append(new if new == old else f"<b>{new}</b>")
            cells += [after.pot] * (after.pot is not None)
            rows.append("".join(f"<td>{cell}</td>" for cell in cells))
    sheet = "".join(f"<tr>{row}</tr>" for row in rows)
    return _felt(f"<table>{sheet}</table>", _standing(say, states[-1]))


def result(say: Language, example: Entry) -> str:
    """How an example ends under the standard rules."""
    if "compare" in example:
        return say.words.verdict(*sides(example))
    return " ".join(say.words.position(p10.view(walk(example).states[-1], None)))


def example(say: Language, example: Entry, house_rules: dict[str, str]) -> str:
    """The figure of an example of the specification."""
    if "compare" in example:
        return comparison(say, *sides(example), p10.wire.read_house_rules(house_rules))
    played = walk(example, house_rules)
    if played.refusal:
        return f'<p class="refused">{say.words.refusal(played.refusal)}</p>'
    if "score" in example:
        return score_sheet(say, played.states)
    view = p10.view(played.states[-1], played.seat)
    if view.duel is None:
        told = *say.words.describe(view.settings), _standing(say, played.states[-1])
        return _felt("", " ".join(told))
    if view.duel.showdown is None or "duel.exposed" in example["expect"]:
        return table(say, view)
    return showdown(say, view, points="base" in example["expect"])
