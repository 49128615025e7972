"""The generated parts of the research guide."""

from collections.abc import Iterator

from docs.examples.monte_carlo import wilson
from tools import markdown
from tools.facts import BOTS, OTHER_RANKINGS, shares
from tools.rulebook.language import Language


def matches(say: Language, players: str) -> Iterator[str]:
    """The share of duels that each bot wins as base against each, with its 95% interval."""

    def cell(base: str, others: str) -> str:
        share = shares()[f"match/{players}/{base}/{others}"]
        low, high = (say.number(100 * end, 1) for end in wilson(*share))
        return f"**{say.number(100 * share.value, 1)}**<br><small>{low}–{high}</small>"

    names = {
        bot: "Monte Carlo" if bot == "monte-carlo" else f"`{bot}`"
        for bot in BOTS
        if f"match/{players}/{bot}/{bot}" in shares()
    }
    rows = [[name, *(cell(base, others) for others in names)] for base, name in names.items()]
    yield markdown.table([f"{players} players", *names.values()], rows, figures=len(names))


def house_matches(say: Language) -> Iterator[str]:
    """By how many points the expert leads ``regular`` under each other ranking."""

    def lead(table: str) -> str:
        expert, regular = (shares()[f"house/{table}/{bot}"].value for bot in ("expert", "regular"))
        return f"{100 * (expert - regular):+z.1f}"

    rows = [
        [f"`{rules.ten}`", f"`{rules.low_order}`", lead(f"3/{name}"), lead(f"4/{name}")]
        for name, rules in OTHER_RANKINGS.items()
    ]
    yield markdown.table(["`ten`", "`low_order`", "3 players", "4 players"], rows, figures=2)


def cost(say: Language) -> Iterator[str]:
    """What the rules of thumb lose, and the size of the samples."""

    def behind(players: int, base: str, others: str) -> str:
        ours, best = (
            shares()[f"match/{players}/{pair}"] for pair in (f"{base}/{others}", "expert/expert")
        )
        return say.number(100 * abs(ours.value - best.value), 1)

    bulk, searched = (shares()[f"match/3/{bot}/expert"].trials for bot in ("expert", "monte-carlo"))
    yield (
        f"A cell is {bulk:,} duels of the bulk simulation, on the same deals, or {searched:,} "
        "through the engine where Monte Carlo plays. Against experts, `regular` gives up "
        f"{behind(3, 'regular', 'expert')} points as base, and "
        f"{behind(3, 'expert', 'regular')} as both opponents; with four players, "
        f"{behind(4, 'regular', 'expert')} and {behind(4, 'expert', 'regular')}."
    )
