"""The npm package reads, writes and refuses as the reference does."""

import copy
import json
import re
from dataclasses import asdict

import flask
import orjson
import pydantic
import pytest
from fastapi.encoders import jsonable_encoder

from poker10_ref import (
    HOUSE_RULES,
    FormatError,
    Game,
    Poker10Error,
    __version__,
    bots,
    record,
    wire,
)
from poker10_ref.text import LANGUAGES, Words
from tests.helpers import GOLDEN, ROOT, SAMPLE_JSON
from tests.model import canonical
from tests.web.node import call
from tools import javascript

TYPES = (javascript.PACKAGE / "src" / "types.mts").read_text("utf-8")
NAMES = ['Zoé "\\": {', "\ud800\u2028", ""]
SAVED = {
    "format": "poker10-record",
    "version": 1,
    "settings": {
        "players": 3,
        "first_base": 0,
        "ending": {"type": "pot", "stake": 2},
        "house_rules": {"ten": "above", "scoring": "total"},
    },
    "names": NAMES,
    "actions": [*SAMPLE_JSON, {"type": "stop"}],
}
VALUES = [
    *[None, True, -1, -0.0, 1, 1.0, 1.5, 2, 4, 10**7, 1e30, [], {}, ["As"], ["As", "As"], "", "0"],
    *["As", "AS", "10s", "A", "3s", "low", "center", "stop", "longest_streak", "constructor"],
    *[{"type": "open"}, {"type": "stop"}, {"type": "target", "points": 0}, SAMPLE_JSON[1]],
]


def test_the_catalogues_are_fresh():
    stored = javascript.CATALOGUES.read_text("utf-8")
    assert stored == javascript.catalogues(), "run `python -m tools.javascript`"


def test_it_is_private_and_has_the_references_version_and_house_rules():
    manifest = json.loads((javascript.PACKAGE / "package.json").read_text("utf-8"))
    assert (manifest["version"], manifest["private"]) == (__version__, True)
    assert f'version: "{__version__}"' in (javascript.PACKAGE / "adapter.mjs").read_text("utf-8")
    theirs = call({"poker10": "HOUSE_RULES"}, "() => Object.entries(HOUSE_RULES)")
    assert theirs == [[name, list(values)] for name, values in HOUSE_RULES.items()]


def test_the_pages_import_the_package_by_name_only():
    for path in [*ROOT.glob("web/*.mjs"), *ROOT.glob("docs/examples/**/*.mjs")]:
        assert not re.search(r'from "[^"]*(ports|poker10/src)/', path.read_text("utf-8")), path


def changes(data):
    """The JSON with one thing changed, in every place: a value, a key or an item."""
    yield from VALUES
    if isinstance(data, dict):
        yield from (data | {key: 0} for key in ("extra", "__proto__", "toString", "seat"))
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            del (shorter := copy.copy(data))[key]
            yield shorter
            for value in changes(data[key]):
                (changed := copy.copy(data))[key] = value
                yield changed


def spellings():
    text = json.dumps(SAVED)
    yield from ("\ufeff" + text, text + "\r\n", text + "}", text[:-9], "", "[" * 100_000)
    yield json.dumps(SAVED, indent=2, sort_keys=True).replace("\n", "\r\n").replace('":', '" :')
    for new in '"seat": 1, "seat": 1', '"seat": 0, "s\\u0065at": 1', '"s\\u0065at": 1e0':
        yield text.replace('"seat": 1', new)
    yield from (text.replace('"seat": 1', f'"seat": {n}') for n in ("NaN", "1e999", "9" * 400))


def opened(text):
    """What the reference makes of a saved game."""
    try:
        game = Game.from_record(record.loads(text))
    except FormatError as error:
        return {"code": error.code}
    except Poker10Error as error:
        said = [Words(language).refusal(error) for language in LANGUAGES]
        return {"code": error.code, "said": said}
    return {"saved": game.record, "view": canonical(wire.encode(game.view(0)))}


def test_saved_games_open_alike_and_are_refused_alike():
    files = [*GOLDEN.glob("v1-*.json"), *ROOT.glob("spec/records/*/*.json")]
    texts = [path.read_text("utf-8") for path in files if "expected" not in path.name]
    texts += [*spellings(), *map(json.dumps, changes(SAVED))]
    results = call(
        {"poker10": "Game", "poker10/words": "Words"},
        """([languages, texts]) => texts.map((text) => {
          try {
            const game = Game.load(text);
            return { saved: game.save(), view: game.view(0) };
          } catch (error) {
            const sent = JSON.parse(JSON.stringify(error));
            const said = languages.map((language) => new Words(language).refusal(sent));
            return error.code === "malformed" ? { code: error.code } : { code: error.code, said };
          }
        })""",
        [LANGUAGES, texts],
    )
    for text, ours in zip(texts, results, strict=True):
        if "saved" in ours:
            ours.update(saved=record.loads(ours["saved"].encode()), view=canonical(ours["view"]))
        assert ours == opened(text), text
    assert len({ours.get("code") for ours in results}) == 10  # Eight codes, malformed, and none.


