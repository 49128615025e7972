"""The vectors are current, fit their schema, and agree with a model that is not the engine."""

import hashlib
import json
import re
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise

import pytest

from poker10_ref import _specification as specification
from poker10_ref.conformance import cases
from poker10_ref.conformance.cases.generated.long import LONGEST
from tests import model
from tests.conformance.kit import every_case
from tests.schemas import validator
from tools.vectors import spec_files

pytestmark = pytest.mark.slow
CASES = every_case()
RELEASED = {
    "duels": (143, "d22a11fa685bd54a"),
    "examples": (53, "bf17e674a333ad5f"),
    "ranking": (4480, "646e277adeba6c0c"),
    "refusals": (52, "41f66a1acab066ac"),
    "scoring": (89, "14548de654c8d2bb"),
}
"""How many cases each file had in release 1.0.0, and a digest of all that they say."""
ADDED = [f"game/example/ruling/{id}" for id in ("clockwise", "one-ending", "equal-stakes")]


def test_they_are_what_the_generator_writes():
    written, folder = spec_files(), specification.FOLDER
    paths = (
        path for part in ("vectors", "records", "schemas") for path in folder.glob(f"{part}/**/*.*")
    )
    assert {path.relative_to(folder).as_posix() for path in paths} <= written.keys()
    stale = [name for name in written if (folder / name).read_bytes() != written[name]]
    assert not stale, "run make vectors"


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_case_keeps_its_id_and_its_meaning(name):
    stored = map(json.loads, (cases.VECTORS / f"{name}.jsonl").read_bytes().splitlines())
    old = sorted((case for case in stored if case["id"] not in ADDED), key=lambda case: case["id"])
    digest = hashlib.sha256(json.dumps(old, sort_keys=True).encode()).hexdigest()[:16]
    assert (len(old), digest) == RELEASED[name]


def test_each_shape_of_step_fits_the_schema():
    """The validator is slow, so of the steps that differ only in cards and numbers it sees one."""
    shapes = {}
    for case in CASES:
        for step in case.steps[:2000]:
            text = re.sub(r'"[2-9TJQKA][cdhs]"|\d+', "", json.dumps(step))
            shapes.setdefault(re.sub(r'"settings": .*?}}', "", text), replace(case, steps=[step]))
    for line in cases.dump(shapes.values()).splitlines():
        validator("case").validate(json.loads(line))


def test_every_integer_fits_in_32_signed_bits():
    numbers = set(re.findall(rb"-?\d{9,}", cases.dump(CASES)))
    assert min(map(int, numbers)) == -(2**31) and max(map(int, numbers)) == 2**31 - 1


def test_the_long_cases_come_last_and_cross_the_edges():
    assert sorted(CASES, key=lambda case: case.is_long) == CASES
    ends = [case.steps[-1]["ok"] for case in CASES if case.id.startswith("game/long/count")]
    assert max(end["step"] for end in ends) > 65_535 and max(end["streak"] for end in ends) > 255
    assert any(len(end["winners"]) > 1 and max(end["scores"]) > 255 for end in ends)


def test_every_table_is_played_to_its_end_and_each_ending_has_shared_wins():
    ends = [case.steps[-1]["ok"] for case in CASES if "/table/" in case.id]
    tables = {json.dumps(end["settings"]) for end in ends if end["phase"] == "over"}
    assert len(tables) == (16 * 3 + 16 * 2) * (3 + 4)
    shared = [end["settings"] for end in ends if len(end["winners"]) == 2]
    assert len({(s["ending"]["type"], *s["house_rules"].values()) for s in shared}) == 16 * 5


def test_ids_are_unique_and_need_no_quoting():
    assert len({case.id for case in CASES}) == len(CASES)
    assert all(re.fullmatch(r"[\w=+.,/-]+", case.id, re.ASCII) for case in CASES)


def test_the_longest_game_ends_as_the_naive_model_says():
    """The model works everything out again at each step, so it is given this game's outcomes."""
    (case,) = (case for case in CASES if case.id == LONGEST)
    outcomes = ["win", *["tie"] * 260, "win", *["loss"] * 260, *["win"] * 7672]
    last = case.steps[-1]["ok"]
    assert last.items() >= model.standing(last["settings"], outcomes).items()
    assert (last["step"], last["duel"]["number"]) == (8 * len(outcomes) + 1, len(outcomes))


def test_every_other_expectation_is_the_naive_models():
    for case in (case for case in CASES if case.id != LONGEST):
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
