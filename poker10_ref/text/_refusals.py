"""Why something was refused, told to a player."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from poker10_ref import FormatError, Poker10Error, ReplayError
from poker10_ref._strings import plain
from poker10_ref._values.errors import Refusal
from poker10_ref.text._narration import label
from poker10_ref.text._voice import SEATS, Voice, excerpt


def english(topic: str, facts: Mapping[str, Any]) -> str:
    """An error's own message. It is for a programmer, who knows a seat by its number."""
    return _phrase(Voice("en", [f"seat {seat}" for seat in SEATS]), topic, facts)


@contextmanager
def spoken_by(voice: Voice) -> Iterator[None]:
    """Put the message of a reading's error in the reader's language, with the players' names."""
    try:
        yield
    except Poker10Error as error:
        # A message ends up in logs, so it names no card of the hand that was not typed.
        if error._topic == "reading.which_move":
            error.args = (_phrase(voice, "reading.several_cards", error._facts),)
        else:
            error.args = (explain(voice, error),)
        raise


def explain(voice: Voice, error: Poker10Error) -> str:
    """From the error's particulars if it has any, or else from what kind of error it is."""
    if isinstance(error, ReplayError):
        why = explain(voice, error.refusal)
        return voice.say("refusal.replay", number=error.index + 1, why=why)
    if isinstance(error, FormatError):
        topic, path = error._topic, plain(error.path)
        if topic is None:
            detail = voice.say("fault.foreign", detail=plain(error.reason))
        else:
            detail = _phrase(voice, topic, error._facts)
        key = "refusal.format" if path == "$" else "refusal.format_at"
        return voice.say(key, path=path, detail=detail)
    if error._topic is not None:
        return _phrase(voice, error._topic, error._facts)
    if isinstance(error, Refusal):
        if error.code in ("game_over", "wrong_phase", "wrong_seat"):
            return voice.say(f"refusal.{error.code}")
        if error.code in voice.catalogue["refusal"]["code"]:
            return voice.say(f"refusal.code.{error.code}")
    detail = plain(str(error)).rstrip(". ")
    return voice.say("refusal.other" if detail else "refusal.unexplained", detail=detail)


def _phrase(voice: Voice, topic: str, facts: Mapping[str, Any]) -> str:
    blanks = {name: _fact(voice, name, value) for name, value in facts.items()}
    if topic == "house_rule":
        blanks["title"] = voice.say(f"house_rule.{facts['name']}.title")
    sentence = voice.say(topic if "." in topic else f"refusal.{topic}", **blanks)
    if "to_act" not in facts:
        return sentence
    if facts["to_act"] is None:
        return voice.say("refusal.deal_first")
    turn = voice.say(f"prompt.other.{facts['phase']}", name=voice.seat(facts["to_act"]))
    return f"{sentence} {turn}"


def _fact(voice: Voice, name: str, value: Any) -> object:
    """A fact's name says what kind of thing it is."""
    match name:
        case "text":
            return excerpt(value)
        case "seat":
            return voice.seat(value)
        case "seats" | "opponents":
            return voice.join(map(voice.seat, value), "or")
        case "card":
            return voice.card(value)
        case "cards":
            return voice.cards(value[:12]) + " …" * (len(value) > 12)
        case "readings":
            return voice.join((str(_fact(voice, "cards", cards)) for cards in value), "or")
        case "moves":
            labels = (voice.say("list.quoted", text=label(voice, move)) for move in value)
            return voice.join(labels, "or")
        case "wanted" | "found" if isinstance(value, str):
            return voice.say(f"fault.kind.{value}")
        case "values" | "wanted" | "found":
            return voice.join(value, "or")
        case "line" | "column" | "byte" | "version":
            return str(value)
        case "side":
            return voice.say(f"refusal.{value}")
    return value
