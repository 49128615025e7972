"""The model's JSON, as ``spec/formats.md`` spells it."""

from tests.proofs.model import legal, view
from tests.proofs.stand_ins import lift, real


def names(cards):
    return None if cards is None else [name(card) for card in cards]


def name(value):
    return None if value is None else lift(str, value)


def settings_json(settings):
    kind = real(settings.ending)
    amount = {"target": {"points": settings.amount}, "pot": {"stake": settings.amount}, "open": {}}
    return {
        "players": settings.players,
        "first_base": settings.first_base,
        "ending": {"type": kind, **amount[kind]},
        "house_rules": settings.house._asdict(),
    }


def action_json(action):
    kind, seat, value = action
    if kind == "stop":
        return {"type": kind}
    if kind == "deal":
        return {"type": kind, "hands": [names(hand) for hand in value[0]], "centre": name(value[1])}
    if kind == "lay":
        return {
            "type": kind,
            "seat": seat,
            "face_up": name(value[0]),
            "face_down": names(value[1:]),
        }
    if kind == "challenge":
        return {"type": kind, "seat": seat, "defender": value}
    key = {"declare": "mode", "expose": "card", "defend": "choice"}[kind]
    return {"type": kind, "seat": seat, key: name(value)}


def record_json(settings, seated, actions):
    """With the names of those seated, if any. The actions are JSON already."""
    head = {"format": "poker10-record", "version": 1, "settings": settings_json(settings)}
    return head | ({} if seated is None else {"names": list(seated)}) | {"actions": actions}


def view_json(game, seat):
    """It is made of the seat's view and its own legal moves, and of nothing else."""
    seen = view(game, seat)
    moves = legal(game) if seat is not None and seat == seen["to_act"] else ()
    seen["settings"], seen["legal"] = settings_json(seen["settings"]), [*map(action_json, moves)]
    for key in "scores", "winners":
        seen[key] = None if seen[key] is None else list(seen[key])
    if duel := seen["duel"]:
        duel.update({key: name(duel[key]) for key in ("centre", "mode", "face_up")})
        duel.update({key: names(duel[key]) for key in ("hand", "exposed", "face_down")})
        if shown := duel["showdown"]:
            cards = {key: names(getattr(shown, key)) for key in ("base_cards", "defender_cards")}
            duel["showdown"] = {**shown._asdict(), **cards, "choice": name(shown.choice)}
    return seen
