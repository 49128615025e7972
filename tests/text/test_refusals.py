"""Each refusal that a player can cause is told with its particulars."""

import json
import pickle
import re
from dataclasses import replace
from typing import get_args

import pytest

from poker10_ref import (
    BadSettings,
    Card,
    Challenge,
    Deal,
    Expose,
    FormatError,
    Game,
    HouseRules,
    IllegalAction,
    Lay,
    Mode,
    Poker10Error,
    Pot,
    Rank,
    Settings,
    StaleMove,
    Stop,
    Target,
    apply,
    bots,
    compare,
    encoding,
    record,
    resample,
    scoring,
    view,
)
from poker10_ref._values.errors import Code
from poker10_ref.text import LANGUAGES, Words
from tests.helpers import SAMPLE, cards, play
from tests.text.games import sample, untypeset

NAMES = ["Zoé", "Anne", "Max"]
EN, FR = Words("en", NAMES), Words("fr", NAMES)
DEAL, HIGH = SAMPLE[:2]
ACE, NINE, QUEEN = cards("As 9h Qs")
TWOS = [Rank.TWO] * 4
FOUR, SEEN = Settings(players=4), sample(1).view(0)


def act(steps, action):
    return lambda: apply(sample(steps).state, action)


REFUSALS = [
    (act(0, HIGH), "The cards must be dealt first.", "Il faut d'abord distribuer"),
    (act(2, HIGH), "now. It is Anne's turn to expose", "moment. C'est au tour d'Anne de retourner"),
    (act(2, SAMPLE[3]), "not your turn. It is Anne's", "pas votre tour. C'est au tour d'Anne"),
    (act(5, DEAL), "Zoé's turn to lay", "au tour de Zoé d'abattre"),
    (lambda: play([Stop(), DEAL]), "The game is over", "La partie est finie"),
    (act(0, Deal(DEAL.hands[:2], QUEEN)), "3 hands of four", "3 mains de quatre"),
    (act(0, Deal(DEAL.hands, ACE)), "one card twice", "deux fois dans la donne"),
    (act(2, Expose(1, ACE)), "The exposed card must be", "La carte retournée doit"),
    (act(4, Challenge(0, 0)), "opponent: Anne or Max.", "adversaire : Anne ou Max."),
    (act(4, Challenge(0, 10**30)), "opponent: Anne or Max.", "adversaire : Anne ou Max."),
    (act(5, Lay(0, ACE, [NINE, QUEEN])), "three of the four", "trois des quatre"),
    (act(5, Lay(0, ACE, [NINE, ACE])), "three different", "trois cartes différentes"),
    (lambda: sample(1).play(0, Stop()), "only the table can", "c'est à la table"),
    (lambda: sample(1).play(2, HIGH), "Max cannot play for", "Max ne peut pas jouer pour"),
    (lambda: sample(1).play(0, HIGH, step=0), "has moved on", "La partie a avancé"),
    (lambda: sample(1).view(3), "at this table of 3", "une table de 3 joueurs"),
    (lambda: EN.seat(4), "no such seat", "Cette place n'existe pas"),
    (lambda: Settings(players=5), "3 or 4", "3 ou 4"),
    (lambda: Settings(first_base=3), "one of the 3 players", "l'un des 3 joueurs"),
    (lambda: Settings(ending=Target(0)), "1 to 1,000,000 points", "1 et 1 000 000."),
    (lambda: Settings(ending=Pot(0)), "1 to 1,000,000 coins", "1 et 1 000 000."),
    (
        lambda: Settings(ending=Pot(1), house_rules=HouseRules(scoring="longest_streak")),
        "A pot cannot be combined",
        "Un pot est incompatible",
    ),
    (lambda: HouseRules(tie="x"), "void or base_loses", "« Après une égalité » (tie)"),
    (lambda: compare(Mode.LOW, TWOS, TWOS[1:]), "second combination must", "4 cartes, et non 3"),
    (lambda: compare(Mode.LOW, [ACE] * 4, TWOS), "first combination holds", "La première"),
    (lambda: EN.rule("rank.x"), "ruling “rank.x”", "arbitrage « rank.x »"),
    (lambda: Words("de"), "“de” is not available", "choisissez en ou fr"),
    (
        lambda: Game.from_record(record.Record(Settings(), [DEAL, HIGH, HIGH])),
        "Action 3 of the saved game breaks the rules. That cannot be done now. It is Anne's",
        "L'action 3 de la partie enregistrée enfreint les règles. Ce n'est pas le moment.",
    ),
    (lambda: record.loads("{}"), "cannot be read, at $.format", "à l'emplacement $.format"),
    (lambda: record.loads(""), "cannot be read: line 1", "le fichier est vide"),
    (lambda: Card.parse("1x"), "cannot be read: not a card", "ce n'est pas une carte"),
    (lambda: Lay(0, ACE, [NINE]), "expected 2 items, not 1", "il faut 2 éléments, et non 1"),
    (lambda: Mode("haut"), "must be 'high' or 'low'", "il faut 'high' ou 'low'"),
    (lambda: Rank(1), "13 or 14", "13 ou 14"),
    (lambda: scoring.ended_by(Settings(), scoring.start(FOUR)), "for each seat", "à chaque joueur"),
    (lambda: resample(replace(SEEN, base=1)), "No game gives", "Aucune partie ne mène"),
    (lambda: encoding.move_for(SEEN, 99), "from 0 to 1", "de 0 à 1"),
]


