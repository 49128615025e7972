"""Running the browser's modules under Node."""

import json
import subprocess
from urllib.parse import quote

from tests.helpers import ROOT, program
from tools.javascript import PACKAGE

# Has the modules of web/ find "poker10" as if it were installed: a package may import itself.
RESOLVER = f"""export const resolve = (name, context, next) => next(name,
  name.startsWith("poker10") ? {{ ...context, parentURL: "{PACKAGE.as_uri()}/" }} : context);"""
REGISTER = f"""import {{ register }} from "node:module";
register("data:text/javascript,{quote(RESOLVER)}");"""


def call(imports, function, argument=None):
    """What a JavaScript function gives for a JSON argument.

    ``imports`` are names by module: one of ``web/``, such as "solo", or of the package.
    """
    paths = {one: one if one.startswith("poker10") else f"./{one}.mjs" for one in imports}
    lines = [
        'import { readFileSync } from "node:fs";',
        *(f'import {{ {names} }} from "{paths[module]}";' for module, names in imports.items()),
        f'console.log(JSON.stringify(({function})(JSON.parse(readFileSync(0, "utf8")))));',
    ]
    hook = f"data:text/javascript,{quote(REGISTER)}"
    done = subprocess.run(
        [program("node"), "--import", hook, "--input-type=module", "--eval", "\n".join(lines)],
        input=json.dumps(argument),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT / "web",
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)
