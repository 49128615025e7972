"""The one writer of files, and the commands that use it: nothing is destroyed."""

import errno
import os
import stat
import subprocess
import sys

import pytest

from poker10_ref._json import files
from tests.helpers import environment, posix_only

as_root = pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs to be root")


def check(path):
    files.check_output(path, "a report", lambda start: start.startswith(b"report"))


@pytest.mark.parametrize("content", [None, b"", b"report 1"])
def test_a_new_file_an_empty_one_and_an_earlier_output_pass_the_check(file, content):
    if content is not None:
        file.write_bytes(content)
    check(file)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [content] * file.exists()


@pytest.mark.parametrize("name", ["game.json", "locked", ".", "missing/report"])
def test_the_check_refuses_what_would_be_destroyed_or_cannot_be_written(file, name):
    file.write_bytes(b"mine")
    (locked := file.with_name("locked")).write_bytes(b"report 1")
    locked.chmod(0o444)
    with pytest.raises(OSError, match="not a report" if name == file.name else None):
        check(file.parent / name)


def test_a_full_disk_leaves_the_old_file_and_nothing_else(file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        files.write(file, b"new")
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old"]


@posix_only
@pytest.mark.parametrize(("private", "mode"), [(False, 0o640), (True, 0o600)])
def test_a_link_is_followed_and_a_report_keeps_its_mode(file, private, mode):
    file.write_bytes(b"old")
    file.chmod(0o640)
    (link := file.with_name("link")).symlink_to(file)
    files.write(link, b"new", private=private)
    assert link.is_symlink() and file.read_bytes() == b"new"
    assert stat.S_IMODE(file.stat().st_mode) == mode


@as_root
def test_root_leaves_a_game_to_its_owner(run, file):
    run("play", "--save", file)
    os.chown(file, 1234, 5678)
    before = file.read_bytes()
    run("play", "--save", file, input="1\n")
    assert (file.stat().st_uid, file.stat().st_gid) == (1234, 5678) and file.read_bytes() != before


@as_root
def test_a_game_that_could_not_be_given_back_is_not_taken(run, file, monkeypatch):
    def refuse(*_):
        raise PermissionError

    run("play", "--save", file)
    os.chown(file, 1234, 5678)
    monkeypatch.setattr(os, "fchown", refuse)
    status, out, err = run("play", "--save", file, "--lang", "fr", input="1\n")
    assert (status, out, file.stat().st_uid) == (2, "", 1234) and "autre utilisateur" in err


@posix_only
def test_a_pipe_is_written_to_and_stays_a_pipe(file):
    os.mkfifo(file)
    check(file)
    with open(os.open(file, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        files.write(file, b"report")
        assert reader.read() == b"report" and file.is_fifo()


@posix_only
def test_a_report_to_standard_output_follows_what_its_file_holds(file):
    code = "from poker10_ref._json import files; files.write('/dev/stdout', b'report')"
    file.write_bytes(b"log, ")
    with open(file, "ab") as log:
        subprocess.run([sys.executable, "-c", code], stdout=log, env=environment(), check=True)
    assert file.read_bytes() == b"log, report"


@pytest.mark.skipif(os.name != "nt", reason="only on Windows does a reader stop a rename")
def test_a_save_waits_for_a_reader(file, monkeypatch):
    file.write_bytes(b"old")
    with open(file, "rb") as reader:
        monkeypatch.setattr("time.sleep", lambda _: reader.close())
        files.write(file, b"new", private=True)
        assert reader.closed and file.read_bytes() == b"new"


@pytest.mark.parametrize("force", [[], ["--force"]])
@pytest.mark.parametrize("name", ["README.md", "vectors", "rules.toml/notes"])
def test_vectors_replaces_nothing_outside_an_export(run, tmp_path, monkeypatch, name, force):
    monkeypatch.setattr("poker10_ref.conformance.cases.generated.files", dict)
    (mine := tmp_path / name).parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    assert run("vectors", tmp_path, *force).status == 2
    assert mine.read_text() == "mine" and len(os.listdir(tmp_path)) == 1
