"""Plausible wrong readers and writers of saved games, model-written.

Each is the reference's adapter with one bug: ``python wrong_records.py NAME`` serves it.
"""

import json
import sys
import unicodedata

from poker10_ref.conformance.adapter import Adapter, to_line

KEYS = {
    "record": {"format", "version", "settings", "names", "actions"},
    "action": {"type", "seat", "hands", "centre", "mode", "card", "defender", "face_up"}
    | {"face_down", "choice"},
}
SAVE = {"op": "save"}


def objects(change):
    """An edit of each object of a record."""
    return lambda data: json.loads(json.dumps(data), object_hook=change)


def values(change, *keys):
    return objects(lambda o: {k: change(v) if k in keys else v for k, v in o.items()})


def without(*keys):
    return objects(lambda o: {k: v for k, v in o.items() if k not in keys})


def names(change):
    return values(lambda given: [change(name) for name in given], "names")


def actions(change):
    return values(change, "actions")


def whole_duels(played):
    ends = [at for at, action in enumerate(played, 1) if action["type"] in ("defend", "stop")]
    return played[: max(ends, default=0)]


def unique(items):
    return [item for at, item in enumerate(items) if item not in items[:at]]


NAMES = {
    "names-are-trimmed": names(str.strip),
    "names-are-normalised": names(lambda name: unicodedata.normalize("NFC", name)),
    "names-are-latin-1": names(lambda name: name.encode("latin-1", "replace").decode("latin-1")),
    "names-lose-astral-characters": names(lambda name: "".join(min(c, "\ufffd") for c in name)),
    "names-end-at-a-nul": names(lambda name: name.partition("\0")[0]),
    "names-are-cut-at-255": names(lambda name: name[:255]),
    "empty-names-get-a-default": names(lambda name: name or "Player"),
    "names-are-sorted": values(sorted, "names"),
    "names-are-dropped": without("names"),
}
BOTH = NAMES | {
    "first-base-is-dropped": without("first_base"),
    "scoring-is-dropped": without("scoring"),
    "low-order-is-dropped": without("low_order"),
    "the-stop-is-dropped": actions(lambda played: [a for a in played if a != {"type": "stop"}]),
    "an-unfinished-duel-is-dropped": actions(whole_duels),
    "at-most-1024-actions": actions(lambda played: played[:1024]),
    "amounts-in-16-bits": values(lambda n: n & 65535, "points", "stake"),
}
READERS = BOTH | {
    "any-version": values(lambda _: 1, "version"),
    "older-versions": values(lambda n: max(n, 1), "version"),
    "true-is-version-1": values(lambda n: 1 if n is True else n, "version"),
    "any-format": values(lambda _: "poker10-record", "format"),
    "unknown-keys": lambda data: {k: v for k, v in data.items() if k in KEYS["record"]},
    "null-is-absent": objects(lambda o: {k: v for k, v in o.items() if v is not None}),
    "settings-in-any-case": values(lambda s: {k.lower(): v for k, v in s.items()}, "settings"),
    "10-in-a-hand": values(lambda hands: json.loads(json.dumps(hands).replace("10", "T")), "hands"),
    "five-names-for-four": values(lambda given: given[:4], "names"),
    "seats-in-32-bits": values(lambda n: n - 2**32 if 2**32 <= n < 2**33 else n, "seat"),
    "no-names-is-absent": lambda data: {k: v for k, v in data.items() if (k, v) != ("names", [])},
    "settings-are-optional": lambda data: {"settings": {}} | data,
    "actions-are-optional": lambda data: {"actions": []} | data,
    "points-have-a-default": values(
        lambda e: e | {"points": 10} if e == {"type": "target"} else e, "ending"),
    "a-missing-seat-is-0": objects(lambda o: {"seat": 0} | o if "mode" in o else o),
    "a-stop-may-have-a-seat": objects(
        lambda o: {"type": "stop"} if o.get("type") == "stop" and o.keys() <= KEYS["action"]
        else o),
    "an-ending-may-be-a-word": values(lambda e: {"type": e} if e == "open" else e, "ending"),
    "a-hand-is-a-set": values(lambda hs: [unique(h) if len(h) == 4 else h for h in hs], "hands"),
    "seats-are-converted": values(int, "seat"),
    "seats-in-16-bits": values(lambda n: n & 65535, "seat"),
    "defenders-in-16-bits": values(lambda n: n & 65535, "defender"),
    "points-in-32-bits": values(lambda n: n & 0xFFFFFFFF if n > 0 else n, "points"),
    "seats-in-8-bits": values(lambda n: n & 255, "seat"),
    "zero-is-the-default": values(lambda n: 3 if n == 0 and n is not False else n, "players"),
    "cards-in-any-case": values(str.capitalize, "centre"),
    "cards-are-trimmed": values(str.strip, "centre"),
    "third-face-down-card-is-ignored": values(lambda cards: cards[:2], "face_down"),
    "spare-names-are-ignored": lambda data: data | {
        "names": data["names"][: data["settings"]["players"]]},
    "nothing-is-read-after-a-stop": actions(lambda a: a[: a.index({"type": "stop"}) + 1]),
    "point-zero-is-refused": values(lambda n: str(n) if type(n) is float else n, "version"),
    "the-type-must-come-first": objects(lambda o: {} if "type" in list(o)[1:] else o),
}  # fmt: skip
WRITERS = BOTH | {
    "no-names-is-null": lambda data: {"names": None} | data,
    "names-are-made-up": lambda data: {"names": ["N", "E", "S"]} | data,
    "defaults-are-left-out": objects(lambda o: {k: v for k, v in o.items() if v != "neutral"}),
    "zeros-are-left-out": objects(lambda o: {k: v for k, v in o.items() if v != 0}),
    "no-actions-is-null": actions(lambda played: played or None),
    "version-as-text": values(str, "version"),
    "hands-are-sorted-among-seats": values(sorted, "hands"),
    "actions-are-a-set": actions(unique),
    "the-time-is-added": lambda data: data | {"saved_at": 0},
}


