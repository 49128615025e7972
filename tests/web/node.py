"""Running the browser's modules under Node."""

import json
import subprocess

from tests.helpers import ROOT, program


def call(imports, function, argument=None):
    """What a JavaScript function gives for a JSON argument. ``imports`` are names by module."""
    lines = [
        'import { readFileSync } from "node:fs";',
        *(f'import {{ {names} }} from "./{module}.mjs";' for module, names in imports.items()),
        f'console.log(JSON.stringify(({function})(JSON.parse(readFileSync(0, "utf8")))));',
    ]
    done = subprocess.run(
        [program("node"), "--input-type=module", "--eval", "\n".join(lines)],
        input=json.dumps(argument),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT / "web",
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)
