"""A reply that follows a hidden card is caught, and a long failure is told in a few requests."""

import pytest

from tests.conformance.kit import conform, patched_port

pytestmark = pytest.mark.slow
ACT = 'refuseIf(this.phase === "over", "game_over");'
KNOWS = "seat === duel.base ||"
WRITE = "JSON.stringify(reply(line))"
REMEMBER = (
    "const standing = start(settings);",
    "const standing = start(settings); Game.last = this;",
)


def refusing(condition, code):
    """A check that comes before the others. `named` are cards that the seat does not hold."""
    named = "[action.card, action.face_up, ...action.face_down ?? []]"
    named += ".filter((c) => c && this.duel && !this.duel.hands[action.seat]?.includes(c))"
    return ACT, f"const named = {named}, d = this.duel; refuseIf({condition}, {code!r}); {ACT}"


UNDEALT = "named.some((c) => ![...d.hands.flat(), d.centre].includes(c))"
LEAKS = {
    "undealt-card": ("hands", "hands/3p/0", refusing(UNDEALT, "card_not_held")),
    "only-at-times": (
        "hands",
        "hands/3p/2",
        refusing(f"Math.random() < 0.7 && {UNDEALT}", "card_not_held"),
    ),
    "centre-after-a-stop": (
        "centre",
        "centre/4p/3",
        refusing('this.phase === "over" && named.includes(d?.centre)', "card_not_held"),
    ),
    "face-down-in-a-lay": (
        "face-down",
        "face-down/3p/0",
        refusing("action.face_up && named.some((c) => d.face_down?.includes(c))", "card_not_held"),
    ),
    "after-the-showdown": (
        "hands",
        "unshown/4p/1",
        refusing(f"d?.showdown && {UNDEALT}", "card_not_held"),
    ),
    "no-card-is-named": (
        "centre",
        "centre/3p/0",
        refusing('action.mode && action.seat !== this.toAct && d?.centre[0] === "7"', "wrong_seat"),
    ),
    "spacing": (
        "centre",
        "centre/3p/2",
        (*REMEMBER, WRITE, f'{WRITE} + (Game.last?.duel?.centre[0] === "A" ? " " : "")'),
    ),
}


@pytest.mark.parametrize("name", LEAKS)
def test_a_free_choice_that_follows_a_hidden_card_fails(tmp_path, name):
    secret, case, edits = LEAKS[name]
    report = conform(
        tmp_path, patched_port(tmp_path, *edits), "--case", f"game/blind/{case}"
    ).report
    assert report["suspects"] == [f"secret.{secret}"]
    problem, *deals = report["failures"][0]["message"].split("\n")
    assert "gives a hidden card away" in problem
    assert len({*deals}) == 2 and all(deal.startswith('{"type": "deal"') for deal in deals)


@pytest.mark.parametrize(
    "when", ["true", "Math.random() < 0.5", "Math.random() < 0.03", "d.hands[0][0] > '7'"]
)
def test_one_that_does_not_passes(tmp_path, when):
    """The last follows the hand of seat 0, which is that seat's to know."""
    edits = refusing(f"named.length && {when}", "card_not_held")
    report = conform(tmp_path, patched_port(tmp_path, *edits), "--case", "game/blind/*/4p/0").report
    assert (report["passed"], report["failed"]) == (4, 0)


@pytest.mark.parametrize(
    ("when", "case"),
    [
        ("duel.number >= 128", "long/count/level-at-130"),
        ("this.streak === 256", "long/count/streak-260"),
        ("this.pot > 65535", "edge/stake/65536/3p"),
    ],
)
def test_a_leak_in_mid_duel_at_a_large_count_fails(tmp_path, when, case):
    command = patched_port(tmp_path, KNOWS, f"{when} || {KNOWS}")
    report = conform(tmp_path, command, "--case", f"game/{case}").report
    assert report["suspects"][0].startswith("secret.")


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("`centre=${duel.centre}`", "secret.centre"),
        ('duel.hands.flat().join("")', "secret.hands"),
        ('`[${duel.face_down?.join(", ")}]`', "secret.face-down"),
        ('`mine: ${duel.hands[seat]?.join(" ")}`', None),
    ],
)
def test_hidden_cards_in_the_text_of_an_extra_key_are_blamed(tmp_path, text, rule):
    command = patched_port(tmp_path, "mode: duel.mode,", f"mode: duel.mode, debug: {text},")
    report = conform(tmp_path, command, "--case", "game/duel/3p/base0").report
    assert report["failed"] and report["suspects"] == ([rule] if rule else [])


def test_a_long_failure_is_shrunk(tmp_path):
    stop = 'this.#end("stop");'
    tie = 'if (this.toAct !== null) Object.assign(this, afterDuel(this.settings, this, "tie"));'
    command = patched_port(tmp_path, stop, tie + stop)
    result = conform(tmp_path, command, "--case", "game/long/random/tie=base_loses*")
    failure = result.report["failures"][0]
    assert len(failure["shrunk"]) == 4 and failure["message"].startswith("step 4, shrunk from")
    assert result.stdout.count("    after ") == 3
    short = conform(tmp_path, command, "--case", "game/end/stop/*/tie=base_loses").report
    assert short["suspects"] == ["end.stop"]


def test_a_refused_request_is_marked(tmp_path):
    command = patched_port(tmp_path, ACT, f"if (action.type !== this.phase) this.streak++; {ACT}")
    result = conform(tmp_path, command, "--case", "game/refuse/order/3p/deal")
    assert "} (refused)\n    sent " in result.stdout


@pytest.mark.parametrize(
    ("phase", "change"),
    [
        ("expose", "d.centre > '7' && seen.duel.hand.reverse()"),
        ("challenge", "d.hands[1].some((card) => card > 'A') && seen.legal.reverse()"),
    ],
)
def test_a_leak_that_needs_a_loaded_game_fails(tmp_path, phase, change):
    leak = f"""{{
      const [seen, d] = [game.view(seat), JSON.parse(game.save()).actions[0]];
      if (seen.phase === "{phase}") {change};
      return seen;
    }}"""
    command = patched_port(tmp_path, "return game.view(seat);", leak)
    report = conform(tmp_path, command, "--case", "records/twins").report
    assert "gives a hidden card away" in report["failures"][0]["message"]
