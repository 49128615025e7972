"""Deliberately broken adapters: ``python faulty.py FAULT [ARGUMENT]``.

Each is the reference's adapter with one fault. Most strike at the sixth request of a process,
so that some results are in already.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from poker10_ref.conformance.adapter import Adapter
from poker10_ref.conformance.cases.script import applicable_codes

FAULT, ARGUMENT = [*sys.argv[1:], None, None][:2]
HOSTILE = '\x1b]0;title\x07\x1b[2J <b>&"]]> \x00\x9b\u2028 end'
out = sys.stdout.buffer


def write(data):
    out.write(data)
    out.flush()


def first_time():
    """With a path as its argument, a fault strikes once, and not after the restart."""
    if ARGUMENT is None:
        return True
    seen = Path(ARGUMENT).exists()
    Path(ARGUMENT).touch()
    return not seen


def start():
    if FAULT == "banner":
        write(b"Welcome to my engine!\n")
    if FAULT == "dies-at-start" or (FAULT == "starts-once" and not first_time()):
        sys.exit("cannot find module 'poker10'")
    if FAULT == "slow-start":
        time.sleep(1.5)
    if FAULT == "mute":
        time.sleep(600)
    if FAULT.startswith("family"):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        grandchild = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        Path(f"{ARGUMENT}.new").write_text(f"{os.getpid()} {grandchild.pid}")
        os.replace(f"{ARGUMENT}.new", ARGUMENT)


def strike(line):
    """Break the protocol in place of sending this line."""
    if FAULT in ("crash", "starts-once"):
        sys.exit("TypeError: hand is undefined")
    if FAULT == "quits":
        sys.exit(0)
    if FAULT == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if FAULT == "unflushed":
        out.write(line)
    if FAULT == "half-line":
        write(line[:-1])
    if FAULT == "closes":
        os.close(1)
    if FAULT == "wrong-id":
        write(line.replace(b'"id": 6', b'"id": 5'))
    if FAULT == "string-id":
        write(line.replace(b'"id": 6', b'"id": "6"'))
    if FAULT == "repeated-key":
        write(line.replace(b'"id": 6', b'"id": 6, "id": 6'))
    junk = {"log": b"debug: hi", "latin-1": b'"\xe9"', "deep": b"[" * 100_000, "list": b"[6]"}
    if FAULT in junk:
        write(junk[FAULT] + b"\n")
    while FAULT in ("endless-line", "endless-blanks"):
        write((b"x" if FAULT == "endless-line" else b"\n") * 65536)
    time.sleep(600)


def in_floats(value):
    if isinstance(value, dict):
        return {key: in_floats(value[key]) for key in reversed(value)}
    if isinstance(value, list):
        return [in_floats(item) for item in value]
    return float(value) if type(value) is int else value


def answer(adapter, request):
    """The reply, with any fault that stays inside the protocol."""
    op = request["op"]
    if FAULT == "plays" and op in ("compare", "new"):
        holder = request.get("settings", request)
        asked = dict(holder["house_rules"])
        if holder.get("ending", {}).get("type") != "pot" or "scoring" not in ARGUMENT:
            holder["house_rules"] |= json.loads(ARGUMENT)
    reply = adapter.answer(request)
    ok = reply.get("ok")
    if FAULT == "plays" and op == "new" and ok is not None:
        adapter.asked = asked
    if FAULT == "plays" and op == "view":
        ok["settings"]["house_rules"] = adapter.asked
    if op == "hello":
        ok |= json.loads(ARGUMENT) if FAULT == "claims" else {}
        ok["name"] = HOSTILE if FAULT == "hostile" else "faulty\u2028engine"
    elif FAULT == "last-code" and "refused" in reply and op == "act":
        return {"refused": applicable_codes(adapter.state, request["action"])[-1]}
    elif FAULT == "hostile":
        print(HOSTILE, file=sys.stderr, flush=True)
        return {"error": HOSTILE + "\ud800"}
    elif FAULT == "huge":
        return {"ok": {"winner": "x" * 900_000}}
    elif FAULT == "errs" and "refused" in reply:
        return {"error": reply["refused"]}
    elif FAULT == "edits" and op == "view":
        ok |= json.loads(ARGUMENT)
    elif FAULT == "booleans" and op == "view":
        ok["base"] = bool(ok["base"]) if ok["base"] < 2 else ok["base"]
    elif FAULT == "drops-nulls" and op == "view":
        return {"ok": {key: value for key, value in ok.items() if value is not None}}
    elif FAULT == "styled" and op == "view":
        ok["legal"].reverse()
        if ok["duel"] and ok["duel"]["hand"]:
            ok["duel"]["hand"].reverse()
    return reply


def main():
    start()
    adapter = Adapter()
    breaks = "crash quits killed silent unflushed half-line closes wrong-id string-id repeated-key "
    breaks += "log latin-1 deep list endless-line endless-blanks"
    for number, text in enumerate(sys.stdin.buffer, 1):
        request = json.loads(text)
        reply = {"id": request["id"], **answer(adapter, request)}
        line = json.dumps(reply).encode() + b"\n"
        if FAULT == "styled":
            line = b"\r\n " + json.dumps(in_floats(reply), ensure_ascii=False).encode() + b" \r\n"
        if FAULT == "chatty":
            sys.stderr.write("log " * 100_000)
        if FAULT == "pauses-the-runner" and number == 6:
            for name, seconds in (("SIGSTOP", 1.5), ("SIGCONT", 0.1)):
                os.kill(os.getppid(), getattr(signal, name))
                time.sleep(seconds)
        stuck = FAULT in ("starts-once", "family-stuck")
        if number == 6 and (stuck or (FAULT in breaks.split() and first_time())):
            strike(line)
        write(line)
        if FAULT == "deaf" and number == 2:
            time.sleep(600)
    if FAULT.startswith("family"):
        time.sleep(600)


if __name__ == "__main__":
    main()
