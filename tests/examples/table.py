"""The web table as a process on loopback, and the audit of all that it sent."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx

from tests import model
from tests.helpers import ROOT, environment

COMMAND = [sys.executable, ROOT / "docs" / "examples" / "table_server.py"]
HTTP = httpx.Client(trust_env=False, timeout=60)


def post(server, path, **body):
    headers = {"content-type": "application/json", "connection": "close"}
    return HTTP.post(server.url + path, content=json.dumps(body), headers=headers)


class Server:
    def __init__(self, file, port=0):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([*COMMAND, file, str(port)], env=environment(), **pipes)
        self.url, self.errors = self.process.stdout.readline().strip(), None
        assert self.url.startswith("http://127.0.0.1:"), self.kill()
        self.port = int(self.url.split(":")[2].rstrip("/"))

    def kill(self):
        """Gives what it wrote on its standard error."""
        if self.errors is None:
            self.process.kill()
            self.errors = self.process.communicate()[1]
        return self.errors

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert self.kill() == ""


def saved(file, secret):
    """A person's seat, and the JSON of their game's record."""
    with closing(sqlite3.connect(file)) as db:
        query = "SELECT seat, record FROM people JOIN games USING (id) WHERE secret = ?"
        seat, text = db.execute(query, [secret]).fetchone()
    return seat, json.loads(text)


def audit(file, secret, frames):
    """Each frame holds the names, the independent model's views for that seat, and no more."""
    seat, record = saved(file, secret)
    naive, allowed = model.Game(record["settings"]), [None]
    for action in record["actions"]:
        assert naive.act(action) is None
        allowed.append(model.canonical(naive.view(seat)))
    assert frames
    for frame in map(json.loads, frames):
        views = frame.pop("views")
        assert frame == {"names": record["names"]}
        assert [model.canonical(view) for view in views] == [allowed[v["step"]] for v in views]
