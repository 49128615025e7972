"""The vectors are current, fit their schema, and agree with a model that is not the engine."""

import json
import re
from itertools import combinations_with_replacement, pairwise

import pytest

from poker10_ref.conformance import cases
from tests import model
from tests.schemas import validator
from tools.vectors import vector_files

pytestmark = pytest.mark.slow
CASES = cases.shipped()


def test_they_are_what_the_generator_writes():
    on_disk = {path.name: path.read_bytes() for path in cases.VECTORS.iterdir()}
    generated = vector_files()
    stale = [name for name in on_disk | generated if on_disk.get(name) != generated.get(name)]
    assert not stale, "run make vectors"


@pytest.mark.parametrize("name", sorted(path.name for path in cases.VECTORS.iterdir()))
def test_they_fit_the_schema(name):
    for line in (cases.VECTORS / name).read_bytes().splitlines():
        validator("case").validate(json.loads(line))


def test_ids_are_unique_and_need_no_quoting():
    assert len({case.id for case in CASES}) == len(CASES)
    assert all(re.fullmatch(r"[\w=+.,/-]+", case.id, re.ASCII) for case in CASES)


def test_every_expectation_is_the_naive_models():
    for case in CASES:
        game = None  # No case may lean on the one before.
        for step in case.steps:
            send, refused, ok = step["send"], None, {}
            if send["op"] == "compare":
                sides = send["first"], send["second"]
                ok = {"winner": model.judge(send["mode"], *sides, send["house_rules"])[0]}
            elif send["op"] == "view":
                ok = game.view(send["seat"])
            elif send["op"] == "act":
                refused = game.act(send["action"])
            elif model.settings_are_legal(send["settings"]):
                game = model.Game(send["settings"])
            else:
                refused = "bad_settings"
            if refused:
                assert step["refused"][0] == refused, case.id
            else:
                assert model.canonical(step["ok"]) == model.canonical(ok), case.id


def test_each_case_names_the_house_rules_that_it_sends():
    for case in CASES:
        sent = set()
        for step in case.steps:
            sent |= step["send"].get("settings", step["send"]).get("house_rules", {}).items()
        assert sent - model.STANDARD.items() == case.needs.items(), case.id


@pytest.mark.parametrize("mode", ["high", "low"])
def test_each_multiset_meets_its_neighbour_both_ways_round(mode):
    def worth(hand):
        order = model.in_comparison_order(mode, hand, model.STANDARD)
        return model.count(mode, hand, model.STANDARD), order

    hands = sorted(combinations_with_replacement(sorted("23456789TJQKA"), 4), key=worth)
    asked = {
        tuple(tuple(sorted(card[0] for card in step["send"][side])) for side in ("first", "second"))
        for case in CASES
        if case.suite == "ranking" and not case.needs
        for step in case.steps
        if step["send"]["mode"] == mode
    }
    assert len(hands) == 1820
    assert all({(a, b), (b, a)} <= asked for a, b in pairwise(hands))


@pytest.mark.parametrize("players", [3, 4])
def test_every_action_is_refused_in_every_wrong_phase(players):
    kinds, tried = ["deal", "declare", "expose", "challenge", "lay", "defend"], set()
    for case in CASES:
        if case.id.startswith("game/refuse"):
            for step in case.steps:
                send = step["send"]
                if send["op"] == "new" and "ok" in step:
                    game = model.Game(send["settings"])
                elif send["op"] == "act" and game.act(send["action"]):
                    tried.add((len(game.seats), game.turn()[0], send["action"]["type"]))
    assert {(players, phase, kind) for phase in [*kinds, "over"] for kind in kinds} <= tried
