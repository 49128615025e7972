import json
import re

import pytest

from poker10_ref import _specification as specification
from tests.helpers import poker10
from tests.schemas import validator

pytestmark = pytest.mark.slow


def replies(*lines):
    result = poker10("adapter", input="\n".join(lines))
    assert result.returncode == 0
    parsed = [json.loads(line) for line in result.stdout.splitlines()]
    for reply in parsed:
        validator("reply").validate(reply)
    return parsed


def test_the_conversation_in_the_specification():
    text = (specification.FOLDER / "protocol.md").read_text(encoding="utf-8")
    hello, _, compare, verdict = re.search(r"```json\n(.*?)\n```", text, re.S)[1].splitlines()
    greeting, answer = replies(hello, compare)
    assert greeting["ok"]["suites"] == ["ranking", "game", "records"]
    assert answer == json.loads(verdict)


def test_it_answers_junk_with_an_error_and_goes_on():
    side = '["As","As","2c","3c"]'
    got = replies(
        "not json",
        "",
        " \r",
        '{"id":1,"op":"view","seat":0}',
        '{"id":2,"op":"new","settings":{}}\r',
        '{"id":3,"op":"new","settings":{"players":5}}',
        '{"id":4,"op":"view","seat":3}',
        f'{{"id":5,"op":"compare","mode":"low","first":{side},"second":{side}}}',
        "x" * 3_000_000,
        '{"id":6,"op":"shuffle"}',
        '{"id":7,"op":"act","action":{"type":"stop"}}',
    )
    assert [(reply.pop("id"), *reply) for reply in got] == [
        (None, "error"),
        (1, "error"),
        (2, "ok"),
        (3, "refused"),
        (4, "error"),
        (5, "error"),
        (None, "error"),
        (6, "error"),
        (7, "ok"),
    ]
