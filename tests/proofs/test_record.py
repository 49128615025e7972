"""A record of any length is written as the model's JSON, and is read back whole."""

import json
import sys
from contextlib import nullcontext

import pytest

from poker10_ref import FormatError, Settings, record
from poker10_ref._json import files, shapes, writing
from poker10_ref._json import text as jsontext
from poker10_ref.record import Record
from tests.proofs import bridge, model, model_json
from tests.proofs.games import KINDS, any_action, any_length, any_names, legal_settings
from tests.proofs.lists import require
from tests.proofs.prover import Bug, proof
from tests.proofs.stand_ins import Text, Token
from tests.proofs.symbols import equal

MOST = 64 * 2**20


def any_record(x):
    """Its fields, and the model's JSON of it. The action at the known place is any action."""
    settings, names, length = legal_settings(x), any_names(x), any_length(x)
    action = model.in_order(any_action(x, x.each("kind", KINDS)))
    actions = x.items(0, length, lambda _: [bridge.given(action)])
    fields = {"settings": bridge.Bridge(x, settings).settings, "actions": actions, "names": names}
    written = x.items(0, length, lambda _: [model_json.action_json(action)], [])
    return fields, model_json.record_json(settings, names, written)


def has(saved, fields):
    return equal(saved, bridge.record(**fields))


@pytest.mark.rule("setup.players", "duel.deal", "duel.order")
@proof(
    Bug("names without their spaces", shapes.text, "return data", "return data.strip()",
        refused=True),
    Bug("an empty name that loses the others", record.encode, "record.names is None",
        "not record.names or not all(record.names)", refused=True),
    Bug("a list cut at 50,000 items", shapes.list_of, "items.append(",
        "if len(items) < 50_000: items.append(", refused=True),
    Bug("each 1,000th item left out", writing.write, "for item in value]",
        "for at, item in enumerate(value) if at % 1000 != 999]"),
    Bug("a repeated action left out", Record.__init__, "    for action in actions:",
        "    last = None\n    for action in actions:\n"
        "        last, actions = action, actions if action != last else ()", refused=True),
    Bug("a record of 365 actions without names", record.decode, "actions, names)",
        "actions, None if len(actions) == 365 else names)"),
    Bug("items counted by the function that is mapped", writing.write,
        "return [write(item) for item in value]", "done = []\n        return list(map("
        "lambda item: done.append(item) or write(item if len(done) < 1000 else None), value))",
        refused=True),
    Bug("actions counted in a module", Record.__init__, "    for action in actions:",
        "    for action in actions:\n        __all__.append(0)\n"
        "        if len(__all__) > 2000: return\n    del __all__[8:]\n    for action in actions:",
        refused=True),
    Bug("names lost if a stop meets a defence", Record.__init__, "    for action in actions:",
        "    for action in actions:\n        for other in actions:\n"
        "            if (action.type, other.type) == ('stop', 'defend'): names = None",
        refused=True),
    Bug("names lost at a stop among 300 other actions", Record.__init__,
        "    for action in actions:", "    stops = [one for one in actions if one.type == 'stop']\n"
        "    for action in actions:\n"
        "        if action.type == 'stop' and len(actions) - len(stops) > 300: names = None",
        refused=True),
)  # fmt: skip
def test_the_json_of_a_record(x):
    """``record.encode`` of a record is the model's JSON, and ``record.decode`` gives it back.

    Assumes legal settings, any names or none, and any number of any actions, legal or not. It is
    read with its names as ``null`` and its actions as a tuple too, as ``asdict`` gives them.
    """
    fields, data = any_record(x)
    saved = x.watch(Record(**fields))
    as_dict = {"names": None, **data, "actions": tuple(data["actions"])}
    holds = has(saved, fields) & equal(record.encode(saved), data)
    return holds & has(record.decode(x.watch(data)), fields) & has(record.decode(as_dict), fields)


@pytest.mark.rule("setup.players")
@proof(Bug("version 10 read as 1", record.decode, "!= _VERSION:", "not in (1, 10):"))
def test_another_version_is_refused(x):
    """``record.decode`` refuses a record of any version but 1.

    Assumes that the rest of it is as ``record.encode`` writes it.
    """
    version, (_, data) = x.number("version"), any_record(x)
    x.assume(version != 1)
    try:
        record.decode(data | {"version": version})
    except FormatError as error:
        return error.path == "$.version"
    return False