@pytest.mark.parametrize(("call", "english", "french"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_has_its_particulars(call, english, french):
    with pytest.raises(Poker10Error) as caught:
        call()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert english in EN.refusal(error) and french in untypeset(FR.refusal(error))
        assert not re.search(r"seat \d|[♣♦♥♠{]", EN.refusal(error) + FR.refusal(error))


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("stale_move", lambda: sample(1).play(0, HIGH, step=0)),
        ("wrong_phase", lambda: Game.from_record(record.Record(Settings(), [HIGH]))),
        ("wrong_phase", lambda: bots.novice(sample(0).view(0))),
        ("wrong_seat", lambda: bots.novice(sample(1).view(1))),
        ("wrong_seat", lambda: sample(1).view(3)),
        ("wrong_seat", lambda: EN.read_move(sample(1).view(1), "high")),
        ("game_over", lambda: EN.read_move(view(play([Stop()]), 0), "high")),
        ("duplicate_card", lambda: compare(Mode.LOW, [ACE] * 4, TWOS)),
        ("bad_settings", lambda: Settings(players=5)),
        ("malformed", lambda: record.loads("{")),
        ("malformed", lambda: Mode("haut")),
        ("unreadable", lambda: EN.read_move(SEEN, "sideways")),
        ("unreadable", lambda: EN.read_move(sample(4).view(0), "Zoé")),
        ("unreadable", lambda: EN.read_cards("K♠ K♠")),
    ],
)
def test_each_error_has_its_code(code, call):
    with pytest.raises(Poker10Error) as caught:
        call()
    assert caught.value.code == pickle.loads(pickle.dumps(caught.value)).code == code


def test_a_server_can_raise_a_stale_move_of_its_own():
    error = StaleMove()
    assert error.code == "stale_move" and "moved on" in repr(error)
    assert str(error) == EN.refusal(error)


def saved(**changes):
    return json.dumps(json.loads(record.dumps(record.Record(Settings(), SAMPLE))) | changes)


@pytest.mark.parametrize(
    ("data", "french"),
    [
        ("[]", "illisibles : il faut un objet, et non une liste."),
        ("{}", "$.format : cette clé manque."),
        ('{"a" 1}', "ligne 1, colonne 6, le JSON est incorrect."),
        (b'["\xe9"]', "octet 2, ce n'est pas du texte UTF-8"),
        ("[" * 100_000, "trop de niveaux"),
        ('{"format": {"a": 1, "a": 2}}', "$.format : la clé 'a' figure deux fois"),
        ("NaN", "NaN n'est pas un nombre"),
        ("9" * 301, "plus de 300 chiffres"),
        (saved(format=None), "il faut 'poker10-record', et non null"),
        (saved(version=1.5), "il faut un nombre entier, et non 1.5"),
        (saved(version=2026), "$.version : la version 2026 est trop récente"),
        (saved(version=0), "il n'y a pas de version 0"),
        (saved(names=["Zoé"]), "il faut 3 noms, un par joueur, et non 1"),
        (saved(names=[1]), "$.names[0] : il faut un texte, et non un nombre entier"),
        (saved(names=[{"type": "stop"}]), "il faut un texte, et non un"),
        (saved(more=1), "$.more : clé inconnue"),
        (saved().replace('"high"', '"haut"'), "[1].mode : il faut 'high' ou 'low', et non 'haut'"),
        (saved().replace('"Qs"', '"Dp"'), "$.actions[0].centre : il faut une carte"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_file_is_explained_in_french(data, french):
    with pytest.raises(FormatError) as caught:
        record.loads(data)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert french in untypeset(FR.refusal(error)) and error.reason not in FR.refusal(error)
        assert str(error) == str(caught.value) and EN.refusal(error).startswith("That cannot be")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_that_has_only_its_code_gets_a_sentence_of_its_own(language):
    errors = [
        (BadSettings if code == "bad_settings" else IllegalAction)(code, "duel.order", "reason")
        for code in get_args(Code)
    ]
    said = set(map(Words(language).refusal, errors))
    assert len(said) == len(errors) and "reason" not in str(said)


def test_any_other_error_keeps_its_message_as_text():
    assert EN.refusal(Poker10Error("{no}\x07")) == "That cannot be accepted: {no}\\x07."
    assert FR.refusal(Poker10Error()) == "Cette demande est refusée."


@pytest.mark.parametrize(
    "method",
    "seat card move prompt narrate position score ending describe refusal rule read_cards".split(),
)
def test_an_argument_of_the_wrong_type(method):
    """The whole state, above all, is never told."""
    with pytest.raises(TypeError):
        getattr(EN, method)(sample(1).state)
