"""No flag of ``poker10 conform`` loses a file."""

import os
import subprocess

import pytest

from tests.conformance.kit import FEW, conform, faulty
from tests.helpers import POKER10, ROOT, environment, posix_only

pytestmark = pytest.mark.slow
FLAGS = ["--json", "--junit", "--trace", "--write-known-failures"]
OTHERS = [
    (ROOT / "tests" / "golden" / "v1-stop.json").read_bytes(),
    b"#!/bin/sh\nexec node adapter.mjs\n",
    b"#!/bin/sh\n# Nothing yet.\n",
    b"#include <stdio.h>\n",
    b"game/main.py\ngame/util.py\n",
    b"*\n",
    b"\x7fELF\x02\x01\x01\x00\xff",
    b'<?xml version="1.0"?><testsuites><testsuite name="pytest"/></testsuites>',
    b'{"id":"game/mine","suite":"game","rules":["duel.deal"],"steps":[]}\n',
    b'{"op":"hello","protocol":1,"id":1}\n{"op":"view","seat":0,"id":2}\n',
    b"[" * 100_000,
]


def every_flag(folder):
    return [word for flag in FLAGS for word in (flag, folder / flag[2:])]


@pytest.mark.parametrize("flag", FLAGS)
def test_another_kind_of_file_is_refused_before_the_run(tmp_path, flag):
    for content in OTHERS:
        (tmp_path / "mine").write_bytes(content)
        result = conform(tmp_path, ["touch", "started"], *FEW, flag, "mine")
        assert result.returncode == 2 and "mine: it is not a" in result.stderr
        assert (tmp_path / "mine").read_bytes() == content and not (tmp_path / "started").exists()


def test_each_flag_replaces_an_empty_file_and_its_own_output_alone(tmp_path):
    for flag in FLAGS:
        (tmp_path / flag[2:]).touch()
    for _ in range(2):
        assert conform(tmp_path, None, *FEW, *every_flag(tmp_path)).returncode == 0
    for flag in FLAGS:
        for other in {*FLAGS} - {flag}:
            assert conform(tmp_path, None, *FEW, flag, other[2:]).returncode == 2


@pytest.mark.parametrize(
    "words",
    [
        ["--junit", "new", "--trace", "./new"],
        ["--known-failures", "empty", "--json", "empty"],
        ["--trace", "empty", "--", "cat", "empty"],
    ],
)
def test_a_file_that_is_named_twice_is_refused(tmp_path, words):
    (tmp_path / "empty").touch()
    result = conform(tmp_path, None, *FEW, *words)
    assert result.returncode == 2 and "names it too" in result.stderr
    assert os.listdir(tmp_path) == ["empty"]


@posix_only
def test_devices_and_pipes_stay_usable():
    words = ["--json", "/dev/stdout", "--trace", "/dev/stdout", "--junit", "/dev/null"]
    words += ["--write-known-failures", "/dev/stdout"]
    said = subprocess.check_output([*POKER10, "conform", *FEW, *words], env=environment())
    assert b'"op":"compare"' in said and b'"verdict"' in said and b"# Cases known" in said


@posix_only
def test_a_full_disk_leaves_each_file_as_it_was(tmp_path):
    import resource

    conform(tmp_path, None, *FEW, *every_flag(tmp_path))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for flag in FLAGS:
        done = subprocess.run(
            [*POKER10, "conform", *FEW, flag, tmp_path / flag[2:]],
            env=environment() | {"PYTHONDONTWRITEBYTECODE": "1"},
            capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        )
        assert done.returncode == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_renewing_keeps_comments_and_what_was_not_run(tmp_path):
    known = tmp_path / "known"
    kept = b"# Caf\xe9\n\ngame/end/pot  # Later.\ngame/of-another-file\n"
    known.write_bytes(kept + b"ranking/tie/*/suits-c-?  # Suits.\r\n")
    assert conform(tmp_path, None, *FEW, "--write-known-failures", known).returncode == 0
    low = b"".join(b"ranking/tie/low/suits-c-%c\n" % suit for suit in b"dhs")
    assert known.read_bytes().partition(b"\n")[2] == kept + b"# Suits.\n" + low
    flags = ("--case", "ranking/tie/*/suits-c-d", "--write-known-failures", known)
    assert conform(tmp_path, faulty("huge"), *flags).returncode == 1
    added = b"ranking/tie/high/suits-c-d\n"
    assert known.read_bytes().partition(b"\n")[2] == kept + b"# Suits.\n" + low + added