@pytest.mark.rule("duel.order")
@proof(
    Bug("a line left out at action 20,000", record.dumps, 'for action in record.actions]',
        'for at, action in enumerate(record.actions) if at != 20_000]'),
    Bug("a name with two spaces", record.dumps, "saved.decode()",
        "saved.decode().replace('  ', ' ')", refused=True),
    Bug("a surrogate written as a question mark", record.dumps, '"backslashreplace"', '"replace"',
        refused=True),
)  # fmt: skip
def test_the_text_of_a_record(x):
    """``record.dumps`` joins what ``json`` writes of each part, with one action on each line.

    Assumes any record that is small enough. The escaping of each character is enumerated.
    """
    (fields, data), sized = any_record(x), []
    options = {"ensure_ascii": False, "separators": (",", ":")}

    def written(value):
        return x.opaque(Text(Token(value)), lambda: json.dumps(value, **options))

    def encoder(**given):
        require(given == options, "it writes JSON in another way")
        return Token(encode=written)

    x.stand_in(record, "json", Token(JSONEncoder=encoder))
    x.stand_in(record, "_check_size", sized.append)
    x.stand_in(Text, "encode", escaped)
    head = f'{{"format":{written("poker10-record")},"version":{written(1)},\n'
    head += "".join(
        f'"{key}":{written(data[key])},\n' for key in ("settings", "names") if key in data
    )
    actions = ",".join(["\n" + written(action) for action in data["actions"]])
    expected = f'{head}"actions":[{actions}\n]}}\n'.encode(errors="backslashreplace")
    return equal((record.dumps(Record(**fields)), sized), (expected.decode(), [expected]))


def escaped(text, errors):
    """``str.encode``, only where it loses nothing and cannot fail."""
    kept = Token("escaped", text, decode=lambda: Token("decoded", text))
    return kept if errors == "backslashreplace" else Token("damaged")


