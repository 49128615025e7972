"""What a writer must keep, and what it must leave out."""

from collections.abc import Iterator

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.cases import illegal
from poker10_ref.conformance.cases.games import OPEN, STOP, moments, pot, target
from tools.vectors.records.script import RecordScript, played, record_of


def scripts() -> Iterator[RecordScript]:
    for players in (3, 4):
        yield from _games(players)
    yield from _leftovers()
    for name, values in HOUSE_RULES.items():
        for value in values[1:]:
            game = RecordScript(f"save/house-rule/{name}={value}")
            game.new(house_rules={name: value})
            game.save()
            yield game


def _games(players: int) -> Iterator[RecordScript]:
    game = RecordScript(f"save/each-step/{players}p", "duel.order")
    game.new(players=players, first_base=1)
    game.save()
    for action in game.duel("L"):
        game.play(action)
        game.view(game.state.to_act)
        game.save()
    yield game
    for name, rule, ending, outcomes in (
        ("target", "end.target", target(2), "TLWW"),
        ("pot", "end.pot", pot(1), "WWLWW"),
        ("open", "end.stop", OPEN, "WWL"),
    ):
        game = RecordScript(f"save/{name}/{players}p", rule)
        game.new(players=players, first_base=2, ending=ending)
        game.duels(outcomes)
        game.play(*[STOP] * (ending is OPEN))
        game.refuse(STOP)
        game.save()
        yield game
    game = RecordScript(f"save/stopped-at-each-step/{players}p", "end.stop")
    for _, count in moments(players):
        game.new(players=players)
        game.play(*game.duel()[:count], STOP)
        game.save()
    yield game
    game = RecordScript(f"save/refused-actions/{players}p", "duel.order")
    game.new(players=players)
    duel = game.duel()
    for action in duel:
        others = game.dice.shuffled(illegal.out_of_turn(game, duel[0]))[:2]
        game.refuse(*others, *illegal.spoiled(game, action, duel[0]))
        game.play(action)
    game.save()
    yield game


def _leftovers() -> Iterator[RecordScript]:
    game = RecordScript("save/after-new")
    game.load_another()
    game.new(players=3)
    game.save()
    yield game
    game = RecordScript("save/after-refused-new")
    rest = game.load_another()
    game.new(players=5)
    game.play(*rest)
    game.save()
    yield game
    game = RecordScript("save/same-duel-twice", "duel.deal")
    game.new()
    game.play(*game.duel("W") * 2)
    game.save()
    yield game
    game = RecordScript("save/loaded-again")
    for _ in range(2):
        game.play(*game.load_another())
        game.glance()
        game.save()
    yield game
    game = RecordScript("save/loaded-after-the-end")
    game.load(record_of(played("ended", "WW", ending=target(2))))
    game.play(*game.load_another())
    game.glance()
    game.save()
    yield game
