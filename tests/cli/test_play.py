"""``poker10 play``: the game, and what people type and see."""

import random
import re

import pytest

from poker10_ref import (
    HOUSE_RULES,
    Card,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Pot,
    Settings,
    Stop,
    bots,
    record,
    view,
)
from poker10_ref.record import Record
from poker10_ref.text import Words
from tests.helpers import SAMPLE, cards, play, poker10
from tests.text.games import untypeset

CARD = r"\b[2-9TJQKA][cdhs]\b"
ONES = "1\n" * 5000

# In the sample duel North holds As 9h 7d 2c, East Jh Jd 5c 3s and South Kc 8d 6h 4s.
DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND = 1, 2, 4, 5, 6
LAID = Lay(0, Card.parse("7d"), cards("As 2c"))


@pytest.fixture
def answer(run, file):
    """Type lines at a step of a duel: what is played, and what is shown."""

    def answer(step, *lines, lang="en", duel=SAMPLE):
        record.save(Record(Settings(), duel[:step], ["Zoé", "Léo", "Max"]), file)
        typed = "".join(f"{line}\n" for line in ("", *lines))
        status, out, _ = run("play", "--save", file, "--lang", lang, input=typed)
        assert status == 0
        return list(record.load(file).actions[step : step + 1]), out

    return answer


def test_bots_play_the_same_game_in_either_language(run, tmp_path):
    flags = "play", "--humans", 0, "--seed", 7, "--save"
    english = run(*flags, tmp_path / "en").out
    french = run(*flags, tmp_path / "fr", "--lang", "fr").out
    assert (tmp_path / "en").read_bytes() == (tmp_path / "fr").read_bytes()
    assert english.isascii() and "\x1b" not in english
    assert "wins the game" in english.splitlines()[-1]
    assert "gagne la partie" in french.splitlines()[-1]


@pytest.mark.parametrize(
    ("flags", "level"),
    [
        ("", "expert"),
        ("--bots regular", "regular"),
        ("--humans 0", "expert"),
        ("--humans 0 --bots novice", "novice"),
    ],
)
def test_the_bots_are_of_the_level_asked_for_also_after_a_pause(run, file, flags, level):
    run("play", *flags.split(), "--target", 3, "--seed", 2, "--save", file, input="1\n")
    run("play", "--seed", 2, "--save", file, input=ONES)
    game = record.load(file)
    turns = zip(record.replay(game), game.actions, strict=False)
    turns = [(state, move) for state, move in turns if state.to_act]
    assert len(turns) > 5
    for state, move in turns:
        rng = random.Random(f"2/{state.step}")
        assert move == getattr(bots, level)(view(state, state.to_act), rng)


@pytest.mark.parametrize("first", ["3", "west", "Ouest", "zoe"])
def test_the_flags_reach_the_settings(run, file, first):
    flags = "--players 4 --pot 2 --house-rule tie=base_loses --humans 0 --names A,B,C,Zoé"
    run("play", *flags.split(), "--first-base", first, "--save", file)
    game = record.load(file)
    *_, state = record.replay(game)
    assert (game.settings.ending, game.settings.first_base) == (Pot(2), 3)
    assert (game.settings.house_rules.tie, sum(state.scores)) == ("base_loses", 8)
    assert game.names == ("A", "B", "C", "Zoé")


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name, values in HOUSE_RULES.items() for value in values]
)
def test_each_house_rule_is_a_flag(run, file, name, value):
    flag = "--house-rule", f"{name}={value}"
    assert run("play", *flag, "--save", file).status == 0
    assert record.load(file).settings.house_rules == HouseRules(**{name: value})
    assert run("judge", "high", "A97Q", "JJ5Q", *flag).status == 0
    for command in ("play", "judge", "analyse"):
        assert re.search(rf"{name}=\S*\b{value}\b", run(command, "--help").out)
    for lang in ("en", "fr"):
        assert f"\n  {value} " in run("rules", name, "--lang", lang).out


