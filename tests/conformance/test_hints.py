"""What is no rule of the game gets one hint, and blames no rule."""

import shlex

import pytest

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import SUITES
from poker10_ref.conformance.run.slips import nearest
from tests.conformance.kit import FEW, PORT, conform, faulty, patched_port
from tests.conformance.test_wrong_engines import ENGINES
from tests.helpers import posix_only, program

pytestmark = pytest.mark.slow
SOME = (*FEW, "--case", "game/end/stop/*/3p", "--case", "game/refuse/challenge/3p")
WRITE = "JSON.stringify(reply(line))"


def replacer(body):
    """An edit of the adapter, so that it writes each value `v` of a key `k` as this."""
    return WRITE, f'JSON.stringify(reply(line), line.includes("hello") ? null : (k, v) => {body})'


def renamer(new):
    keys = f"Object.entries(v).map(([key, value]) => [{new}, value])"
    return replacer(f"v?.constructor === Object ? Object.fromEntries({keys}) : v")


SLIPS = {
    "null for an empty list": (replacer("v?.length === 0 ? null : v"), "empty list is written as"),
    "null for no winners": (("if (best === 0) return [];", "if (best === 0) return null;"), "[]"),
    "null for {}": (replacer('JSON.stringify(v) === "{}" ? null : v'), "empty object"),
    "dropped nulls": (replacer("v ?? undefined"), "dropped when their value is null"),
    "dropped zeros": (replacer('k === "streak" && !v ? undefined : v'), "Keys are dropped"),
    "camelCase": (renamer("key.replace(/_(.)/g, (_, c) => c.toUpperCase())"), "renamed"),
    "another word": (renamer('key === "type" ? "kind" : key'), '"kind" must be'),
    "US spelling": (renamer('key.replace("centre", "center")'), '"center" must be `duel.centre`'),
    "a null error": (replacer('k === "" ? { ...v, error: null } : v'), '"error": null'),
    "every key": (replacer('k === "" ? { ok: null, refused: null, ...v } : v'), "extra key"),
    "an extra key": (replacer('k === "duel" && v ? { ...v, round: 1 } : v'), '"round": 1'),
    "capitals": (replacer('k === "phase" ? v.toUpperCase() : v'), "one spelling"),
    "codes": (replacer('k === "refused" ? v.replace("_", "-") : v'), "one spelling"),
    "text for a number": (replacer('k === "step" ? String(v) : v'), "another type"),
    "-1 for null": (replacer('k === "to_act" ? (v ?? -1) : v'), "stands in for null"),
    "pretty views": (
        (WRITE, 'JSON.stringify(reply(line), null, line.includes("view") ? 2 : 0)'),
        "pretty-printing",
    ),
    "logs": (("return game.view(seat);", 'return console.log("hi"), game.view(seat);'), "logs"),
    "unread": (("game = new Game(settings);", 'throw "no firstBase";'), "`new` gets an error"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_one_mistake_of_form_is_one_hint(tmp_path, slip):
    edit, words = SLIPS[slip]
    result = conform(tmp_path, patched_port(tmp_path, *edit), *SOME)
    assert (result.returncode, result.report["suspects"]) == (1, [])
    (hint,) = result.report["hints"]
    assert words in hint and f"Hint: {hint}" in result.stdout
    assert len(result.report["failures"]) == result.report["failed"]


def test_an_extra_key_is_named_however_long_the_reply(tmp_path):
    command = patched_port(
        tmp_path, *replacer('k === "" && v.ok.phase ? { ...v, error: null } : v')
    )
    message = conform(tmp_path, command, "--case", "game/start").report["failures"][0]["message"]
    assert "error: expected no such key, got null" in message


def test_a_mistake_of_form_does_not_hide_a_broken_rule(tmp_path):
    edits = *SLIPS["dropped nulls"][0], *ENGINES["end.stop"]["stop-is-not-a-step"]
    report = conform(tmp_path, patched_port(tmp_path, *edits), *SOME).report
    assert (report["suspects"], len(report["hints"])) == (["end.stop"], 1)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ((WRITE, "JSON.stringify(reply(line), null, 2)"), "pretty-printing"),
        ((WRITE, "JSON.stringify({ ...reply(line), error: null })"), '"error": null'),
        (("  house_rules: Object", "  houseRules: Object"), '"houseRules" must be `house_rules`'),
    ],
)
def test_a_greeting_written_wrongly(tmp_path, edit, words):
    result = conform(tmp_path, patched_port(tmp_path, *edit))
    (hint,) = result.report["hints"]
    assert result.returncode == 3 and words in hint and hint in result.stderr


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("protocol: 1,", "protocol: 2,"), "it speaks protocol 2"),
        (
            ("values.slice(1)", 'name === "tie" ? null : values.slice(1)'),
            "$.house_rules.tie: expected a list",
        ),
    ],
)
def test_what_is_right_in_a_bad_greeting_gets_no_hint(tmp_path, edit, words):
    result = conform(tmp_path, patched_port(tmp_path, *edit))
    assert (result.returncode, result.report["hints"]) == (3, []) and words in result.stderr


@pytest.mark.parametrize(
    ("claims", "status", "words"),
    [
        ({"house_rules": {"ten": ["above", "favorable"]}}, 1, 'Did you mean "favourable"?'),
        ({"house_rules": {"lowOrder": ["highest_first"]}}, 1, 'Did you mean "low_order"?'),
        ({"suites": ["ranking", "games"]}, 1, 'Did you mean "game"?'),
        ({"house_rules": {"jokers": ["wild"], "ten": ["neutral"]}}, 0, "It knows ten, low_order"),
    ],
)
def test_a_misspelt_claim_fails_and_an_unknown_one_does_not(tmp_path, claims, status, words):
    result = conform(tmp_path, faulty("claims", claims), *FEW)
    (hint,) = result.report["hints"]
    assert result.returncode == status and words in hint and hint in result.stdout
    assert result.report["verdict"] == ("partial", "nonconformant")[status]


