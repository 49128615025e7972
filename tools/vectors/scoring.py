"""Game cases about many duels: streaks, endings and stops. W, L and T are the base's outcomes."""

from collections.abc import Iterator
from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.games import OPEN, STOP, GameScript, label, moments, pot, target
from poker10_ref.conformance.cases.script import Script

_LOSES: Final[Json] = {"tie": "base_loses"}
_LONGEST: Final[Json] = {"scoring": "longest_streak"}
_RULES: Final = {
    "WW": ["score.streak"],
    "W": ["score.lone-win"],
    "L": ["score.loss", "score.defender"],
    "T": ["score.tie"],
}


def scripts() -> Iterator[Script]:
    yield from _streaks()
    yield from _defenders()
    yield from _targets()
    yield from _pots()
    yield from _stops()
    yield from _one_game_after_another()


def _game(
    name: str, outcomes: str, ending: Json, players: int = 3, house_rules: Json | None = None
) -> GameScript:
    name = f"{name}/{players}p" + (f"/{label(house_rules)}" if house_rules else "")
    game = GameScript(name, players=players, ending=ending, house_rules=house_rules or {})
    game.rules.update(rule for mark in _RULES if mark in outcomes for rule in _RULES[mark])
    if ending is not OPEN:
        game.rules.add(f"end.{ending['type']}")
    game.glance()
    game.duels(outcomes)
    if game.state.ended_by:
        game.rules.add("end.winners")
        game.views()
    return game


def _stopped(game: GameScript) -> GameScript:
    game.rules |= {"end.stop", "end.winners"}
    game.play(STOP)
    game.glance()
    return game


def _streaks() -> Iterator[Script]:
    for length in (0, 1, 2, 3, 4, 5, 11):
        players = 3 + length % 2
        yield _game(f"score/loss-at-{length}", "W" * length + "LWW", OPEN, players)
        if length < 5:
            yield _game(f"score/tie-at-{length}", "W" * length + "TWW", OPEN, 7 - players, _LOSES)
    yield _game("score/tie-at-each-length", "TW" * 7 + "TL", OPEN)
    yield _game("score/ties-in-a-row", "TTW TTT W TTL TL", OPEN, 4)
    for players in (3, 4):
        round_the_table = "L" * players
        again = f"WWW {round_the_table} W {round_the_table} WW"
        yield _game("score/repeated-streaks", again, OPEN, players)
        yield _game("score/every-seat-scores", "WWL" * players + "WWW", target(15), players)
        yield _game("score/ties-round-the-table", "T" * players + "WLT", OPEN, players, _LOSES)
    # Shorter than the best streak, equal to it, then longer.
    yield _game("score/best-streak", "WWW LLL WW LLL W LLL WWWWW", OPEN, 3, _LONGEST)
    yield _game("score/best-streak-of-each", "WL WWWL WTWL L WW", OPEN, 4, _LONGEST)
    yield _game("score/best-streak", "WWT WT T WWW T WW", OPEN, 3, _LONGEST | _LOSES)
    # Past what fits in a byte, in steps and in duels, and past 127 in a streak and in a score.
    yield _stopped(_game("score/long-open-game", "WWLTL" * 5 + "W" * 130 + "TL" + "WLL" * 34, OPEN))


def _defenders() -> Iterator[Script]:
    """The winning defender is the next base, or is not; then wins as base."""
    for players in (3, 4):
        for base in (0, players - 1):
            for offset in range(1, players):
                name = f"score/defender/{players}p/base{base}/offset{offset}"
                game = GameScript(
                    name, *_RULES["L"], players=players, first_base=base, ending=pot(17)
                )
                game.duels("WW" if base else "")
                defender = (base + offset) % players
                for _ in range(offset):  # The same player wins until they are base.
                    game.play(*game.duel("L", defender=defender))
                    game.glance()
                game.duels("W")
                yield game