def test_an_open_game_of_bots_needs_a_number_of_duels(run, file):
    refused = run("play", "--humans", 0, "--open", "--save", file)
    assert (refused.status, "--duels" in refused.err, file.exists()) == (2, True, False)
    played = run("play", "--humans", 0, "--open", "--duels", 5).out
    assert played.count("Showdown") == 5 and "agreed to stop" in played


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    ("step", "lines", "move"),
    [
        *((DECLARE, [typed], Declare(0, Mode.LOW)) for typed in ("low", " Faible\r", "2", "2.")),
        *(
            (EXPOSE, [typed], Expose(1, Card.parse("5c")))
            for typed in ("5♣", "5c", "5", "cinq de trèfle", "4")
        ),
        (EXPOSE, ["3"], Expose(1, Card.parse("3s"))),
        *((CHALLENGE, [typed], Challenge(0, 2)) for typed in ("max", "2", "sud")),
        (CHALLENGE, ["leo"], Challenge(0, 1)),
        (LAY, ["7 A 2"], LAID),
        (LAY, ["7♦", "2 as"], LAID),
        (LAY, ["je pose le 7", "un as et un 2"], LAID),
        (LAY, ["7", "A 2"], LAID),
        (LAY, ["9", "je pose 7, A et 2"], LAID),
        (LAY, ["4", "2"], LAID),
        (LAY, ["9", "7d As 2c"], LAID),
        (LAY, ["K", "7", "A", "7 A", "A 2"], LAID),
        (DEFEND, ["centre"], Defend(1, Choice.CENTRE)),
        (DEFEND, ["retournée"], Defend(1, Choice.EXPOSED)),
        (DEFEND, ["2"], Defend(1, Choice.EXPOSED)),
        (DECLARE, ["0", "3", "hgih", "", "stop", "n", "high"], Declare(0, Mode.HIGH)),
        (DECLARE, ["STOP", "y"], Stop()),
        (LAY, ["1", "arreter", "aide", "Oui"], Stop()),
    ],
    ids=str,
)
def test_a_move_is_words_cards_or_a_number(answer, step, lines, move, lang):
    assert answer(step, *lines, lang=lang)[0] == [move]


@pytest.mark.parametrize("step", [DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND])
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("help", "stop: end the game"),
        ("?", "stop: end the game"),
        ("règles", "First, the count"),
        ("rules pot", "Playing for a pot"),
        ("rules zebra", "no rule speaks of"),
        ("conseil", "% of the time"),
    ],
)
def test_help_at_any_prompt_plays_nothing(answer, step, typed, shown):
    played, out = answer(step, typed)
    assert played == [] and shown in out


def test_help_while_the_keyboard_is_passed_shows_no_card(run):
    out = run("play", "--humans", 2, input="help\nrules\nhint\nscore\nquitter\n").out
    assert out.count("Pass the keyboard to North") == 5 and not re.search(CARD, out)


@pytest.mark.parametrize(("step", "typed"), [(EXPOSE, "valet"), (LAY, "valet"), (LAY, "V V 5")])
def test_a_pair_asks_for_the_suit_in_words_that_can_be_typed(answer, step, typed):
    pairs = Deal(map(cards, ["Js Jc 5d 2c", "Jh Jd 5c 3s", "Kc 8d 6h 4s"]), SAMPLE[0].centre)
    played, out = answer(step, typed, lang="fr", duel=[pairs, *SAMPLE[1:]])
    assert played == [] and re.search("est ambigu : ce peut être .*V.* ou .*V", out)


@pytest.mark.parametrize("lines", [["9c"], ["2", "9c 7"]])
def test_a_french_c_is_not_guessed_in_either_step_of_a_lay(answer, lines):
    nines = Deal([cards("9d 9h 7d 2c"), *SAMPLE[0].hands[1:]], SAMPLE[0].centre)
    played, out = answer(LAY, *lines, lang="fr", duel=[nines, *SAMPLE[1:]])
    assert played == [] and "est ambigu" in out


@pytest.mark.parametrize(
    ("names", "typed", "defender"),
    [
        ("Score,Max", ["Score", "score", "/score", "1"], 1),
        ("Max,Quitter", ["QUITTER", "quitter.", "2"], 2),
        ("Stop,Stop", ["stop", "2"], 2),
        ("Rules Guy,Max", ["rules guy", "1"], 1),
        ("Léo,Max", ["s", "2"], 2),
    ],
)
def test_a_name_that_is_also_a_command_is_not_guessed(run, file, names, typed, defender):
    record.save(Record(Settings(), SAMPLE[:CHALLENGE], ["Zoé", *names.split(",")]), file)
    out = run("play", "--save", file, input="\n".join(["", *typed, ""])).out
    assert record.load(file).actions[CHALLENGE:] == (Challenge(0, defender),)
    assert out.count("is ambiguous") == sum(word[0].isalpha() for word in typed)


