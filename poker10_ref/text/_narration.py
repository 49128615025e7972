"""A game in words. It is told from one view, so it cannot give a secret away."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cmp_to_key

from poker10_ref import (
    Action,
    Card,
    Challenge,
    Deal,
    Declare,
    Defend,
    DuelView,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Pot,
    Settings,
    Showdown,
    Stop,
    Target,
    View,
    compare,
)
from poker10_ref.scoring import points_for
from poker10_ref.text._verdicts import reason
from poker10_ref.text._voice import Voice


def label(voice: Voice, action: Action) -> str:
    """What a button for this action says."""
    match action:
        case Declare(mode=mode):
            return voice.say(f"move.{mode}")
        case Expose(card=card):
            return voice.say("move.expose", card=voice.card(card))
        case Challenge(defender=defender):
            return voice.say("move.challenge", name=voice.seat(defender))
        case Lay(face_up=up, face_down=down):
            return voice.say("move.lay", up=voice.card(up), down=voice.cards(down))
        case Defend(choice=choice):
            return voice.say(f"move.{choice}")
        case Deal():
            return voice.say("move.deal")
        case Stop():
            return voice.say("move.stop")


def prompt(voice: Voice, view: View) -> str:
    """What the game waits for."""
    if view.to_act is None or view.duel is None:
        return voice.say(f"prompt.{view.phase}")
    if view.to_act != view.seat:
        return voice.say(f"prompt.other.{view.phase}", name=voice.seat(view.to_act))
    others = [voice.seat(seat) for seat in range(view.settings.players) if seat != view.seat]
    exposed = view.duel.exposed[view.to_act]
    card = "" if exposed is None else voice.card(exposed)
    return voice.say(f"prompt.you.{view.phase}", names=voice.join(others, "or"), card=card)


def narrate(voice: Voice, view: View) -> Iterator[str]:
    """What the action that led to this view did."""
    if view.ended_by != "stop" and view.duel is not None:
        yield from _last_step(voice, view, view.duel)
    yield from ending(voice, view)


def _last_step(voice: Voice, view: View, duel: DuelView) -> Iterator[str]:
    """The steps of a duel come in one order, so the last is the furthest that the view shows."""
    base, exposed = voice.seat(duel.base), _exposed(duel)
    if duel.mode is None:
        yield voice.say("narrate.deal", number=duel.number, name=base)
        yield from _secrets(voice, duel)
    elif not exposed:
        yield voice.say(f"narrate.{duel.mode}", name=base)
    elif duel.defender is None:
        seat, card = exposed[-1]
        yield voice.say("narrate.expose", name=voice.seat(seat), card=voice.card(card))
    elif duel.face_up is None:
        yield voice.say("narrate.challenge", name=base, defender=voice.seat(duel.defender))
    elif duel.showdown is None:
        yield from _laid(voice, duel, "narrate")
    else:
        yield from _showdown(voice, view, duel)
        yield score(voice, view)


def position(voice: Voice, view: View) -> Iterator[str]:
    """All that the view shows: the duel, the standing, and what comes next."""
    if view.duel is not None:
        yield from _table(voice, view.duel)
        yield from _secrets(voice, view.duel)
        yield from _showdown(voice, view, view.duel)
    elif view.ended_by is None:
        yield voice.say("position.first_base", name=voice.seat(view.base))
    if view.streak:
        yield voice.say("position.streak", name=voice.seat(view.base), n=view.streak)
    if view.ended_by != "stop":  # The ending of a stopped game gives the score.
        yield score(voice, view)
    yield from ending(voice, view) if view.ended_by else [prompt(voice, view)]


def _table(voice: Voice, duel: DuelView) -> Iterator[str]:
    yield voice.say("narrate.deal", number=duel.number, name=voice.seat(duel.base))
    if duel.mode is not None:
        yield voice.say(f"position.{duel.mode}")
    if exposed := _exposed(duel):
        cards = ", ".join(
            voice.say("position.entry", name=voice.seat(seat), card=voice.card(card))
            for seat, card in exposed
        )
        yield voice.say("position.exposed", n=len(exposed), cards=cards)
    if duel.defender is not None:
        yield voice.say("position.defender", name=voice.seat(duel.defender))
    yield from _laid(voice, duel, "position")
    if duel.centre is None:
        yield voice.say("position.centre_hidden")


def _exposed(duel: DuelView) -> list[tuple[int, Card]]:
    """Each seat that has exposed a card, with that card, in the order of play."""
    players = len(duel.exposed)
    in_turn = [(duel.base + step) % players for step in range(players)]
    return [(seat, card) for seat in in_turn if (card := duel.exposed[seat])]


def _secrets(voice: Voice, duel: DuelView) -> Iterator[str]:
    if duel.hand is not None:
        yield voice.say("narrate.hand", cards=voice.cards(sorted(duel.hand, reverse=True)))
    if duel.centre is not None and duel.showdown is None:
        yield voice.say("narrate.centre", card=voice.card(duel.centre))


def _laid(voice: Voice, duel: DuelView, table: str) -> Iterator[str]:
    if duel.face_up is not None:
        key = f"{table}.lay" if duel.face_down is None else f"{table}.lay_known"
        up, down = voice.card(duel.face_up), voice.cards(duel.face_down or ())
        yield voice.say(key, name=voice.seat(duel.base), up=up, down=down)


def _showdown(voice: Voice, view: View, duel: DuelView) -> Iterator[str]:
    if duel.showdown is None:
        return
    assert duel.mode is not None and duel.defender is not None and duel.centre is not None
    defender, centre = voice.seat(duel.defender), voice.card(duel.centre)
    yield voice.say(f"narrate.takes_{duel.showdown.choice}", name=defender, centre=centre)
    yield voice.say(
        f"narrate.showdown_{duel.mode}",
        base=voice.seat(duel.base),
        base_cards=voice.cards(_best_first(duel.mode, duel.showdown.base_cards)),
        defender=defender,
        defender_cards=voice.cards(_best_first(duel.mode, duel.showdown.defender_cards)),
    )
    yield _result(voice, duel.mode, duel.showdown, view.settings.house_rules)
    yield _points(voice, view, duel.base, duel.showdown)


def _best_first(mode: Mode, cards: Iterable[Card]) -> list[Card]:
    """In this order, two combinations can be compared at a glance."""

    def order(one: Card, other: Card) -> int:
        winner = compare(mode, [one.rank] * 4, [other.rank] * 4).winner
        return {"first": -1, None: 0, "second": 1}[winner]

    return sorted(sorted(cards, reverse=True), key=cmp_to_key(order))


def _result(voice: Voice, mode: Mode, showdown: Showdown, house_rules: HouseRules) -> str:
    verdict = compare(mode, showdown.base_cards, showdown.defender_cards, house_rules)
    why = reason(voice, verdict, mode, house_rules)
    if showdown.winner is None:
        return voice.say("verdict.tie", reason=why)
    return voice.say("verdict.seat", name=voice.seat(showdown.winner), reason=why)


def _points(voice: Voice, view: View, base: int, showdown: Showdown) -> str:
    """Why the duel scored what it did, and who is the base now."""
    due, over = points_for(view.streak), view.ended_by not in (None, "stop")
    house_rules = view.settings.house_rules
    if showdown.winner is None:
        key: str = house_rules.tie
    elif showdown.winner != base:
        key = "loss"
    elif not due:
        key = "first_win"
    elif house_rules.scoring != "total":
        key = house_rules.scoring
    elif view.pot is not None:
        key = "short_pot" if showdown.points < due else "last_coins" if over else "coins"
    else:
        key = "last_win" if over else "second_win" if view.streak == 2 else "later_win"
    return voice.say(
        f"points.{key}",
        n=view.streak if showdown.winner is None else showdown.points,
        name=voice.seat(base),
        next=voice.seat(view.base),
        streak=view.streak,
        best=view.scores[base],
        points=voice.say("term.points", n=showdown.points),
        coins=voice.say("term.coins", n=showdown.points),
        due=voice.say("term.coins", n=due),
    )


def score(voice: Voice, view: View) -> str:
    """Everyone's points, and the pot."""
    scores = ", ".join(
        voice.say("points.entry", name=voice.seat(seat), score=points)
        for seat, points in enumerate(view.scores)
    )
    if view.pot is None:
        return voice.say("points.score", scores=scores)
    coins = voice.say("term.coins", n=view.pot)
    return voice.say("points.score_and_pot", scores=scores, coins=coins)


