"""``poker10 vectors``."""

import argparse
import contextlib
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path

from poker10_ref import _specification as specification
from poker10_ref._json import files
from poker10_ref.cli.failure import Failure, about


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="where to put them; made if it is missing")
    parser.add_argument(
        "--force", action="store_true", help="replace the files of an earlier export that differ"
    )


def run(arguments: argparse.Namespace) -> int:
    from poker10_ref.conformance import cases
    from poker10_ref.conformance.cases import generated

    folder = Path(arguments.folder)
    copies = dict(_copies(specification.FOLDER, folder))
    copies |= {folder / name: cases.dump(written) for name, written in generated.files().items()}
    exported = (folder / "rules.toml").is_file() and (folder / "vectors").is_dir()
    for path, content in copies.items():
        with about(str(path)), contextlib.suppress(FileNotFoundError):
            if file := next(filter(Path.is_file, path.parents), None):  # Windows calls it missing.
                raise Failure(f"{file} is a file, where a folder must go: use another folder")
            there = Path(files.writable(path)).read_bytes()
            if there not in (content, b"") and not (exported and arguments.force):
                remedy = "use another folder, or --force" if exported else "use another folder"
                raise Failure(f"{path} is already there and differs: {remedy}")
    for path, content in copies.items():
        with about(str(path)):
            path.parent.mkdir(parents=True, exist_ok=True)
            files.write(path, content)
    print(f"Wrote {len(copies)} files. The cases are in {folder / 'vectors'}.")
    return 0


def _copies(source: Traversable, folder: Path) -> Iterator[tuple[Path, bytes]]:
    for entry in sorted(source.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _copies(entry, folder / entry.name)
        else:
            yield folder / entry.name, entry.read_bytes()