@pytest.mark.parametrize(
    ("names", "typed", "defender"), [("2,3", "2", 1), ("2,4", "4", 2), ("Max,1", "1", 2)]
)
def test_a_player_called_by_a_digit_has_that_number(run, file, names, typed, defender):
    record.save(Record(Settings(), SAMPLE[:CHALLENGE], ["Zoé", *names.split(",")]), file)
    run("play", "--save", file, input=f"\n{typed}\n")
    assert record.load(file).actions[CHALLENGE:] == (Challenge(0, defender),)


@pytest.mark.parametrize(
    ("step", "hands"),
    [
        (EXPOSE, ["As 9h 7d 2c", "Qh Jd 5c 3s"]),
        (EXPOSE, ["As 9h 7d 2c", "Qh Qd 5c 3s"]),
        (LAY, ["As Qh 7d 2c", "Jh Jd 5c 3s"]),
        (LAY, ["As Qh Qd 2c", "Jh Jd 5c 3s"]),
    ],
)
def test_q_is_not_guessed_by_one_who_holds_a_queen(answer, step, hands):
    duel = [Deal(map(cards, [*hands, "Kc 8d 6h 4s"]), SAMPLE[0].centre), *SAMPLE[1:]]
    played, out = answer(step, "q", "/q", "1", "1", duel=duel)
    assert played == [] and out.count("is ambiguous") == 1


def test_q_quits_and_a_capital_q_is_a_queen(answer):
    hands = map(cards, ["As 9h 7d 2c", "Qh Jd 5c 3s", "Kc 8d 6h 4s"])
    duel = [Deal(hands, SAMPLE[0].centre), *SAMPLE[1:]]
    assert answer(EXPOSE, "Q", duel=duel)[0] == [Expose(1, Card.parse("Qh"))]
    assert answer(EXPOSE, "Q", "5")[0] == [Expose(1, Card.parse("5c"))]
    assert answer(EXPOSE, "q", "5")[0] == []


@pytest.mark.parametrize("step", [DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND])
def test_each_turn_shows_the_whole_position(answer, step):
    state, out = play(SAMPLE[:step]), answer(step, lang="fr")[1]
    for sentence in Words("fr", ["Zoé", "Léo", "Max"]).position(view(state, state.to_act)):
        assert untypeset(sentence) in out.partition("Passez le clavier")[2]


def test_the_hand_is_sorted_and_a_lay_has_a_short_menu(answer):
    assert "Your hand: Jh Jd 5c 3s" in answer(EXPOSE)[1]
    assert re.findall(r"\b(\d+)\. ", answer(LAY, "1")[1].partition("Your hand")[2]) == [*"1234123"]


def test_a_person_sees_no_hidden_card(run, file):
    out = run("play", "--first-base", 1, "--seed", 3, "--save", file, input="score\nhint\n").out
    deal, _, exposed = record.load(file).actions
    assert set(re.findall(CARD, out)) == set(map(str, (*deal.hands[0], exposed.card)))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_nobody_sees_a_numbered_seat(run, file, lang):
    shown = run("play", "--target", 2, "--seed", 1, "--save", file, "--lang", lang, input=ONES).out
    shown += run("replay", file, "--seat", 0, "--lang", lang).out
    shown += run("replay", file, "--seat", 3, "--lang", lang).err
    shown += run("play", "--help", "--lang", lang).out
    assert not re.search(r"(?i)(seat|player|bot|place|joueur) \d", shown)


def test_names_stay_text(run):
    out = run("play", "--names", "\x1b[2J{name},Max, max ", "--target", 2, input=ONES).out
    assert "\x1b" not in out and "{name}" in out and "Max (East)" in out and "max (South)" in out


@pytest.mark.slow
def test_a_seeded_game_does_not_depend_on_the_hash_seed():
    flags = "play", "--humans", 0, "--players", 4, "--seed", 7, "--bots", "expert"
    games = {poker10(*flags, env={"PYTHONHASHSEED": seed}).stdout for seed in ("0", "4242")}
    assert len(games) == 1 and "wins the game" in games.pop()
