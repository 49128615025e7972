"""Whatever comes in, only the documented errors come out."""

import contextlib
import io
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from poker10_ref import (
    BadSettings,
    Card,
    FormatError,
    Poker10Error,
    Rank,
    ReplayError,
    record,
    resample,
    strategies,
    wire,
)
from poker10_ref.conformance.adapter import serve
from poker10_ref.text import Words
from tests.helpers import SAMPLE_JSON
from tests.schemas import validator

many = settings(max_examples=5 * settings().max_examples)
WORDS = st.sampled_from("type seat op id deal lay high As Th view act new format version".split())
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.integers()
    | st.floats()
    | st.text()
    | WORDS,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(WORDS | st.text(), inner, max_size=4)
    ),
    max_leaves=8,
)


@st.composite
def damaged(draw, value):
    """A valid document with one part, at any depth, replaced."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 7)) == 7:
        return draw(JSON)
    copy, key = (
        value.copy(),
        draw(st.sampled_from([*value] if isinstance(value, dict) else range(len(value)))),
    )
    copy[key] = draw(damaged(value[key]))
    return copy


@st.composite
def spliced(draw, data):
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 30)) :]


@many
@given(st.text() | st.text("AKQDRVT1029cdhs♠♦ ,\ufe0f", max_size=12))
def test_the_card_parsers(text):
    with contextlib.suppress(FormatError):
        assert str(Card.parse(text)) == text
    words = Words("fr")
    try:
        assert all(isinstance(card, Card | Rank) for card in words.read_cards(text))
    except Poker10Error as error:
        assert words.refusal(error)


@many
@given(
    JSON
    | st.sampled_from(SAMPLE_JSON).flatmap(damaged)
    | strategies.settings().map(wire.encode).flatmap(damaged)
)
def test_the_decoders(data):
    for name in ("settings", "action", "view"):
        try:
            getattr(wire, f"decode_{name}")(data)
        except FormatError as error:
            assert error.path.startswith("$") and str(error).isprintable()
        except BadSettings:
            assert name == "settings"
        else:
            validator(name).validate(data)


@many
@given(strategies.views(max_duels=2).map(wire.encode).flatmap(damaged))
def test_damaged_views(data):
    with contextlib.suppress(Poker10Error):
        seen = wire.decode_view(data)
        assert resample(seen).step == seen.step


SAVED = strategies.records(max_duels=1).map(record.dumps)


@many
@given(
    st.binary()
    | SAVED.map(str.encode).flatmap(spliced)
    | SAVED.map(json.loads).flatmap(damaged).map(json.dumps)
)
def test_the_record_loader(data):
    with contextlib.suppress(FormatError, BadSettings, ReplayError):
        game = record.loads(data)
        assert len(list(record.replay(game))) == len(game.actions) + 1


REQUESTS = st.sampled_from(
    [
        {"id": 1, "op": "new", "settings": {"players": 3, "ending": {"type": "pot", "stake": 1}}},
        {"id": 2, "op": "view", "seat": 0},
        {"id": 3, "op": "compare", "mode": "low", "first": ["As"] * 4, "second": ["2c"] * 4},
        *({"id": 4, "op": "act", "action": action} for action in SAMPLE_JSON),
    ]
)
LINES = (REQUESTS | REQUESTS.flatmap(damaged)).map(json.dumps).map(str.encode)


@many
@given(st.lists(st.binary() | LINES | LINES.flatmap(spliced), max_size=6))
def test_the_adapter(lines):
    sent, replies = b"\n".join(lines), io.BytesIO()
    serve(io.BytesIO(sent), replies)
    written = replies.getvalue().splitlines()
    assert len(written) == sum(1 for line in sent.split(b"\n") if line.strip())
    for line in written:
        validator("reply").validate(json.loads(line))
