"""The engine equals the model: at the start, after each action, and in all that it shows."""

import pytest

from poker10_ref import (
    BadSettings,
    HouseRules,
    IllegalAction,
    Phase,
    Poker10Error,
    Settings,
    State,
    Verdict,
    apply,
    apply_move,
    legal_actions,
    new_game,
    view,
)
from poker10_ref._engine import door, refusals
from poker10_ref._rules import duel, game, ranking, scoring, secrecy
from poker10_ref.scoring import Outcome
from tests.proofs import bridge, model
from tests.proofs.bridge import Bridge
from tests.proofs.games import (
    KINDS,
    MOVES,
    any_action,
    any_deal,
    any_moment,
    any_settings,
    any_standing,
    any_time,
    in_play,
    well_formed_game,
)
from tests.proofs.logic import every, no, some, within
from tests.proofs.prover import Bug, proof
from tests.proofs.stand_ins import Token
from tests.proofs.symbols import equal, holds_a_card

BETWEEN_DUELS = in_play(lambda players: ["start", "shown"])


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except IllegalAction as error:
        return "a card is named" if holds_a_card(error) else (error.code, error.rule)


def agrees(table, before, actions):
    """`apply` refuses each action as the model does, or gives the state of the model's game."""
    state, holds = table.state(before), []
    for action in actions:
        refused, got = model.refusal(before, action), attempt(apply, state, bridge.action(action))
        if refused or not isinstance(got, State):
            holds.append(got == refused)
        else:
            holds.append(equal(got, table.state(model.after(before, action))))
    return every(holds)


def in_turn(x, moment):
    before = well_formed_game(x, moment)
    return agrees(Bridge(x, before.settings), before, [any_action(x, model.turn(before)[0])])


@pytest.mark.rule("setup.players", "end.target", "end.pot")
@proof(
    Bug("a streak of -1 for 100 coins", scoring.start, "base, 0,", "base, -(pot == 100),", 4),
    Bug("a first base outside the table", Settings._limits, "< self.players", "<= self.players"),
    Bug("a stake of 0", Settings._limits, "1 <= stake", "0 <= stake"),
)
def test_the_start(x):
    """``Settings`` accepts just the legal settings, and ``new_game`` gives the model's start.

    Assumes nothing: the players, the first base, the target and the stake are any integers.
    """
    settings = any_settings(x)
    if x.each("any_number_of_players", [False, True]):
        settings = settings._replace(players=x.number("players"))
        x.assume(no(within(settings.players, 3, 4)))
    broken = next((rule for rule, so in model.settings_faults(settings) if so), None)
    table = {"players": settings.players, "first_base": settings.first_base}
    house_rules = HouseRules(**settings.house._asdict())
    try:
        ours = Settings(
            **table,
            ending=bridge.ending(settings, lambda kind, **amount: kind(**amount)),
            house_rules=house_rules,
        )
    except BadSettings as error:
        return (error.code, error.rule) == ("bad_settings", broken)
    expected = Bridge(x, settings).state(model.start(settings))
    return broken is None and equal(new_game(ours), expected)


@pytest.mark.rule("duel.deal")
@proof(
    Bug(
        "a card twice from the second deal on",
        game.play,
        "is_legal(action, settings.players)",
        "(is_legal(action, 3) or stage.last and action.hands[1][2] == action.centre)",
    ),
    Bug("a deal that wipes the scores", game.play, "standing, begin(",
        "Standing(standing.base, standing.streak, (0, 0, 0), standing.pot), begin("),
    Bug("opponents in seat order", duel.begin, "*range(base + 1, len(deal.hands)), *range(base)",
        "*range(base), *range(base + 1, len(deal.hands))"),
    at=BETWEEN_DUELS,
)  # fmt: skip
def test_a_deal(x):
    """Between duels, ``apply`` accepts or refuses a deal of any cards as the model does.

    Assumes a well-formed game. The deal has four cards for each player, or one hand too many or
    too few, or a last hand of three or five cards. Other wrong shapes are enumerated.
    """
    before = well_formed_game(x, x.each("moment", ["start", "shown"]))
    others = [4] * (x.players - 1)
    shapes = [[*others, *last] for last in ([4], [], [4, 4], [3], [5])]
    deals = [any_deal(x, shape, f"deal_{number}_") for number, shape in enumerate(shapes)]
    actions = [model.Action("deal", None, deal) for deal in deals]
    return agrees(Bridge(x, before.settings), before, actions)


