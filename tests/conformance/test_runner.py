"""The runner survives broken adapters, and is not fooled by them."""

import json
import signal
import subprocess
import time
from unittest import mock

import psutil
import pytest

from poker10_ref.conformance.run import family
from poker10_ref.conformance.run.runner import MAX_BREAKS
from tests.conformance.kit import FEW, conform, faulty, patched_port
from tests.helpers import POKER10, environment, posix_only

pytestmark = pytest.mark.slow
A_GAME = ("--case", "game/end/stop/defend/3p")
BREAKS = {
    "crash": "exited with status 1 without replying",
    "quits": "exited with status 0 without replying",
    "silent": "no reply within 1 s",
    "unflushed": "flushed?",
    "half-line": "a whole line",
    "endless-blanks": "no reply within 1 s",
    "closes": "closed its standard output",
    "endless-line": "a line of more than 1 MiB",
    "wrong-id": "expected a reply with id 6",
    "string-id": "expected a reply with id 6",
    "list": "expected a reply with id 6",
    "repeated-key": "twice",
    "log": 'it wrote "debug: hi"',
    "latin-1": "utf-8",
    "deep": "nested too deeply",
}


@pytest.mark.parametrize("fault", [*BREAKS, pytest.param("killed", marks=posix_only)])
def test_a_break_fails_one_case_and_the_adapter_is_restarted(tmp_path, fault):
    timeout = 1 if fault in ("silent", "unflushed", "half-line", "endless-blanks") else 30
    result = conform(tmp_path, faulty(fault, tmp_path / "once"), *FEW, "--timeout", timeout)
    assert (result.returncode, result.report["passed"], result.report["failed"]) == (1, 5, 1)
    assert BREAKS.get(fault, "killed by signal 9") in result.report["failures"][0]["message"]


def test_it_gives_up_after_a_few_crashes_and_keeps_the_results(tmp_path):
    result = conform(tmp_path, faulty("crash"))
    report = result.report
    assert (result.returncode, report["verdict"]) == (1, "nonconformant")
    assert (report["passed"], report["failed"]) == (2 * MAX_BREAKS, MAX_BREAKS)
    assert report["skipped"] == report["skipped_because"]["not run"] > 4000
    assert "TypeError: hand is undefined" in result.stdout


def test_an_adapter_that_cannot_be_restarted(tmp_path):
    result = conform(tmp_path, faulty("starts-once", tmp_path / "once"), *FEW)
    assert (result.returncode, result.report["passed"]) == (1, 2)
    assert "could not be restarted" in result.stdout and "cannot find module" in result.stdout


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (["no-such-poker10-adapter"], "cannot run"),
        (faulty("dies-at-start"), "cannot find module 'poker10'"),
        (faulty("banner"), "Welcome to my engine!"),
        (faulty("claims", {"suites": []}), "claims no suite"),
        (faulty("claims", {"suites": ["chess"]}), "claims no suite"),
        (faulty("claims", {"protocol": 2}), "protocol 2"),
        (faulty("claims", {"protocol": True}), "protocol"),
        (faulty("claims", {"house_rules": []}), "house_rules"),
    ],
)
def test_an_adapter_that_does_not_greet_is_status_3(tmp_path, command, reason):
    result = conform(tmp_path, command)
    assert (result.returncode, result.report["verdict"]) == (3, "nonconformant")
    assert reason in result.stderr
    assert result.report["passed"] == 0


def test_the_standard_error_of_an_adapter_that_cannot_start_is_in_each_report(tmp_path):
    report = conform(tmp_path, faulty("dies-at-start"), "--junit", "junit.xml").report
    assert "cannot find module" in report["stderr"]
    assert "<system-err>cannot find module" in (tmp_path / "junit.xml").read_text()


@posix_only
def test_a_pause_of_the_runner_is_not_the_adapters_time():
    command = [*POKER10, "conform", *FEW, "--timeout", "1", "--", *faulty("pauses-the-runner")]
    assert subprocess.run(command, env=environment(), stdout=subprocess.DEVNULL).returncode == 0


def test_a_failure_shows_no_standard_error_from_before_its_case(tmp_path):
    edits = "let game = null;", "let game = null; console.error('started');"
    command = patched_port(tmp_path, *edits, "return game.view(seat);", "return {};")
    result = conform(tmp_path, command, "--case", "ranking/count", *A_GAME)
    assert result.report["failures"][0]["stderr"] == ""