@pytest.mark.parametrize("known", [SUITES, HOUSE_RULES, *HOUSE_RULES.values()], ids=str)
def test_each_slip_in_a_claim_is_a_near_miss(known):
    for word in known:
        slips = {word.upper(), word.replace("_", "-"), word[:5]}
        for head, tail in ((word[:at], word[at:]) for at in range(len(word))):
            slips |= {head + end for end in (tail[1:], f"x{tail}", f"x{tail[1:]}", f"{tail}x")}
            slips.add(head + tail[1::-1] + tail[2:])
        assert [slip for slip in slips if nearest(slip, known) is None] == []
        assert nearest(word, set(known) - {word}) is None
    later = "end deck bots replays gameplay ante base_wins lowest_last above_all longest_run"
    assert [word for word in later.split() if nearest(word, known)] == []


def test_a_slow_start_is_not_taken_for_a_missing_flush(tmp_path):
    result = conform(tmp_path, faulty("mute"), "--startup-timeout", 0.3)
    (hint,) = result.report["hints"]
    assert result.returncode == 3 and "--startup-timeout" in hint
    assert "no reply within 0.3 s" in result.stderr and "flush" not in result.stderr


@posix_only
def test_a_reply_that_waits_for_the_end_of_input(tmp_path):
    result = conform(tmp_path, ["sh", "-c", "cat >/dev/null; echo {}"], "--startup-timeout", 1)
    assert "flush" in result.report["hints"][0]


@posix_only
@pytest.mark.parametrize(
    ("typed", "script", "mode", "words"),
    [
        ("sh -e run", "", 0o755, "Drop the quotes: -- sh -e run"),
        ("./run", "#!/bin/sh\r\nexit\r\n", 0o755, "CRLF"),
        ("./run", "#!/usr/bin/env sh\r\nexit\r\n", 0o755, "CRLF"),
        ("./run", "#!/no/such/node\n", 0o755, "an installed interpreter"),
        ("./run", "exit\n", 0o755, "#! line"),
        ("./run", "#!/bin/sh\n", 0o644, "chmod +x"),
        ("run", "#!/bin/sh\n", 0o755, "./ if it is in this folder"),
        ("LOG=1", "", 0o755, "without a shell"),
        ("target/debug/adapter", "", 0o755, "has been built"),
    ],
)
def test_a_command_that_cannot_be_run_as_typed(tmp_path, typed, script, mode, words):
    (tmp_path / "run").write_bytes(script.encode())
    (tmp_path / "run").chmod(mode)
    result = conform(tmp_path, [typed])
    (hint,) = result.report["hints"]
    assert result.returncode == 3 and words in hint


def test_an_engine_that_dies_at_its_start_gets_no_hint_on_its_command(tmp_path):
    assert conform(tmp_path, [program("node"), PORT / "missing.mjs"]).report["hints"] == []


TWELFTH_GAME_STARTS_LATE = ("this.step = 0;", "this.step = +((Game.n = (Game.n ?? 0) + 1) >= 12);")


@posix_only
@pytest.mark.parametrize(
    ("edits", "cases"),
    [
        (ENGINES["setup.players"]["streak-survives-into-the-next-game"], ["game/end/target"]),
        (TWELFTH_GAME_STARTS_LATE, ["game/start"]),
        (
            (
                "const most =",
                "settings.house_rules = Game.rules ??= settings.house_rules; const most =",
            ),
            ["game/start", "game/score/best-streak/3p/scoring=longest_streak"],
        ),
    ],
)
def test_a_leak_of_state_is_named_and_every_rerun_fails(tmp_path, edits, cases):
    flags = [word for case in cases for word in ("--case", case)]
    result = conform(tmp_path, patched_port(tmp_path, *edits), *flags)
    (hint,) = result.report["hints"]
    assert "State leaks" in hint
    assert result.report["suspects"] == ["setup.players"] * (cases == ["game/start"])
    reruns = {failure["rerun"] for failure in result.report["failures"]}
    assert any(f"Rerun: {rerun}\n" in result.stdout for rerun in reruns)
    for rerun in reruns:
        assert conform(tmp_path, None, *shlex.split(rerun)[2:]).returncode == 1


def test_a_failure_that_does_not_come_back_is_not_called_a_leak(tmp_path):
    (hint,) = conform(tmp_path, faulty("crash", tmp_path / "once"), *FEW).report["hints"]
    assert "Your replies vary" in hint


@pytest.mark.parametrize("when", ["Math.random() < 0.2", "process.argv[2] === 'odd'"])
def test_an_order_left_to_chance_is_told_from_a_leak(tmp_path, when):
    """It is drawn for each reply, or it is another in every other process."""
    view = "return game.view(seat);"
    shuffle = f"const seen = game.view(seat); if ({when}) seen.winners?.reverse(); return seen;"
    turns = 'if rm odd 2>&-; then exec "$@"; else touch odd; exec "$@" odd; fi'
    command = [program("sh"), "-c", turns, "-", *patched_port(tmp_path, view, f"{{ {shuffle} }}")]
    report = conform(tmp_path, command, "--case", "game/shared").report
    (hint,) = report["hints"]
    assert "Your replies vary in `winners`" in hint and report["suspects"] == ["end.winners"]
