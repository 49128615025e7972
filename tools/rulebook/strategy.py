"""The generated parts of the strategy page, and the figures of the rulings page."""

from collections.abc import Iterator
from typing import Final

from poker10_ref import HOUSE_RULES, Mode, Rank
from poker10_ref._solved.solution import RANKING_RULES
from poker10_ref._specification import house_rules
from tools import markdown
from tools.facts import GAMES, games, shares
from tools.rulebook import charts
from tools.rulebook.charts import Datum
from tools.rulebook.figures import best_first
from tools.rulebook.language import Language

_OTHER_READINGS: Final = {"card-order": ["sum"], "ranks-only": ["poker"]}
"""By ruling, the readings that are measured although no house rule offers them."""
_WORST_FIRST: Final = {mode: best_first(mode)[::-1] for mode in Mode}
_FEWEST: Final = 400
"""A share of fewer cases is not charted: its standard error could pass 2.5 points."""


def _percent(say: Language, name: str, places: int = 0) -> str:
    return say.percent(shares()[name].value, places)


def rules_of_thumb(say: Language) -> Iterator[str]:
    """What the regular bot plays."""
    yield "\n".join(f"- {line}" for line in say.phrases("strategy.thumb").values())


def summary(say: Language) -> Iterator[str]:
    """What the rules of thumb are worth."""
    figures = {bot: _percent(say, f"match/3/{bot}/expert", 1) for bot in ("regular", "expert")}
    yield say("strategy.summary", novice=_percent(say, "match/3/novice/expert"), **figures)


def announce(say: Language) -> Iterator[str]:
    """How often low is announced, by the cards in hand."""
    data = [
        Datum(say("strategy.announce.cards", n=count), share, say.percent(share), share > 0.5)
        for count in range(5)
        for share in [shares()[f"low/{count}"].value]
    ]
    chart = charts.bars(say("strategy.announce.title"), data, top=1, margin=72)
    yield charts.figure(say("strategy.announce.caption"), chart)
    yield say("strategy.announce.overall", low=_percent(say, "low"))


def expose(say: Language) -> Iterator[str]:
    """Which of its four cards a hand shows."""

    def chart(hand: str) -> str:
        values = [shares()[f"expose/{hand}/{worse}"].value for worse in range(4)]
        data = [
            Datum(
                say(f"strategy.expose.card.{worse}"),
                value,
                say.percent(value),
                value == max(values),
            )
            for worse, value in enumerate(values)
        ]
        return charts.bars(say(f"strategy.expose.{hand}"), data, top=1, margin=148)

    yield charts.figure(say("strategy.expose.caption"), chart("other"), chart("poor"))
    figures = {name: _percent(say, f"exploit/{name}") for name in ("honest", "regular")}
    yield say("strategy.expose.bluff", expert=_percent(say, "3/wins"), **figures)


def by_card(say: Language, choice: str) -> Iterator[str]:
    """How often a ``challenge`` falls on each exposed rank, or the ``centre`` replaces it."""

    def datum(mode: Mode, rank: Rank) -> Datum:
        share, name = shares()[f"{choice}/{mode}/{rank}"], say(f"rank.{rank}.name")
        if share.trials < _FEWEST:
            return Datum(say.words.card(rank), 0, "–", spoken=f"{name}, {say('strategy.rare')}")
        text, spoken = say.number(100 * share.value), f"{name}, {say.percent(share.value)}"
        return Datum(say.words.card(rank), share.value, text, spoken=spoken)

    yield charts.figure(
        say(f"strategy.{choice}"),
        *(
            charts.columns(say(f"strategy.in.{mode}"), [datum(mode, rank) for rank in ranks])
            for mode, ranks in _WORST_FIRST.items()
        ),
    )


def length(say: Language) -> Iterator[str]:
    """The mean number of duels in a game."""

    def chart(players: int) -> str:
        data = []
        for ending in ("10", "12", "15", "pot"):
            duels = games()[f"{players}/{ending}"].figures[0]
            label = say(f"strategy.length.{'pot' if ending == 'pot' else 'target'}", n=ending)
            data.append(Datum(label, duels, say.number(duels)))
        longest = max(each.figures[0] for each in games().values())
        return charts.bars(say("strategy.players", n=players), data, longest)

    yield say("strategy.length.usual", duels=round(games()["3/10"].figures[0]))
    yield charts.figure(say("strategy.length.caption"), chart(3), chart(4))


def first_base(say: Language) -> Iterator[str]:
    """Each seat's share of games to 10."""

    def chart(players: int) -> str:
        data = [
            Datum(say(f"strategy.first.seat.{seat}"), share, say.percent(share), not seat)
            for seat, share in enumerate(games()[f"{players}/10"].figures[1:])
        ]
        return charts.bars(say("strategy.players", n=players), data, top=0.4)

    yield charts.figure(say("strategy.first.caption"), chart(3), chart(4))
    longer = {name: say.percent(games()[f"3/{name}"].figures[1]) for name in ("15", "pot")}
    yield say("strategy.first.longer", target=longer["15"], pot=longer["pot"])


def method(say: Language) -> Iterator[str]:
    """Where every figure of good play comes from."""
    sampled = min(games()[name].sampled for name in GAMES if games()[name].sampled)
    duels, fewest = shares()["3/wins"].trials, _FEWEST
    yield say("strategy.method", duels=duels, games=sampled, fewest=fewest)


def ruling_effect(say: Language, ruling: str) -> Iterator[str]:
    """What a ruling weighs under good play: mostly, the duels that other readings would change."""
    if ruling == "first-base":
        first, *_, last = map(say.percent, games()["3/10"].figures[1:])
        effect = say("strategy.effect.first", first=first, last=last)
        yield f"{effect} {{ref}}`strategy-first-base`."
    elif ruling == "tie":
        yield say("strategy.effect.tie", n=int(round(1 / shares()["3/ties"].value, -1)))
    elif readings := dict(_readings(ruling)):
        rows = [
            [say(phrase), *(_effect(say, reading, mode) for mode in Mode)]
            for reading, phrase in readings.items()
        ]
        head = [say("strategy.effect.reading"), *(say(f"mode.{mode}") for mode in Mode)]
        yield f"{say('strategy.effect.intro')} ({{ref}}`{say('strategy.effect.link')} <method>`)."
        yield "{.other-reading}\n" + markdown.table(head, rows, figures=len(Mode))


def _readings(ruling: str) -> Iterator[tuple[str, str]]:
    """Each other reading of a ruling on the ranking, with the key of its phrase."""
    for name in RANKING_RULES:
        if house_rules()[name]["ruling"] == ruling:
            for value in HOUSE_RULES[name][1:]:
                yield f"{name}={value}", f"house_rule.{name}.names.{value}"
    for reading in _OTHER_READINGS.get(ruling, ()):
        yield reading, f"strategy.reading.{reading}"


def _effect(say: Language, reading: str, mode: Mode) -> str:
    share = shares()[f"reading/{reading}/{mode}"]
    return say.percent(share.value, 1) if share.hits else say("strategy.effect.none")


def effects_method(say: Language) -> Iterator[str]:
    """What the rulings' figures add to the strategy page's method."""
    yield say("strategy.effect.method")
    yield "{ref}`strategy-method`"