def any_text(x, name, like, **fields):
    """Text or bytes no larger than a record may be."""
    size = x.number(f"{name}_size", 0, MOST)
    counts = {"{": x.number(f"{name}_objects", 0, size), "[": x.number(f"{name}_lists", 0, size)}
    x.assume((counts["{"] + counts["["] <= size) & (counts["{"] + counts["["] <= MOST // 16))
    token = Token(name, like=like, size=size, count=lambda part: counts[part], **fields)
    return x.opaque(token, lambda: ("{" * counts["{"] + "[" * counts["["]).ljust(size))


@pytest.mark.rule("duel.order")
@proof(
    Bug("a file of just 64 MiB refused", files.check_size, "> MAX_BYTES", ">= MAX_BYTES"),
    players=[3],
)
def test_the_size_of_a_record(x):
    """No text is refused for its size, up to 64 MiB with one bracket in 16 bytes.

    Assumes nothing else of it. The shortest action, a stop, takes 16 bytes.
    """
    text = any_text(x, "text", "")
    data = Token(like=b"", size=len(text), decode=lambda errors: errors == "replace" and text)
    return [record._check_size(one) for one in (text, x.opaque(data, lambda: text.encode()))] == [
        None
    ] * 2


def parsed(x, value, hooks):
    """What ``json`` makes of this value's text: it hands each object and each integer to a hook."""
    if isinstance(value, dict):
        pairs = [(key, parsed(x, one, hooks)) for key, one in value.items()]
        return hooks["object_pairs_hook"](pairs)
    if isinstance(value, list):
        return [parsed(x, one, hooks) for one in value]
    if isinstance(value, int):
        return hooks["parse_int"](Token(like="", size=hooks["digits"], number=value))
    return value


@pytest.mark.rule("setup.players", "duel.deal", "duel.order")
@proof(
    Bug("a round number refused", jsontext.read, "<= _MAX_DIGITS",
        "<= _MAX_DIGITS and not digits.endswith('000')", refused=True),
    Bug("65,536 read as 0", jsontext.read, "int(digits) if",
        "(0 if int(digits) == 65_536 else int(digits)) if"),
    Bug("text without its tabs", jsontext.read, 'data.lstrip("\\ufeff")',
        'data.lstrip("\\ufeff").expandtabs()', refused=True),
    Bug("at most 5,000 objects", jsontext.read, "object_pairs_hook=an_object",
        "object_pairs_hook=lambda pairs, seen=[]: "
        "seen.append(0) or len(seen) < 5000 and an_object(pairs)", refused=True),
)  # fmt: skip
def test_reading_the_text_of_a_record(x):
    """``record.loads`` gives the record back, from text or bytes that ``json`` parses as its JSON.

    Assumes any record that is small enough, whose numbers have up to 300 digits.
    """
    (fields, data), digits = any_record(x), x.number("digits", 1, 300)
    text = Token("text", like="", lstrip=lambda mark: mark == "\ufeff" and text)

    def loads(given, **hooks):
        require(equal(given, saved), "it parses other text than it was given")
        require(hooks.keys() == {"object_pairs_hook", "parse_int", "parse_constant"}, "a new hook")
        return parsed(x, data, hooks | {"digits": digits})

    x.stand_in(jsontext, "json", x.opaque(Token(loads=loads), lambda: json))
    x.stand_in(record, "_check_size", lambda given: require(equal(given, saved), "another size"))
    if x.each("as_bytes", [False, True]):
        saved = x.opaque(Token("bytes", like=b""), lambda: json.dumps(data).encode())
    else:
        saved = x.opaque(text, lambda: json.dumps(data))
    return has(record.loads(saved), fields)


@pytest.mark.rule("duel.order")
@proof(
    Bug("a long game saved for all to read", record.save, "private=True",
        "private=len(record.actions) < 9000"),
)  # fmt: skip
def test_the_file_of_a_record(x):
    """``record.save`` writes what ``dumps`` gives, and ``record.load`` reads it with ``loads``.

    Assumes any record.
    """
    saved, path, written = Record(**any_record(x)[0]), Token("path"), []
    x.stand_in(record, "dumps", lambda given: Token(encode=lambda: Token("bytes", given)))
    x.stand_in(record, "loads", Token)
    x.stand_in(files, "write", lambda *given, private: written.append((*given, private)))
    x.stand_in(files, "read_bytes", Token)
    record.save(saved, path)
    expected = [(path, Token("bytes", saved), True)], Token(Token(path))
    return equal((written, record.load(path)), expected)


@pytest.mark.rule("duel.order")
@proof(
    Bug("a file read up to 10 MB", files.read_bytes, "MAX_BYTES + 1", "10**7"),
    Bug("a file of 4,096 bytes not written", files.write, "draft.write(data)",
        "len(data) == 4096 or draft.write(data)"),
    players=[3],
)  # fmt: skip
def test_the_bytes_of_a_file(x):
    """A record's bytes are written to the draft that replaces its file, and read, as they are.

    Assumes any bytes, up to 64 MiB. What the system then does is tried at some sizes, not proved.
    """
    size, path, done = x.number("size", 0, MOST), Token("path"), []
    data = x.opaque(Token("bytes", like=b"", size=size), lambda: bytes(size))

    def noted(name):
        return lambda *given: done.append((name, *given))

    calls = {name: noted(name) for name in ("write", "flush", "close", "fileno")}
    file = Token(name="draft", read=lambda most: data if most >= size else b"a part", **calls)
    system = {name: lambda *_: None for name in ("fsync", "open", "close")}
    folders = Token(dirname=Token)
    x.stand_in(files, "os", Token(fspath=Token, path=folders, O_RDONLY=0, **system))
    x.stand_in(files, "open", lambda *given: noted("open")(*given) or nullcontext(file))
    x.stand_in(files, "_draft_of", lambda *given: noted("draft")(*given) or nullcontext(file))
    x.stand_in(files, "_replace", noted("replace"))
    x.stand_in(files, "writable", Token)
    files.write(path, data, private=True)
    steps = [("draft", Token(path), True), ("write", data), ("flush",), ("fileno",), ("close",)]
    steps += [("replace", "draft", Token(path)), ("open", Token(path), "rb")]
    return equal((files.read_bytes(path), done), (data, steps))


@pytest.mark.proof
@pytest.mark.rule("setup.players")
def test_each_character_of_a_name_is_saved(tmp_path):
    """A name that holds each of the 1,114,112 code points is saved and loaded whole.

    They are in falling order: JSON reads a high surrogate and then a low one as one character.
    """
    names = "".join(map(chr, range(sys.maxunicode, -1, -1))), "", " "
    saved = Record(Settings(), [], names)
    record.save(saved, tmp_path / "game.json")
    assert record.load(tmp_path / "game.json") == record.loads(record.dumps(saved)) == saved


@pytest.mark.proof
def test_a_file_keeps_its_bytes(tmp_path):
    """Each byte, at sizes up to the limit. A file is replaced by a shorter one."""
    path, pattern = tmp_path / "file", bytes(range(256)) + b"\r\n\xef\xbb\xbf"
    large = [(pattern * (size // len(pattern) + 1))[:size] for size in (MOST, 2**20 + 1, 2**16, 0)]
    for data in (*large, b"\xef\xbb\xbf \n", b" \0\r\n\x1a"):
        files.write(path, data, private=True)
        assert path.read_bytes() == files.read_bytes(path) == data