def ending(voice: Voice, view: View) -> Iterator[str]:
    """How the game ended, and who won it; nothing while it goes on."""
    if view.ended_by is None:
        return
    goal = view.settings.ending
    target = voice.say("term.points", n=goal.points) if isinstance(goal, Target) else ""
    yield voice.say(f"ending.{view.ended_by}", points=target)
    if view.ended_by == "stop":
        if view.duel is not None and view.duel.showdown is None:
            yield voice.say("ending.void")
        yield score(voice, view)
    names = [voice.seat(seat) for seat in view.winners or ()]
    best = voice.say("term.points" if view.pot is None else "term.coins", n=max(view.scores))
    if not names:
        yield voice.say("ending.nobody")
    elif len(names) == 1:
        yield voice.say("ending.winner", name=names[0], score=best)
    else:
        yield voice.say("ending.winners", names=voice.join(names), score=best)


def describe(voice: Voice, settings: Settings) -> Iterator[str]:
    """What the table agreed: the ending, then each house rule."""
    goal, players = settings.ending, settings.players
    if isinstance(goal, Target):
        points = voice.say("term.points", n=goal.points)
        yield voice.say("settings.target", players=players, points=points)
    elif isinstance(goal, Pot):
        coins = voice.say("term.coins", n=goal.stake * players)
        yield voice.say("settings.pot", players=players, coins=coins)
    else:
        yield voice.say("settings.open", players=players)
    standard = asdict(HouseRules())
    for name, value in asdict(settings.house_rules).items():
        if value != standard[name]:
            title = voice.say(f"house_rule.{name}.title")
            text = voice.say(f"house_rule.{name}.values.{value}")
            yield voice.say("settings.house_rule", title=title, text=text)