def _targets() -> Iterator[Script]:
    for name, outcomes, points, players, house_rules in (
        ("1-passed", "WLWW", 1, 3, None),
        ("2-reached", "LLLWW", 2, 4, None),
        ("3-reached", "LLWWTW", 3, 3, None),
        ("3-passed", "WW LLL WW", 3, 3, None),
        ("4-by-two-streaks", "WWL WWWL LL WW", 4, 4, None),
        ("4-not-by-the-table-total", "WWWL WWWL WWWW", 4, 3, None),
        ("10", "L" + "W" * 10, 10, 3, None),
        ("12", "WWWWW LLLL WWWWWWW", 12, 4, None),
        ("15", "W" * 14 + "LLLWW", 15, 3, None),
        ("1000000", "WWW", 1_000_000, 4, None),
        ("1-passed", "WLWW", 1, 4, _LONGEST),
        ("3-not-by-two-streaks", "WW LLL WWW", 3, 3, _LONGEST),
        ("3-reached", "WWT WWW", 3, 4, _LOSES),
    ):
        yield _game(f"end/target/{name}", outcomes, target(points), players, house_rules)


def _pots() -> Iterator[Script]:
    for name, outcomes, stake, players, house_rules in (
        ("last-coin-in-a-streak", "WWTW", 1, 3, None),
        ("last-coin-in-a-streak", "LLLWWWW", 1, 4, None),
        ("last-coin-capped", "WWL WL WW", 1, 3, None),
        ("last-coin-capped", "WWWL TWW", 1, 4, None),
        ("last-coin-to-the-leader", "WW LLL WW", 1, 3, None),
        ("last-two-coins", "WWWWL WW", 2, 3, None),
        ("shared-by-two", "WWL L WW", 1, 4, None),
        ("shared-by-three", "WWL WWL WW", 2, 3, None),
        ("shared-by-four", "L WWL WWL WWL WW", 2, 4, None),
        ("won-on-the-last-coin", "WWL WWWW", 2, 3, None),
        ("last-coin-capped", "WWT WT WW", 1, 3, _LOSES),
        ("17-each", "W" * 20 + "L" + "W" * 12 + "L" + "W" * 18 + "LWW", 17, 3, None),
        ("1000000-each", "WWW", 1_000_000, 4, None),
    ):
        yield _game(f"end/pot/{name}", outcomes, pot(stake), players, house_rules)


def _stops() -> Iterator[Script]:
    for players in (3, 4):
        for moment, count in moments(players):
            ending = (target(10), pot(17), OPEN)[(count + players) % 3]
            game = _game(f"end/stop/{moment}", "" if players == 3 else "LWW", ending, players)
            game.play(*game.duel()[:count])
            game.glance()
            game.play(STOP)
            game.views()
            game.rules |= {"end.stop", "end.winners"}
            yield game
    for name, outcomes, ending, players, house_rules in (
        ("nobody-scored", "WLWLW", OPEN, 3, None),
        ("nobody-scored", "WLT", pot(2), 4, None),
        ("leader-is-not-the-base", "WWWL WW", target(10), 3, None),
        ("leader-has-the-shorter-streaks", "WWL WWWL L WW", OPEN, 3, None),
        ("last-seat-leads", "WWL LL WWW", OPEN, 4, None),
        ("shared-by-two", "L WWL L WW", OPEN, 4, None),
        ("shared-by-all", "WWL WWL WW", pot(17), 3, None),
        ("ten-beats-nine", "W" * 9 + "L" + "W" * 10, OPEN, 3, None),
        ("shared-by-two", "WWL WWL L WW", OPEN, 3, _LONGEST),
    ):
        yield _stopped(_game(f"end/stop/{name}", outcomes, ending, players, house_rules))
    for house_rules in (_LOSES, _LONGEST):  # A stop is no tie, and does not end a streak.
        for name, outcomes, count in (("dealt", "", 1), ("laid", "WW", 6), ("scored", "WW", 0)):
            game = _game(f"end/stop/{name}", outcomes, OPEN, 3, house_rules)
            game.play(*game.duel()[:count])
            yield _stopped(game)


def _one_game_after_another() -> Iterator[Script]:
    """Nothing of one game may leak into the next."""
    for house_rules in ({}, _LOSES, _LONGEST):
        first = {"players": 4, "first_base": 3, "ending": target(3), "house_rules": house_rules}
        game = GameScript(f"again/{label(house_rules)}", "setup.players", "score.streak", **first)
        game.duels("WWW")
        game.new(ending=pot(2))
        game.glance()
        game.duels("WTW")
        game.play(*game.duel()[:-1])
        game.new(players=4, first_base=3, ending=OPEN)
        game.glance()
        game.duels("WW LLLL WW")
        yield _stopped(game)