def reader(edit):
    def answer(adapter, request):
        try:
            data = edit(json.loads(request["text"]))
        except (KeyError, TypeError, ValueError, AttributeError):
            return adapter.answer(request)
        return adapter.answer(request | {"text": json.dumps(data)})

    return answer


def writer(edit):
    def answer(adapter, request):
        reply = adapter.answer(request)
        return {"ok": edit(reply["ok"])} if request["op"] == "save" else reply

    return answer


def replays_in_place(adapter, request):
    reply = adapter.answer(request)
    if request["op"] == "load" and reply.get("refused") not in (None, "malformed", "bad_settings"):
        adapter.answer({"op": "new", "settings": json.loads(request["text"])["settings"]})
    return reply


def illegal_is_malformed(adapter, request):
    reply = adapter.answer(request)
    return {"refused": "malformed"} if request["op"] == "load" and "refused" in reply else reply


def illegal_actions_are_skipped(adapter, request):
    reply = adapter.answer(request)
    return {"ok": {}} if request["op"] == "load" and reply == {"refused": "wrong_seat"} else reply


def text_after_the_record_is_ignored(adapter, request):
    if request.get("text", "").endswith("}x"):
        request = request | {"text": request["text"][:-1]}
    return adapter.answer(request)


def any_space_is_trimmed(adapter, request):
    return adapter.answer(values(str.strip, "text")(request))


def single_quotes_are_taken(adapter, request):
    if request.get("text", "").startswith("{'"):
        request = request | {"text": request["text"].replace("'", '"')}
    return adapter.answer(request)


def lines_of_64_kib(adapter, request):
    return {"error": "too long"} if len(to_line(request)) > 65536 else adapter.answer(request)


def refused_actions_are_saved(adapter, request):
    reply, extra = adapter.answer(request), vars(adapter).setdefault("extra", [])
    extra += [request["action"]] if "refused" in reply and "action" in request else []
    return {"ok": actions(lambda a: a + extra)(reply["ok"])} if request == SAVE else reply


def loaded_actions_are_not_saved(adapter, request):
    reply = adapter.answer(request)
    if request["op"] in ("new", "load") and "ok" in reply:
        adapter.loaded = adapter.state.step
    return {"ok": actions(lambda a: a[adapter.loaded :])(reply["ok"])} if request == SAVE else reply


def names_survive_a_new_game(adapter, request):
    if request["op"] == "new" and adapter.state:
        adapter.old = {k: v for k, v in adapter.answer(SAVE)["ok"].items() if k == "names"}
    reply = adapter.answer(request)
    return {"ok": vars(adapter).get("old", {}) | reply["ok"]} if request == SAVE else reply


def defaults_come_from_the_game_before(adapter, request):
    def edit(data):
        return data | {"settings": adapter.answer(SAVE)["ok"]["settings"] | data["settings"]}

    return reader(edit)(adapter, request)


def saves_the_current_base(adapter, request):
    return writer(values(lambda _: adapter.state.base, "first_base"))(adapter, request)


WRONG = {
    **{f"reader/{name}": reader(edit) for name, edit in READERS.items()},
    **{f"writer/{name}": writer(edit) for name, edit in WRITERS.items()},
    **{
        answer.__name__.replace("_", "-"): answer
        for answer in (
            replays_in_place,
            illegal_is_malformed,
            illegal_actions_are_skipped,
            text_after_the_record_is_ignored,
            any_space_is_trimmed,
            single_quotes_are_taken,
            lines_of_64_kib,
            refused_actions_are_saved,
            loaded_actions_are_not_saved,
            names_survive_a_new_game,
            defaults_come_from_the_game_before,
            saves_the_current_base,
        )
    },
}


def restyled(data):
    """All that a writer is free to choose."""
    data = values(lambda hands: [sorted(hand) for hand in hands], "hands")(data)
    return objects(lambda o: dict(reversed(o.items())))(values(sorted, "face_down")(data))


RIGHT = {"restyled": writer(restyled)}

if __name__ == "__main__":
    adapter, answer = Adapter(), (WRONG | RIGHT)[sys.argv[1]]
    for request in map(json.loads, sys.stdin.buffer):
        id = request.pop("id")
        print(json.dumps({"id": id} | answer(adapter, request)), flush=True)
