"""The npm package's served moves a second, beside boardgame.io's, and its packed size."""

import json
import os
import subprocess
from pathlib import Path

from tools.javascript import PACKAGE
from tools.layout import ROOT

PEER = ROOT / ".venv" / "boardgame" / "node_modules" / "boardgame.io"
"""Where ``make bench`` installs the peer, which no test needs."""


def _run(*words):
    # Outside production, boardgame.io also checks that each new state can be serialised.
    environment = os.environ | {"NODE_ENV": "production"}
    done = subprocess.run(words, cwd=PACKAGE, env=environment, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def served_moves_a_second(folders=(PACKAGE, PEER), rounds=21, seconds=0.25):
    """Each package's rate in each round, by its name and version. See ``served.mjs``."""
    script = Path(__file__).with_name("served.mjs")
    return _run("node", script, str(rounds), str(seconds), *folders)


def packed_size():
    """The bytes of the tarball that ``npm pack`` writes."""
    return _run("npm", "pack", "--dry-run", "--json")[0]["size"]
