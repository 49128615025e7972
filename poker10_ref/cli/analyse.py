"""``poker10 analyse``."""

import argparse
import json
import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

from poker10_ref import Settings, Target, scoring, wire
from poker10_ref.cli import options
from poker10_ref.cli.failure import Failure
from poker10_ref.cli.usage import Parser

if TYPE_CHECKING:
    from poker10_ref.analysis import Estimate, Report


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    options.add_settings(parser, open_game=False)
    add(
        "--duels",
        type=options.at_least(1),
        default=1_000_000,
        metavar="N",
        help="how many duels to simulate (default: 1000000)",
    )
    add(
        "--seed",
        type=options.at_least(0),
        default=0,
        metavar="N",
        help="another sample (default: 0)",
    )
    add("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> int:
    settings = options.settings(arguments)
    if not all(map(find_spec, ("numpy", "tqdm"))):
        raise Failure(
            "analyse needs the analysis extra, poker10-ref[analysis]: "
            "run pip install '.[analysis]' in its folder, or pip install numpy tqdm"
        )
    # The matrices are small: more threads only wait on each other, at length on a busy machine.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    from poker10_ref.analysis import analyse

    report = analyse(settings, duels=arguments.duels, seed=arguments.seed, progress=True)
    print((_json if arguments.json else _text)(arguments, settings, report))
    return 0


def _json(arguments: argparse.Namespace, settings: Settings, report: "Report") -> str:
    def figures(part: str) -> dict[str, object]:
        names = "base_wins", "ties", "low", "game_length"
        single = {name: getattr(getattr(report, name), part) for name in names}
        return single | {"seat_wins": [getattr(seat, part) for seat in report.seat_wins]}

    method = {"duels": arguments.duels, "seed": arguments.seed, "games": report.games}
    request = {"settings": wire.encode(settings), "solved": report.solved, **method}
    return json.dumps({**request, **figures("value"), "errors": figures("error")}, indent=2)


def _text(arguments: argparse.Namespace, settings: Settings, report: "Report") -> str:
    ending, length = settings.ending, report.game_length
    coins = scoring.start(settings).pot
    game = f"to {ending.points}" if isinstance(ending, Target) else f"for a pot of {coins} coins"
    rules = [f"{name}={value}" for name, value in options.house_rules_given(arguments).items()]
    strategy = "solved for this table" if report.solved else "the expert's"
    games = f"{report.games:,} sampled" if report.games else "the exact chain of standings"
    seats = "the first base", "the second seat", "the third seat", "the fourth seat"
    rows = [
        ("Duels won by the base", *_percent(report.base_wins)),
        ("Duels tied", *_percent(report.ties)),
        ("Duels declared low", *_percent(report.low)),
        ("Duels in a game", f"{length.value:,.2f} ", f"{length.error:,.2f}"),
        *(
            (f"Games won by {s}", *_percent(w))
            for s, w in zip(seats, report.seat_wins, strict=False)
        ),
    ]
    return "\n".join(
        [
            ", ".join([f"Good play for {settings.players} players", f"games {game}", *rules]),
            "",
            *(f"{label:<29}{value:>10} +/- {error}" for label, value, error in rows),
            "",
            f"Strategy: {strategy}. It plays each duel for itself, and ignores the score.",
            f"Duels: {arguments.duels:,} real deals, seed {arguments.seed}. Games: {games}.",
            "After +/- comes one standard error. A shared win is split.",
        ]
    )


def _percent(share: "Estimate") -> tuple[str, str]:
    return f"{share.value:.2%}", f"{100 * share.error:.3f}"
