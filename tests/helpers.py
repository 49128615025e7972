"""What many tests need."""

import os
import random
import shutil
import subprocess
import sys

import pytest

from poker10_ref import Card, Phase, Settings, apply, legal_actions, new_game, random_deal, wire
from poker10_ref import _specification as specification
from poker10_ref.record import Record
from tools.examples import duel_ending_in
from tools.layout import ROOT

GOLDEN = ROOT / "tests" / "golden"
POKER10 = [sys.executable, "-m", "poker10_ref"]
SAMPLE_JSON = specification.document("rules")["sample_duel"]
SAMPLE = [wire.decode_action(action) for action in SAMPLE_JSON]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or permissions")


def cards(names):
    return [Card.parse(name) for name in names.split()]


def play(actions, state=None):
    state = state or new_game(Settings())
    for action in actions:
        state = apply(state, action)
    return state


def after_outcomes(outcomes, settings):
    state = new_game(settings)
    for outcome in outcomes:
        duel = duel_ending_in(outcome, state.base, settings.players)
        state = play(map(wire.decode_action, duel), state)
    return state


def random_game(settings, seed, steps=10_000):
    rng, state, actions = random.Random(seed), new_game(settings), []
    while state.phase is not Phase.OVER and len(actions) < steps:
        legal = legal_actions(state)
        actions.append(rng.choice(legal) if legal else random_deal(state, rng))
        state = apply(state, actions[-1])
    return Record(settings, actions)


def environment(**more):
    return os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | more


def poker10(*words, input="", cwd=None, env=None, **options):
    """Run the command as a user would. No run may end in a traceback."""
    result = subprocess.run(
        [*POKER10, *map(str, words)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        cwd=cwd,
        env=environment(**(env or {})),
        timeout=300,
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def program(*names):
    """A program on PATH. Without it, the test is skipped; in CI, it fails."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found
