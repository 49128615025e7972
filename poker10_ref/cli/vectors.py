"""``poker10 vectors``."""

import argparse
from pathlib import Path

from poker10_ref import _specification as specification
from poker10_ref.cli.failure import Failure, about

HELP = "Export the conformance vectors, with their schemas and the rest of the specification."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="where to put them; made if it is missing")
    parser.add_argument("--force", action="store_true", help="replace files that differ")


def run(arguments: argparse.Namespace) -> int:
    from poker10_ref.conformance import cases, generated

    source = specification.FOLDER
    copies = {
        Path(arguments.folder, path.relative_to(source)): path.read_bytes()
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
    for name, written in generated.files().items():
        copies[Path(arguments.folder, name)] = cases.dump(written)
    with about(arguments.folder):
        for path, content in copies.items():
            if not arguments.force and path.exists() and path.read_bytes() != content:
                raise Failure(
                    f"{path} is already there and differs: use another folder, or --force"
                )
        for path, content in copies.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    print(f"Wrote {len(copies)} files. The cases are in {Path(arguments.folder, 'vectors')}.")
    return 0
