"""What the commands share: the language, help, the standard streams, and what is loaded."""

import os
import re
import subprocess
import sys

import pytest

from poker10_ref import __version__
from tests.helpers import GOLDEN, POKER10, environment, poker10, posix_only

JUDGE = ["judge", "high", "A97Q", "JJ5Q"]
BUFFERED = {"PYTHONUNBUFFERED": ""}
FOR_PLAYERS = ["", "judge", "play", "replay", "rules"]
ENGLISH = r"\b(the|of|is|not|show|expected|invalid|must|with|default|error|usage)\b"


@pytest.mark.parametrize("command", [*FOR_PLAYERS, "analyse", "adapter", "conform", "vectors"])
def test_help_and_version(run, command):
    assert run(*command.split(), "--version") == (0, f"poker10 {__version__}\n", "")
    status, out, _ = run(*command.split(), "--help")
    assert status == 0 and out.startswith(f"usage: poker10 {command}")


@pytest.mark.parametrize("command", FOR_PLAYERS)
def test_help_in_french(run, command):
    status, out, _ = run(*command.split(), "--help", "--lang=fr")
    assert status == 0 and out.startswith("utilisation : poker10")
    assert not re.search(ENGLISH, out)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "deal",
        "judge high",
        "judge high A97Q JJ5Q more",
        "judge high A97Q JJ5Q --json=yes",
        "replay",
        "replay missing.json",
        "replay .",
        "play --players",
        "play --players x",
        "play --players 5",
        "play --humans x",
        "play --humans -1",
        "play --humans 4",
        "play --humans 0 --open",
        "play --target 0",
        "play --pot 1 --open",
        "play --pot 1 --house-rule scoring=longest_streak",
        "play --first-base -1",
        "play --first-base West",
        "play --names A,B",
        "play --names A,B,C,D",
        "play --bots genius",
        "play --lang de",
        "play --hum 0",
        "play --save .",
        "rules zebra",
    ],
)
def test_bad_usage_is_status_2_in_either_language(run, line):
    english, french = (run(*line.split(), "--lang", lang) for lang in ("en", "fr"))
    assert english[:2] == french[:2] == (2, "")
    assert english.err != french.err and not re.search(ENGLISH, french.err, re.IGNORECASE)


@pytest.mark.parametrize(
    ("variables", "french"),
    [
        ("LANG=fr_FR.UTF-8", True),
        ("LANG=fr_BE@euro", True),
        ("LANG=de_DE.UTF-8", False),
        ("LANG=frr_DE", False),
        ("LANG=en_GB LC_MESSAGES=fr_CA", True),
        ("LC_MESSAGES=fr_CA LC_ALL=C", False),
        ("LC_ALL=en_US LANGUAGE=fr", True),
        ("LANGUAGE= LC_ALL= LANG=fr_FR", True),
        ("LANGUAGE=de:fr:en", True),
        ("LANGUAGE=en:fr", False),
        ("LANGUAGE=C:fr", False),
        ("LANGUAGE=de LANG=fr_FR", False),
        ("LANGUAGE=fr LC_ALL=C", False),
        ("LANGUAGE=fr LC_MESSAGES=POSIX LANG=fr_FR", False),
        ("LANGUAGE=fr LANG=C", False),
        ("LANGUAGE=fr LANG=C LC_MESSAGES=en_GB", True),
        ("LANGUAGE=fr LC_ALL=C.UTF-8", True),
    ],
)
def test_the_language_follows_the_environment_as_gettext_does(run, monkeypatch, variables, french):
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert run(*JUDGE).out.startswith("Fort" if french else "High")
    assert run(*JUDGE, "--lang", "en").out.startswith("High")
    assert run("--lang", "fr_FR", *JUDGE).out.startswith("Fort")
    assert run("conform", "--help").out.startswith("usage")


@pytest.mark.parametrize(
    ("line", "needless"),
    [
        (JUDGE, "conformance bots analysis pictures cli.play"),
        (["replay", GOLDEN / "v1-pot.json"], "conformance bots analysis pictures cli.play"),
        (["play", "--humans", "0"], "conformance analysis pictures"),
        (["adapter"], "text bots analysis cli.play cli.conform"),
    ],
    ids=["judge", "replay", "play", "adapter"],
)
def test_a_command_loads_nothing_that_only_others_need(line, needless):
    code = "import sys, poker10_ref.cli as cli; cli.main(); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", code, *line], input=b"", capture_output=True, env=environment()
    )
    loaded = {name.removeprefix("poker10_ref.") for name in done.stderr.decode().split()}
    assert f"cli.{line[0]}" in loaded
    assert not loaded & {*needless.split(), "numpy", "pydantic", "hypothesis"}


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("output", [">&-", ">/dev/full"])
@pytest.mark.parametrize(
    "line",
    [JUDGE, ["replay", GOLDEN / "v1-pot.json"], ["play", "--humans", "0"], ["rules"]],
    ids=lambda line: line[0],
)
def test_an_output_that_cannot_be_written_is_named_in_one_line(line, output):
    if "full" in output and not os.path.exists("/dev/full"):
        pytest.skip("there is no /dev/full")
    command = ["sh", "-c", f'exec "$@" {output}', "sh", *POKER10, *line]
    done = subprocess.run(command, stderr=subprocess.PIPE, env=environment(**BUFFERED))
    assert done.returncode == 2
    assert re.fullmatch(rb"poker10: cannot write to standard output: [\w ]+\n", done.stderr)


@pytest.mark.slow
@posix_only
def test_closed_input_and_closed_errors():
    def read_only_errors():
        os.dup2(os.open(os.devnull, os.O_RDONLY), 2)

    assert poker10("judge", preexec_fn=read_only_errors, env=BUFFERED).returncode == 2
    assert poker10("play", preexec_fn=lambda: os.close(0)).returncode == 0
    refused = poker10("judge", "high", "A", "B", preexec_fn=lambda: os.close(2))
    assert (refused.returncode, refused.stdout) == (2, "")


@pytest.mark.slow
def test_french_in_an_encoding_that_lacks_its_spaces_and_suits():
    line = [*POKER10, "judge", "fort", "A♠ 9 7 2", "R♥ 9 7 2", "--lang", "fr"]
    shown = subprocess.check_output(line, env=environment(PYTHONIOENCODING="latin-1"))
    assert "l'as bat le roi" in shown.decode("latin-1") and b"\\" not in shown