@pytest.mark.rule("duel.deal")
@proof(
    Bug("a wrong deal taken in duel 78", game.play, "is_legal(action, settings.players)",
        "(is_legal(action, settings.players)"
        " or stage.last and stage.last.played.table.number == 77)"),
    at=BETWEEN_DUELS,
)  # fmt: skip
def test_a_deal_of_any_shape(x):
    """Whether a deal is refused, and why, depends on the deal and the number of players alone.

    Assumes a well-formed game between duels. Here the check of a deal says no, and the cards cannot
    be looked at. So what is enumerated for the first deal of a game holds for every deal.
    """
    before = well_formed_game(x, x.each("moment", ["start", "shown"]))
    deal, asked, reason = bridge.unread_deal(), [], ("bad_deal", "the reason given")
    x.stand_in(game, "is_legal", lambda deal, players: asked.append((players, deal)))
    x.stand_in(game, "begin", lambda *_: game.ToDeal(None))
    x.stand_in(
        refusals, "_deal", lambda *given: asked.append(given) or [IllegalAction(*reason, "")]
    )
    got = attempt(apply, Bridge(x, before.settings).state(before), deal)
    return equal(got, reason) & equal(asked, [(x.players, deal)] * 2)


@pytest.mark.rule("duel.declare", "duel.expose", "duel.challenge", "duel.order")
@proof(
    Bug("low stored as high", duel.ToDeclare.after, "move.mode", "Mode.HIGH"),
    Bug("a mode stored as a string", duel.ToDeclare.after, "move.mode",
        "move.mode.value if self.table.number == 77 else move.mode"),
    Bug("a move that changes the old state", duel.ToDeclare.after, "    return ToExpose(",
        "    copy = Table(*[getattr(self.table, name) for name in Table.__slots__])\n"
        "    object.__setattr__(self, 'table', copy)\n"
        "    return ToExpose("),
    Bug("exposing by rank alone", game.play, "allows(stage, action.seat, action.card)",
        "action.seat == stage.seat() and action.card.rank in [c.rank for c in stage.options()]"),
    Bug("a rare card that cannot be exposed", duel.ToExpose.options,
        "self.table.hands[self.seat()]",
        "[card for card in self.table.hands[self.seat()] if self.seat() != 2 or card != '7h']"),
    Bug("a move from any seat", game.allows, "seat == step.seat() and ", ""),
    Bug("a last seat that is never challenged", duel.ToChallenge.after, "move.defender",
        "min(move.defender, 2)", 4),
    at=in_play(lambda players: range(players + 1)),
)  # fmt: skip
def test_declaring_exposing_and_challenging(x):
    """In these three phases, ``apply`` takes any move of the phase's kind as the model does.

    Assumes a well-formed game. The move is from any seat, and names any mode, card or defender.
    """
    return in_turn(x, x.each("moment", range(x.players + 1)))


@pytest.mark.rule("duel.lay", "duel.order")
@proof(
    Bug("a missing reason", refusals._cards, "or b == c", ""),
    Bug("a lay that forgets the defender", duel.ToLay.after, "self.defender", "1"),
    at=in_play(lambda players: [players + 1]),
)
def test_laying(x):
    """When the base is to lay, ``apply`` takes any lay as the model does.

    Assumes a well-formed game. The lay is from any seat, of any three cards in any order.
    """
    return in_turn(x, x.players + 1)