def test_start_up_has_its_own_time_limit(tmp_path):
    assert conform(tmp_path, faulty("slow-start"), *FEW, "--timeout", 1).returncode == 0


def test_an_adapter_that_stops_reading_cannot_block_a_large_request(tmp_path):
    deal = {"type": "deal", "hands": [["As"] * 100_000], "centre": "2c"}
    steps = [{"send": {"op": "new", "settings": {}}, "ok": {}}]
    steps += [{"send": {"op": "act", "action": deal}, "refused": ["bad_deal"]}]
    case = {"id": "large", "suite": "game", "rules": ["duel.deal"], "steps": steps}
    (tmp_path / "large.jsonl").write_text(json.dumps(case))
    result = conform(tmp_path, faulty("deaf"), "--vectors", "large.jsonl", "--timeout", 1)
    assert result.returncode == 1
    assert "step 2: the adapter broke the protocol: no reply" in str(result.report["failures"])


@pytest.mark.parametrize("fault", ["chatty", "styled"])
def test_logs_spacing_order_and_floats_are_no_fault(tmp_path, fault):
    result = conform(tmp_path, faulty(fault), *FEW, *A_GAME)
    assert (result.returncode, result.report["passed"]) == (0, 7)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (faulty("booleans"), "base: expected 0, got false"),
        (faulty("edits", {"streak": "0"}), 'streak: expected 0, got "0"'),
        (faulty("edits", {"scores": [0, 0, False]}), "scores: expected [0, 0, 0]"),
        (faulty("edits", {"deck": ["As"]}), "deck: expected no such key"),
        (faulty("drops-nulls"), "expected null, got no such key"),
    ],
)
def test_types_and_keys_are_strict(tmp_path, command, message):
    result = conform(tmp_path, command, *A_GAME)
    assert result.returncode == 1
    assert message in result.report["failures"][0]["message"]


def test_an_error_is_not_a_refusal(tmp_path):
    result = conform(tmp_path, faulty("errs"), "--case", "game/refuse")
    assert result.returncode == 1
    assert result.report["failed"] > 50
    assert all('got {"error"' in failure["message"] for failure in result.report["failures"])


def test_huge_wrong_replies_are_not_kept(tmp_path):
    result = conform(tmp_path, faulty("huge"), "--case", "ranking/count")
    assert result.report["failed"] > 50
    assert (tmp_path / "report.json").stat().st_size < 2000 * result.report["failed"]
    assert len(result.stdout) < 10_000


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_no_child_outlives_a_finished_run(tmp_path):
    assert conform(tmp_path, faulty("family", tmp_path / "pids"), *FEW).returncode == 0
    eventually(lambda: all(has_ended(int(pid)) for pid in (tmp_path / "pids").read_text().split()))


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_no_child_outlives_an_interrupted_run(tmp_path, name):
    pids, report, number = tmp_path / "pids", tmp_path / "report.json", getattr(signal, name)
    command = [*POKER10, "conform", "--timeout", "600", "--json", report]
    with subprocess.Popen(
        [*command, "--", *faulty("family-stuck", pids)],
        env=environment(),
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as runner:
        eventually(pids.exists)
        runner.send_signal(number)
    assert runner.returncode == 130
    eventually(lambda: all(has_ended(int(pid)) for pid in pids.read_text().split()))
    assert json.loads(report.read_bytes())["verdict"] == "nonconformant"


def test_on_windows_the_family_is_held_in_a_job_from_the_start():
    """Against a stand-in for kernel32: it checks the calls, and not what Windows makes of them."""
    kernel = mock.Mock(**{"CreateJobObjectW.return_value": 7, "OpenProcess.return_value": 8})
    end = family.job_ender(kernel, 1234)
    assert [handle.value for handle in kernel.AssignProcessToJobObject.call_args.args] == [7, 8]
    assert kernel.OpenProcess.call_args.args[2] == 1234 and not kernel.TerminateJobObject.called
    end()
    assert kernel.TerminateJobObject.call_args.args[0].value == 7
    assert [call.args[0].value for call in kernel.CloseHandle.call_args_list] == [8, 7]
