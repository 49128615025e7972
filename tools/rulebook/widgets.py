"""The stepper and "Who wins?". ``docs/_static/widgets.js`` makes them move."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Final

from poker10_ref import HOUSE_RULES, Mode, Rank, view, wire
from poker10_ref import _specification as specification
from tools.rulebook import figures, lessons, scripts
from tools.rulebook.citations import ref
from tools.rulebook.language import Language

_OPENING: Final = {"first": "A97Q", "second": "JJ5Q"}
_JUDGING: Final = [
    name for name in HOUSE_RULES if specification.house_rules()[name]["rule"].startswith("rank.")
]
"""The house rules that bear on which combination is better."""
_SCRIPT: Final = '<script src="_static/widgets.js" defer></script>'


def _radios(name: str, legend: str, choices: Iterable[tuple[object, str]], kind: str) -> str:
    buttons = [
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" * (not at)}>'
        f"<span>{label}</span></label>"
        for at, (value, label) in enumerate(choices)
    ]
    return f'<fieldset class="{kind}"><legend>{legend}</legend>{"".join(buttons)}</fieldset>'


def _each_value(name: str, texts: dict[str, str]) -> list[tuple[str, str]]:
    """A house rule's values with their texts, the standard one first. None may be missing."""
    return [(value, texts[value]) for value in HOUSE_RULES[name]]


def stepper(say: Language) -> Iterator[str]:
    """Each step of the duel of "Learn", from each seat. Without a script, the base's are listed."""
    states = lessons.duel("learn").values()
    seats: dict[int | None, str] = {seat: say.words.seat(seat) for seat in range(3)}
    seats[None] = say("term.spectator")
    frames = ""
    for seat, state in product(seats, states):
        seen = view(state, seat)
        told = f"<b>{state.step}/{len(states)}.</b> {' '.join(say.words.narrate(seen))}"
        tag = f'div data-seat="{seat}" data-step="{state.step}"{" hidden" * (seat != 0)}'
        frames += f"<{tag}>{figures.table(say, seen, told)}</div>"
    controls = _radios("seat", say("site.stepper.seen_by"), seats.items(), "tabs")
    controls += '<div class="steps">'
    for by, key in ((-1, "previous"), (1, "next")):
        controls += f'<button type="button" value="{by}">{say(f"site.theme.{key}")}</button>'
    yield (
        f'<div id="stepper" class="widget"><form hidden autocomplete="off">{controls}</div></form>'
        f'<div aria-live="polite">{frames}</div></div>{_SCRIPT}'
    )


def judge(say: Language) -> Iterator[str]:
    """A form for two combinations. The JavaScript port judges them."""
    modes = [(mode, say(f"mode.{mode}")) for mode in Mode]
    form = _radios("mode", say("site.judge.mode"), modes, "tabs")
    for side, opening in _OPENING.items():
        form += f'<fieldset class="hand" id="{side}"><legend>{say(f"site.judge.{side}")}</legend>'
        for place, chosen in enumerate(opening, 1):
            options = "".join(
                f'<option value="{rank}"{" selected" * (str(rank) == chosen)}>'
                + say.words.card(rank)
                for rank in reversed(Rank)
            )
            label = say("site.judge.card", place=place)
            form += f'<select name="{side}" aria-label="{label}">{options}</select>'
        form += "</fieldset>"
    form += '<p class="caution refused" aria-live="polite"></p><output aria-live="polite"></output>'
    form += f"<details><summary>{say('site.judge.house_rules')}</summary>"
    for name in _JUDGING:
        text = say.phrases("house_rule")[name]
        form += _radios(name, text["title"], _each_value(name, text["values"]), "choices")
    yield (
        f'<div id="judge" class="widget"><form hidden autocomplete="off">{form}</details></form>'
        f"<noscript><p>{say('site.judge.no_script')}</p></noscript></div>"
        f"{scripts.page(say, 'web/library.mjs', 'site')}{_SCRIPT}"
    )


def _when(tag: str, name: str, variants: dict[str, str]) -> str:
    """Text for each value of a house rule, of which the page shows the one in force."""
    return "".join(
        f'<{tag} data-when="{name}={value}"{" hidden" * (at > 0)}>{text}</{tag}>'
        for at, (value, text) in enumerate(_each_value(name, variants))
    )


def method(say: Language) -> Iterator[str]:
    """How to judge by hand, under the house rules chosen in the form."""
    if unknown := set(_JUDGING) - {"ten", "low_order"}:
        raise ValueError(f"the method of judging does not explain the house rules {unknown}")
    tens = say.phrases("house_rule.ten.values")
    steps = {
        "rank.count": f"{say('site.method.count')} {_when('span', 'ten', tens)}",
        "rank.cards": _when("span", "low_order", say.phrases("site.method.cards")),
        "rank.tie": say("site.method.tie"),
    }
    yield "\n".join(f"1. **{ref('rule', id)}.** {text}" for id, text in steps.items())
    orders = {
        ten: "".join(figures.order(say, mode, wire.read_house_rules({"ten": ten})) for mode in Mode)
        for ten in HOUSE_RULES["ten"]
    }
    yield _when("div", "ten", orders)