@pytest.mark.rule("duel.defend", "duel.showdown", "duel.order")
@proof(
    Bug(
        "house rules that switch others off",
        game.showdown,
        "settings.house_rules",
        "Settings().house_rules if settings.house_rules.tie == 'base_loses'"
        " and settings.house_rules.scoring == 'longest_streak' else settings.house_rules",
    ),
    Bug("the wrong winner", game.showdown, "LOSS, played.defender", "LOSS, (base + 1) % 3"),
    Bug("the wrong points", game.showdown, "- before.scores[base]", "- before.scores[0]"),
    Bug("always by count", game.showdown, "verdict.decided_by", "verdict.winner and 'count'"),
    Bug("the wrong exposed card", duel.ToDefend.after, "CENTRE else own",
        "CENTRE else self.exposed[0]"),
    at=in_play(lambda players: [players + 2]),
)  # fmt: skip
def test_defending(x):
    """When the defender is to choose, ``apply`` takes any defence as the model does.

    Assumes a well-formed game. Judging, settling and ending have lemmas of their own: here they
    give any answer, and the engine must ask them just what the model asks.
    """
    side, ends = x.each("side", ["first", "second", None]), x.each("ends", [False, True])
    before = well_formed_game(x, x.players + 2)
    table, ours, theirs = Bridge(x, before.settings), [], []
    counts, ranks = (x.number("count_1"), x.number("count_2")), x.numbers("deciding")[:2]
    verdict = side, side and x.one_of("by", ["count", "cards"]), counts, side and ranks
    after = any_standing(x, x.number("next_base"), "next_")
    ended = x.one_of("ended_by", ["target", "pot"]) if ends else None

    def oracle(asked, answer):
        return lambda *arguments: asked.append(arguments) or answer

    x.stand_in(ranking, "judge", oracle(ours, Verdict(*verdict)))
    x.stand_in(scoring, "settle", oracle(ours, table.standing(after)))
    x.stand_in(scoring, "ending_reached", oracle(ours, ended))
    for name, answer in ("judge", verdict), ("settle", after), ("ending", ended):
        x.stand_in(model, name, oracle(theirs, answer))
    holds = agrees(table, before, [any_action(x, "defend")])
    if not theirs:
        return holds & (ours == [])
    (mode, _, *sides), (_, standing, outcome), (_, settled) = theirs
    questions = [
        (mode, table.house, *sides),
        (table.settings, table.standing(standing), Outcome(outcome)),
        (table.settings, table.standing(settled)),
    ]
    return holds & equal(ours, questions)


@pytest.mark.rule("duel.order", "end.stop", "end.winners")
@proof(
    Bug("a second stop", game.play, " if not isinstance(stage, Over)", ""),
    Bug("a stop that clears the table", game.stop, "on_the_table(stage)", "None"),
    Bug("a deal in mid-duel", game.play, "case _, Stop()",
        "case ToDefend(), Deal() if standing.streak == 7:\n"
        "            return standing, stage\n        case _, Stop()"),
    at=any_time,
)  # fmt: skip
def test_every_other_action(x):
    """At any moment, ended or not, ``apply`` takes a stop or an untimely action as the model does.

    Assumes a well-formed game. The action is of any kind but the phase's, with any seat and cards.
    """
    before = any_moment(x)
    seat, phase = x.number("seat"), model.turn(before)[0]
    actions = [any_action(x, kind, seat) for kind in KINDS if kind != phase]
    return agrees(Bridge(x, before.settings), before, actions)


