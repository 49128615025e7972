"""The npm package says what the library says, sentence for sentence."""

import random
import re
from itertools import product

import pytest

from poker10_ref import Game, Mode, Rank, wire
from poker10_ref.text import LANGUAGES, Words
from tests.web.games import HOUSE_RULES, games
from tests.web.node import call

WORDS = {"poker10/words": "Words"}
NAMES = [None, ["Anne", "Éloïse", "Hugo", "Yves"], ["<b>{name}</b>", "$&", "Yann", "$&"]]
each_language = pytest.mark.parametrize("language", LANGUAGES)


def test_whole_games_are_told_alike():
    tables, expected = [], []
    for number, game in enumerate(games()):
        names, seat = NAMES[number % 3], [0, 1, 2, None][number % 4]
        language = LANGUAGES[number // 12 % len(LANGUAGES)]  # Each meets all names in all seats.
        words, views = (
            Words(language, names),
            [Game(game.state.settings).view(seat), *game.history(seat)],
        )
        tables.append([language, names, [wire.encode(view) for view in views]])
        expected += [
            {
                "narrate": list(words.narrate(view)),
                "position": list(words.position(view)),
                "prompt": words.prompt(view),
                "moves": [words.move(move) for move in view.legal],
                "score": words.score(view),
                "describe": list(words.describe(view.settings)),
            }
            for view in views
        ]
    told, used = call(
        WORDS,
        """(tables) => {
          const used = new Set();
          class Watched extends Words {
            say(key, blanks) { return used.add(key) && super.say(key, blanks); }
          }
          const told = tables.flatMap(([language, names, views]) => {
            const words = new Watched(language, names);
            return views.map((view) => ({
              narrate: words.narrate(view),
              position: words.position(view),
              prompt: words.prompt(view),
              moves: view.legal.map((move) => words.move(move)),
              score: words.score(view),
              describe: words.describe(view.settings),
            }));
          });
          return [told, [...used]];
        }""",
        tables,
    )
    catalogue = Words().catalogue
    for ours, theirs in zip(told, expected, strict=True):
        assert ours == theirs
    # The games meet every phrase, so a new one in Python cannot go unnoticed here.
    phrases = {
        f"{table}.{key}"
        for table in ("narrate", "points", "ending", "position", "settings")
        for key in catalogue[table]
    }
    assert phrases - set(used) == set()


@each_language
def test_verdicts_are_told_alike_for_any_two_deciding_ranks(language):
    rng, words, duels = random.Random(1), Words(language), []
    rankings = [one for one in HOUSE_RULES if (one["tie"], one["scoring"]) == ("void", "total")]
    for mode, rules, one, other in product(Mode, rankings, Rank, Rank):
        shared = rng.choices(list(Rank), k=3)
        duels.append((mode, [one, *shared], [*shared, other], rules))
    told = call(
        WORDS,
        "([catalogue, duels]) => duels.map((duel) => new Words(catalogue).verdict(...duel))",
        [words.catalogue, [[m, [*map(str, a)], [*map(str, b)], rules] for m, a, b, rules in duels]],
    )
    assert told == [words.verdict(*duel[:3], wire.read_house_rules(duel[3])) for duel in duels]


@each_language
def test_names_are_cleaned_and_told_apart_alike(language):
    awkward = [
        *["Ana", "ana", " ANA\n", "A\u200dna", "Ａna", "Ana (North)", "Ana (Nord)", "René", "Rene"],  # noqa: RUF001
        *["Rene\u0301", "Straße", "STRASSE", "North", "Est", "west", "Ouest", "", " ", "\u3164"],
        *["\u200b", "\u0301", "a\x1b[2Jb", "a\u202eb", "a\u2028b", "a\U000e0041", "\ud800"],
        *["é" * 60, "é" * 61, "🂡" * 70, "a\x85b\x1fc", "\ufeffBo", "Zoé\xa0B"],
        *["Lœtitia", "LOETITIA", "D\u2019Arc", "d'arc"],
    ]
    rng = random.Random(2)
    tables = [rng.choices(awkward[: rng.choice([7, 99])], k=rng.randint(1, 4)) for _ in range(1500)]
    seats = call(
        WORDS,
        """([catalogue, tables]) =>
          tables.map((names) => new Words(catalogue, names))
            .map((words) => [0, 1, 2, 3].map((seat) => words.seat(seat)))""",
        [Words(language).catalogue, tables],
    )
    for names, ours in zip(tables, seats, strict=True):
        assert ours == [*map(Words(language, names).seat, range(4))], names


@each_language
def test_plurals_and_large_numbers_are_written_alike(language):
    words, numbers = Words(language), [0, 1, 2, 999, 1000, 54_321, 4_000_000]
    said = call(
        WORDS,
        '([catalogue, all]) => all.map((n) => new Words(catalogue).say("term.coins", { n }))',
        [words.catalogue, numbers],
    )
    assert said == [words.say("term.coins", n=n) for n in numbers]


def test_a_missing_phrase_or_blank_is_named():
    faults = call(
        WORDS,
        """(catalogue) => ["term.nothing", "move.expose"].map((key) => {
          try { new Words(catalogue).say(key); } catch (error) { return error.message; }
        })""",
        Words().catalogue,
    )
    assert faults == [
        "malformed: the catalogue has no phrase term.nothing",
        "malformed: the phrase move.expose needs card",
    ]


def explained(views):
    return call(
        WORDS,
        "([catalogue, views]) => views.map((view) => new Words(catalogue).explain(view))",
        [Words().catalogue, [wire.encode(view) for view in views]],
    )


def test_each_sentence_names_the_rule_at_work():
    """What a sentence says, and the rule that says so. Only the score needs none."""
    rules = {
        r"^Duel \d": "duel.deal",
        "^Your hand": "secret.hands",
        "^The centre": "secret.centre",
        " announces ": "duel.declare",
        " exposes ": "duel.expose",
        " challenges ": "duel.challenge",
        " lays ": "duel.lay",
        " takes (the centre|back)": "duel.defend",
        "^Showdown": "duel.showdown",
        "wins the duel.* against ": "rank.count",
        "wins the duel.* beats ": "rank.cards",
        "^A tie": "rank.tie",
        "^A first win": "score.lone-win",
        "in a row.* pot": "end.pot",
        "in a row": "score.streak",
        "^A defender": "score.loss",
        "^The duel is void|a tie passes": "score.tie",
        "over: the target": "end.target",
        "over: the pot": "end.pot",
        "agreed to stop|under way": "end.stop",
        "wins the game|share the win|nobody wins": "end.winners",
        "^Score": None,
    }
    views = [view for game in games()[::3] for view in game.history(0)]
    met = set()
    for text, rule in {(one["text"], one["rule"]) for told in explained(views) for one in told}:
        met.add(pattern := next(one for one in rules if re.search(one, text)))
        assert rule == rules[pattern], text
    assert met == set(rules)
    assert set(rules.values()) - set(Words().catalogue["rule"]) == {None}