def test_what_pythons_serialisers_write_of_a_record_opens():
    writers = [
        lambda saved: json.dumps(asdict(saved)),
        lambda saved: json.dumps(record.encode(saved)),
        lambda saved: json.dumps(jsonable_encoder(saved)),
        lambda saved: orjson.dumps(saved).decode(),
        lambda saved: pydantic.TypeAdapter(record.Record).dump_json(saved).decode(),
        flask.Flask(__name__).json.dumps,
    ]
    records = [
        record.decode(SAVED | {"names": names, "settings": {"ending": ending}})
        for names in (None, ["Zoé", "", "🂡"])
        for ending in (
            {"type": "open"},
            {"type": "pot", "stake": 2},
            {"type": "target", "points": 5},
        )
    ]
    texts = [[write(saved) for write in writers] for saved in records]
    again = call(
        {"poker10": "Game"},
        "(all) => all.map((texts) => texts.map((text) => Game.load(text).save()))",
        texts,
    )
    assert again == [[record.dumps(saved)] * len(writers) for saved in records]


def test_the_other_doors_refuse_with_the_same_codes():
    def after(steps):
        return Game.from_record(record.decode(SAVED | {"actions": SAVED["actions"][:steps]}))

    calls = {
        "after(0).view(3)": lambda: after(0).view(3),
        "after(1).history(-1)": lambda: list(after(1).history(-1)),
        "after(1).deal()": lambda: after(1).deal(),
        "after(8).deal()": lambda: after(8).deal(),
        "regular(after(0).view(0))": lambda: bots.regular(after(0).view(0)),
        "regular(after(1).view(1))": lambda: bots.regular(after(1).view(1)),
        "regular(after(8).view(0))": lambda: bots.regular(after(8).view(0)),
        "new Game({}, ['A'])": lambda: Game(wire.decode_settings({}), names=["A"]),
        "new Words('de')": lambda: Words("de"),
        "new Words('en', [...'ABCDE'])": lambda: Words("en", [*"ABCDE"]),
        "new Words().seat(4)": lambda: Words().seat(4),
    }
    codes = call(
        {"poker10": "Game", "poker10/bots": "regular", "poker10/words": "Words"},
        """([saved, calls]) => calls.map((source) => {
          const after = (steps) =>
            Game.load(JSON.stringify({ ...saved, actions: saved.actions.slice(0, steps) }));
          try { eval(source); } catch (error) { return error.code; }
        })""",
        [SAVED, list(calls)],
    )
    for (source, refused), code in zip(calls.items(), codes, strict=True):
        with pytest.raises(Poker10Error) as caught:
            refused()
        assert caught.value.code == code, source


def test_a_code_alone_from_a_python_server_has_its_own_sentence():
    codes = re.findall(r'"(\w+)"', re.search(r"type RefusalCode =([^;]*)", TYPES)[1])
    told = call(
        {"poker10/words": "Words"},
        "(all) => all.map(([language, code]) => new Words(language).refusal({ code }))",
        [[language, code] for language in LANGUAGES for code in [*codes, "unreadable"]],
    )
    assert len(set(told)) == 11 * len(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_players_door_refuses_in_the_same_words(language):
    game, words = Game(wire.decode_settings({})), Words(language, ["Anne", "Éloïse", "Yves"])
    tries, expected = [], []
    for played in SAVED["actions"]:
        for action in SAVED["actions"]:
            for seat, step in (0, None), (1, None), (1, 99):
                tries.append([record.dumps(game.record), seat, action, step])
                try:
                    Game.from_record(game.record).play(seat, wire.decode_action(action), step)
                    expected.append(None)
                except Poker10Error as error:
                    expected.append([error.code, words.refusal(error)])
        actions = [*game.record.actions, wire.decode_action(played)]
        game = Game.from_record(record.Record(game.record.settings, actions))
    told = call(
        {"poker10": "Game", "poker10/words": "Words"},
        """([language, tries]) => tries.map(([text, ...move]) => {
          const words = new Words(language, ["Anne", "Éloïse", "Yves"]);
          try { Game.load(text).play(...move); } catch (error) {
            return [error.code, words.refusal(JSON.parse(JSON.stringify(error)))];
          }
        })""",
        [language, tries],
    )
    assert told == expected