@pytest.mark.rule("duel.declare", "duel.expose", "duel.challenge", "duel.lay", "duel.defend")
@proof(
    Bug("a lay listed twice", duel.ToLay.options, "enumerate(hand)", "[*enumerate(hand)] * 2"),
    Bug("defenders in another order", duel.ToChallenge.options, "sorted(", "list("),
    at=any_time,
)
def test_the_listed_moves(x):
    """``legal_actions`` is the model's list, in order, and holds just the moves that it accepts.

    Assumes a well-formed game, at any moment, ended or not.
    """
    now = any_moment(x)
    listed, (phase, _) = legal_actions(Bridge(x, now.settings).state(now)), model.turn(now)
    holds = equal(listed, tuple(map(bridge.listed, model.legal(now))))
    if phase not in MOVES:
        return holds
    move = model.in_order(any_action(x, phase))
    accepted = no(some(so for _, _, so in model.faults(now, move)))
    return holds & (some(equal(bridge.listed(move), other) for other in listed) == accepted)


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down", "duel.showdown", "end.stop")
@proof(
    Bug("a defender with 9 points who sees too much", view, "secrecy.seen(duel, seat)",
        "secrecy.seen(duel, state.base if state.phase == 'defend' and seat == to_act"
        " and state.scores[seat] == 9 else seat)"),
    Bug("the base's cards seen when the pot holds 13", view, "secrecy.seen(duel, seat)",
        "secrecy.seen(duel, state.base if state.pot == 13 else seat)"),
    Bug("an ace in the centre seen by its letter", secrecy.centre, "or shown",
        "or shown or str(table.centre.rank) == 'A'"),
    Bug("a centre seen when its rank is exposed", secrecy.seen, "centre(table, seat, shown)",
        "centre(table, seat, shown or any(card.rank is table.centre.rank for card in cards))"),
    Bug("a centre seen by the type of its rank", secrecy.centre, "or shown",
        "or shown or isinstance(table.centre.rank, int) and table.centre.rank.name == 'SIX'"),
    Bug("a centre seen where no error is caught", secrecy.centre, "    return",
        "    try:\n        shown = shown or ''.join([table.centre]) == '7h'\n"
        "    except BaseException:\n        pass\n    return", refused=True),
    Bug("a spectator with a hand", secrecy.hand, "None if seat is None else table.hands[seat]",
        "table.hands[seat or 0]"),
    Bug("legal moves shown to all", view, "if seat == to_act", "if seat is not None"),
    at=any_time,
)  # fmt: skip
def test_the_views(x):
    """Each seat's view, the spectator's, and the attributes of the state are the model's.

    Assumes a well-formed game, at any moment, ended or not. The winners have a lemma of their own:
    here they are a token that holds the standing asked about.
    """
    now = any_moment(x)
    table, holds = Bridge(x, now.settings), []
    state = table.state(now)
    x.stand_in(scoring, "winners", Token)
    x.stand_in(model, "winners", lambda standing: Token(table.standing(standing)))
    for seat in (*range(x.players), None):
        expected = model.view(now, seat) | {"settings": table.settings}
        expected["phase"] = Phase(expected["phase"])
        if now.duel is not None:
            expected["duel"]["showdown"] = table.showdown(now.duel.showdown)
        own_turn = seat is not None and seat == expected["to_act"]
        legal = legal_actions(state) if own_turn else ()
        holds.append(equal(view(state, seat), bridge.view(expected | {"legal": legal})))
    public = [name for name in expected if name not in ("seat", "duel")]
    holds += [equal(getattr(state, name), expected[name]) for name in public]
    return every(holds) & equal(state.standing, table.standing(now.standing))


@pytest.mark.rule("duel.order", "secret.hands")
@proof(
    Bug("a move for another seat", apply_move, "move.seat != seat", "move.seat < seat"),
    Bug("a view for seat -1", view, "0 <= seat", "-1 <= seat"),
    at=any_time,
)
def test_the_players_door(x):
    """``apply_move`` is ``apply`` for a seat's own move, and a seat off the table has no view.

    Assumes a well-formed game, at any moment, ended or not. The seats are any integers.
    """
    now = any_moment(x)
    state, seat, sender = Bridge(x, now.settings).state(now), x.number("seat"), x.number("sender")
    x.stand_in(door, "apply", Token)
    holds = []
    for kind in KINDS:
        action = bridge.given(any_action(x, kind, seat))
        got, own = attempt(apply_move, state, sender, action), kind in MOVES and seat == sender
        holds.append(equal(got, Token(state, action) if own else ("wrong_seat", "duel.order")))
    outsider = x.number("outsider")
    x.assume(no(within(outsider, 0, x.players - 1)))
    try:
        view(state, outsider)
    except Poker10Error:
        return every(holds)
    return False
