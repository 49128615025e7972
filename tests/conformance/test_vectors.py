"""The vectors are current, fit their schema, and agree with a model that is not the engine."""

import hashlib
import json
import math
import re
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise
from pathlib import Path

import pytest

from poker10_ref import HOUSE_RULES
from poker10_ref import _specification as specification
from poker10_ref.conformance import cases
from poker10_ref.conformance.adapter import Adapter
from poker10_ref.conformance.cases.generated.long import LONGEST
from tests import model
from tests.conformance.kit import every_case
from tests.schemas import validator
from tools.vectors import spec_files

pytestmark = pytest.mark.slow
CASES = every_case()
GAMES = [case for case in CASES if case.suite != "records"]
COMBINATIONS = math.prod(map(len, HOUSE_RULES.values()))


def test_they_are_what_the_generator_writes():
    written, folder = spec_files(), specification.FOLDER
    paths = (
        path for part in ("vectors", "records", "schemas") for path in folder.glob(f"{part}/**/*.*")
    )
    assert {path.relative_to(folder).as_posix() for path in paths} <= written.keys()
    stale = [name for name in written if (folder / name).read_bytes() != written[name]]
    assert not stale, "run make vectors"


def test_a_released_case_keeps_its_id_and_its_meaning():
    """``released.txt`` has a digest of each: of its steps, or of the reply to its last ``load``."""

    def digest(case):
        steps = [*case.steps]
        if case.suite == "records":
            steps = [s.get("refused", ["ok"])[0] for s in steps if s["send"]["op"] == "load"][-1:]
        text = json.dumps([case.needs, steps], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:6]

    lines = Path(__file__).with_name("released.txt").read_text().splitlines()
    now = {case.id: digest(case) for case in CASES}
    assert [id for id, then in map(str.split, lines) if now.get(id) != then] == []


@pytest.mark.parametrize(
    ("name", "value"), [(name, v) for name, values in HOUSE_RULES.items() for v in values[1:]]
)
def test_an_engine_that_plays_the_standard_rule_instead_fails(name, value):
    def fails(case):
        adapter, standard = Adapter(), f'"{name}": "{HOUSE_RULES[name][0]}"'
        for step in json.loads(json.dumps([*case.steps]).replace(f'"{name}": "{value}"', standard)):
            if adapter.answer(step["send"]).get("ok") != step.get("ok"):
                return True
        return False

    ranks = specification.house_rules()[name]["rule"].startswith("rank.")
    for part in ("game/table/", "records/house-rule/", *["ranking/reading/"] * ranks):
        assert any(fails(c) for c in CASES if c.id.startswith(part) and c.needs == {name: value})


def test_every_seat_is_asked_in_mid_duel_past_each_edge():
    (case,) = (case for case in CASES if case.id == LONGEST)
    views = [step["ok"] for step in case.steps if step.get("ok", {}).get("phase") == "defend"]
    for edge in (2**7, 2**8):
        for count in (
            lambda v: v["duel"]["number"],
            lambda v: v["streak"],
            lambda v: max(v["scores"]),
        ):
            assert len({view["seat"] for view in views if count(view) == edge}) == 5
    for edge in (2**7, 2**8, 2**15, 2**16):
        assert len({view["seat"] for view in views if edge <= view["step"] < edge + 16}) == 5


def test_each_shape_of_step_fits_the_schema():
    """The validator is slow, so of the steps that differ only in cards and numbers it sees one."""
    shapes = {}
    for case in CASES:
        for step in case.steps[:2000]:
            step = step | {"send": {"op": "load", "text": ""}} if "text" in step["send"] else step
            text = re.sub(r'"[2-9TJQKA][cdhs]"|\d+', "", json.dumps(step))
            shapes.setdefault(re.sub(r'"settings": .*?}}', "", text), replace(case, steps=[step]))
    for line in cases.dump(shapes.values()).splitlines():
        validator("case").validate(json.loads(line))


def test_every_integer_fits_in_32_signed_bits():
    """The promise stops at the text of a ``load``."""
    numbers = set(re.findall(rb"-?\d{9,}", cases.dump(GAMES)))
    assert min(map(int, numbers)) == -(2**31) and max(map(int, numbers)) == 2**31 - 1


def test_the_long_cases_come_last_and_cross_the_edges():
    assert sorted(CASES, key=lambda case: case.is_long) == CASES
    ends = [case.steps[-1]["ok"] for case in CASES if case.id.startswith("game/long/count")]
    assert max(end["step"] for end in ends) > 65_535 and max(end["streak"] for end in ends) > 255
    assert any(len(end["winners"]) > 1 and max(end["scores"]) > 255 for end in ends)


def test_every_table_is_played_to_its_end_and_each_ending_has_shared_wins():
    ends = [case.steps[-1]["ok"] for case in CASES if "/table/" in case.id]
    for_coins = COMBINATIONS // len(HOUSE_RULES["scoring"])
    tables = {json.dumps(end["settings"]) for end in ends if end["phase"] == "over"}
    assert len(tables) == (3 * for_coins + 2 * (COMBINATIONS - for_coins)) * (3 + 4)
    shared = [end["settings"] for end in ends if len(end["winners"]) == 2]
    endings = {(s["ending"]["type"], *s["house_rules"].items()) for s in shared}
    assert len(endings) == len(tables) // 7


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
    for case in (case for case in GAMES if case.id != LONGEST):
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
    for case in (case for case in CASES if "/malformed/" not in case.id):
        sent = set()
        for step in case.steps:
            send = json.loads(step["send"]["text"]) if "text" in step["send"] else step["send"]
            sent |= send.get("settings", send).get("house_rules", {}).items()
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
