"""The two interactive figures. Their scripts only show and look up what the engine made here."""

import json
from collections.abc import Iterable
from itertools import combinations_with_replacement, product
from typing import Final

from poker10_ref.ranking import is_counted, scale_for, total

from poker10_ref import HouseRules, Mode, Rank, State, view, wire
from poker10_ref._values.options import HOUSE_RULE_VALUES
from tools.rulebook import pictures, played
from tools.rulebook.cards import letter, the_rank
from tools.rulebook.language import Language

_OPENING: Final = {"first": (14, 9, 7, 12), "second": (11, 11, 5, 12)}


def sample_states() -> list[State]:
    """The specification's sample duel: the first state, then one for each action."""
    return played.play({"play": {"after": 7}}, {}).states


def _radios(name: str, legend: str, choices: Iterable[tuple[object, str]]) -> str:
    buttons = [
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" * (not at)}>'
        f"<span>{label}</span></label>"
        for at, (value, label) in enumerate(choices)
    ]
    return f'<fieldset class="choices"><legend>{legend}</legend>{"".join(buttons)}</fieldset>'


def stepper(say: Language) -> str:
    """Each step of the sample duel, from each seat. Without a script, the base's are listed."""
    captions = [
        say("Everyone is dealt four cards. Only the base looks at the centre."),
        say("The base announces high."),
        say("Seat 1 exposes a card."),
        say("Seat 2 exposes a card."),
        say("The base challenges seat 1, who becomes the defender."),
        say("The base lays three cards, only one of them face up."),
        say("The defender takes the centre, and both combinations are shown."),
    ]
    seats, frames = [0, 1, 2, None], []
    for seat, state in product(seats, sample_states()[1:]):
        seen = view(state, seat)
        inside = f"<p><b>{state.step}/{len(captions)}.</b> {captions[state.step - 1]}</p>"
        inside += pictures.table(say, seen)
        if state.showdown:
            inside += f"{pictures.showdown(say, seen)}<p>{pictures.standing(say, state)}</p>"
        tag = f'div data-seat="{seat}" data-step="{state.step}"{" hidden" * (seat != 0)}'
        frames.append(f"<{tag}>{inside}</div>")
    controls = _radios("seat", say("Seen by"), [(s, pictures.seat_name(say, s)) for s in seats])
    controls += f'<button type="button" value="-1">{say("Previous")}</button> '
    controls += f'<button type="button" value="1">{say("Next")}</button>'
    return (
        f'<div id="stepper" class="widget"><form hidden>{controls}</form>'
        f'<div aria-live="polite">{"".join(frames)}</div></div>'
    )


def _ladder(mode: Mode, house_rules: HouseRules) -> str:
    """All 1,820 combinations, best first: each as its count, then its ranks in compared order."""
    counted, weights = scale_for(mode, house_rules)
    hands = combinations_with_replacement(sorted(Rank, key=lambda rank: -abs(weights[rank])), 4)
    ranked = sorted(((total(counted, h), total(weights, h), h) for h in hands), reverse=True)
    return " ".join(f"{count}{''.join(map(str, hand))}" for count, _, hand in ranked)


def _judge_data(say: Language) -> str:
    ladders: dict[str, int] = {}
    ways = {}
    for mode, ten, order in product(Mode, HOUSE_RULE_VALUES["ten"], HOUSE_RULE_VALUES["low_order"]):
        house_rules = wire.read_house_rules({"ten": ten, "low_order": order})
        ways[f"{mode} {ten} {order}"] = {
            "ladder": ladders.setdefault(_ladder(mode, house_rules), len(ladders)),
            "side": mode + " with tens" * is_counted(mode, 10, house_rules.ten),
        }
    names = {str(rank): the_rank(say, rank) for rank in Rank}
    phrases = pictures.verdict_phrases(say)
    return json.dumps({"ladders": [*ladders], "ways": ways, "names": names, "phrases": phrases})


def judge(say: Language) -> str:
    """A form for two combinations, and the engine's order of all combinations."""
    form = _radios(
        "mode", say("The base announced"), [(m, pictures.mode_name(say, m)) for m in Mode]
    )
    for side, legend in (
        ("first", say("First combination")),
        ("second", say("Second combination")),
    ):
        form += f'<fieldset class="hand" id="{side}"><legend>{legend}</legend>'
        for place, chosen in enumerate(_OPENING[side], 1):
            options = "".join(
                f'<option value="{rank!s}"{" selected" * (rank == chosen)}>{letter(say, rank)}'
                for rank in reversed(Rank)
            )
            label = say("Card {place}", place=place)
            form += f'<select name="{side}" aria-label="{label}">{options}</select>'
        form += "</fieldset>"
    form += f'<output aria-live="polite"></output><details><summary>{say("House rules")}</summary>'
    for name in ("ten", "low_order"):
        text = say.spec("house_rule")[name]
        form += _radios(name, text["title"], text["values"].items())
    fallback = say("This tool needs JavaScript. The method below works without it.")
    return (
        f'<div id="judge" class="widget"><form hidden>{form}</details></form>'
        f"<noscript><p>{fallback}</p></noscript>"
        f'<script type="application/json">{_judge_data(say)}</script></div>'
    )
