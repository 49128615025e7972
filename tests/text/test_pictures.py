"""Pictures are well-formed SVG, stand alone, and show what the viewer knows and no more."""

import random
import re
from xml.etree import ElementTree

import pytest

from poker10_ref import PACK, Card, Rank, pictures, resample, view, wire
from poker10_ref.text import LANGUAGES, Words
from tests.text.games import sample, states, untypeset, views

SVG = "{http://www.w3.org/2000/svg}"
DRAWN = {f"{SVG}{tag}" for tag in ("svg", "title", "g", "rect", "path", "text")}


def parse(picture):
    root = ElementTree.fromstring(picture.encode())
    assert root.tag == f"{SVG}svg" and root.get("role") == "img"
    assert root.get("aria-label") == root.findtext(f"{SVG}title") != ""
    for element in root.iter():
        assert element.tag in DRAWN
        assert not any(re.search("^id$|^on|href|style", name) for name in element.attrib)
    return root


def faces(root):
    """Each card's letter, ink and suit, as they are drawn."""
    return [
        (group.findtext(f"{SVG}text"), group.get("fill"), group.find(f"{SVG}path").get("d"))
        for group in root.iterfind(f".//{SVG}g[@fill]")
    ]


CARDS = {faces(parse(pictures.card(card)))[0]: str(card) for card in PACK}


def test_each_card_has_its_own_face_in_red_or_black():
    assert len(CARDS) == 52
    inks = {
        suit: {ink for (_, ink, _), card in CARDS.items() if card[1] == suit} for suit in "cdhs"
    }
    assert inks["c"] == inks["s"] != inks["d"] == inks["h"]


@pytest.mark.parametrize(
    ("card", "letter", "label"),
    [
        (Card.parse("Qh"), ["D"], "dame de cœur"),
        (Rank.ACE, ["A"], "as"),
        (None, [], "carte cachée"),
    ],
)
def test_a_card_in_french(card, letter, label):
    root = parse(pictures.card(card, Words("fr")))
    assert [text.text for text in root.iter(f"{SVG}text")] == letter
    assert root.get("aria-label") == label


def test_a_table_shows_exactly_the_cards_of_its_view():
    for seen in views():
        known = set(re.findall(r"'([2-9TJQKA][cdhs])'", str(wire.encode(seen))))
        assert {CARDS[face] for face in faces(parse(pictures.table(seen)))} == known


def test_a_table_is_the_same_whatever_the_hidden_cards():
    rng, words = random.Random(0), Words("fr")
    for state in states()[::3]:
        other = resample(view(state, 1), rng)
        assert pictures.table(view(other, 1), words) == pictures.table(view(state, 1), words)


def test_a_table_for_someone_who_cannot_see_it():
    assert untypeset(parse(pictures.table(sample(6).view(1), Words("fr"))).get("aria-label")) == (
        "La table vue par Est. Duel 1, Fort, Série : 0. "
        "Nord, Base, 0 point. En main : carte cachée. "
        "Sur la table : as de pique, carte cachée, carte cachée. "
        "Est, Défenseur, 0 point. En main : valet de cœur (en secret), "
        "valet de carreau (en secret), 5 de trèfle (en secret). Sur la table : 3 de pique. "
        "Sud, 0 point. En main : carte cachée, carte cachée, carte cachée. "
        "Sur la table : roi de trèfle. "
        "Centre. Sur la table : carte cachée."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_stay_text(language):
    names = ['"><script>', "\x00\ud800\uffff]]>&", "W" * 500]
    root = parse(pictures.table(sample(0).view(0), Words(language, names)))
    assert names[0] in [text.text for text in root.iter(f"{SVG}text")]


def test_a_picture_is_a_string_that_a_notebook_displays():
    for picture in (pictures.card(PACK[0]), pictures.table(sample(1).view(None))):
        assert isinstance(picture, str) and picture._repr_svg_() == picture


def test_the_whole_state_is_never_drawn():
    with pytest.raises(TypeError):
        pictures.table(sample(1).state)


def test_scores_are_coins_in_a_game_for_a_pot():
    for seen in (view(state, None) for state in states()[::20]):
        assert ("point" in "".join(parse(pictures.table(seen)).itertext())) == (seen.pot is None)
