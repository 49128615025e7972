"""A naive Poker10, written straight from spec/. It shares no code with the engine.

It speaks the JSON of the specification, keeps the whole history, and works everything out again
from that history whenever it is asked.
"""

from itertools import combinations

STANDARD = {"ten": "neutral", "low_order": "lowest_first", "tie": "void", "scoring": "total"}
LOWEST_TO_HIGHEST = {"high": "23456789TJQKA", "low": "A23456789TJQK"}
PACK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def count(mode, cards, house_rules):
    counted = "JQKA" if mode == "high" else "A23456789"
    if house_rules["ten"] in ("favourable", "above" if mode == "high" else "below"):
        counted += "T"
    against = [c for c in cards if house_rules["ten"] == "net" and c[0] not in counted + "T"]
    return len([card for card in cards if card[0] in counted]) - len(against)


def in_comparison_order(mode, cards, house_rules):
    """How good each card is, in the order in which the cards are compared."""
    heights = sorted(LOWEST_TO_HIGHEST[mode].index(card[0]) for card in cards)
    if mode == "high" or house_rules["low_order"] == "highest_first":
        heights.reverse()
    return heights if mode == "high" else [-height for height in heights]


def judge(mode, first, second, house_rules=STANDARD):
    """The winner, and what decided it."""
    a, b = count(mode, first, house_rules), count(mode, second, house_rules)
    if a != b:
        return "first" if a > b else "second", "count"
    ours, theirs = (in_comparison_order(mode, cards, house_rules) for cards in (first, second))
    for a, b in zip(ours, theirs, strict=True):
        if a != b:
            return "first" if a > b else "second", "cards"
    return None, None


def standing(settings, outcomes):
    """Base, streak, scores and pot after these outcomes ("win", "loss", "tie") for the base."""
    players, house_rules, ending = settings["players"], settings["house_rules"], settings["ending"]
    reigns = [0]  # The wins of each base in turn.
    for outcome in outcomes:
        if outcome == "win":
            reigns[-1] += 1
        elif outcome == "loss" or house_rules["tie"] == "base_loses":
            reigns.append(0)
    scores = [0] * players
    pot = ending["stake"] * players if ending["type"] == "pot" else None
    for number, wins in enumerate(reigns):
        base = (settings["first_base"] + number) % players
        worth = wins if wins >= 2 else 0
        if pot is not None:
            worth = min(worth, pot)
            pot -= worth
        longest = house_rules["scoring"] == "longest_streak"
        scores[base] = max(scores[base], worth) if longest else scores[base] + worth
    return {"base": base, "streak": reigns[-1], "scores": scores, "pot": pot}


def ended_by(settings, scores, pot):
    ending = settings["ending"]
    if ending["type"] == "target" and any(score >= ending["points"] for score in scores):
        return "target"
    return "pot" if pot == 0 else None


def winners(scores):
    return [seat for seat, score in enumerate(scores) if score and score == max(scores)]


def settings_are_legal(settings):
    ending = settings["ending"]
    return (
        settings["players"] in (3, 4)
        and settings["first_base"] in range(settings["players"])
        and 1 <= ending.get("points", ending.get("stake", 1)) <= 1_000_000
        and (ending["type"], settings["house_rules"]["scoring"]) != ("pot", "longest_streak")
    )


class Game:
    def __init__(self, settings):
        self.settings, self.seats = settings, list(range(settings["players"]))
        self.steps, self.deals, self.stopped = 0, 0, False
        self.outcomes = []
        self.duel = []  # The actions of the latest duel.

    def did(self, kind):
        return next((action for action in self.duel if action["type"] == kind), {})

    def earlier_outcomes(self):
        return self.outcomes[:-1] if self.did("defend") else self.outcomes

    def duel_base(self):
        return standing(self.settings, self.earlier_outcomes())["base"]

    def ended_by(self):
        now = standing(self.settings, self.outcomes)
        return "stop" if self.stopped else ended_by(self.settings, now["scores"], now["pot"])

    def turn(self):
        if self.ended_by():
            return "over", None
        base = self.duel_base()
        order = [("deal", None), ("declare", base)]
        order += [("expose", seat) for seat in self.seats[base + 1 :] + self.seats[:base]]
        order += [("challenge", base), ("lay", base)]
        order += [("defend", self.did("challenge").get("defender")), ("deal", None)]
        return order[len(self.duel)]

    def refusal(self, action):
        """The first code that applies, or None."""
        (phase, to_act), kind = self.turn(), action["type"]
        if phase == "over":
            return "game_over"
        if kind == "stop":
            return None
        if kind != phase:
            return "wrong_phase"
        if action.get("seat") != to_act:
            return "wrong_seat"
        cards = []
        if kind == "deal":
            if len(action["hands"]) != len(self.seats) or any(len(h) != 4 for h in action["hands"]):
                return "bad_deal"
            cards = [card for hand in action["hands"] for card in hand] + [action["centre"]]
        if kind == "challenge" and action["defender"] not in set(self.seats) - {to_act}:
            return "bad_defender"
        if kind in ("expose", "lay"):
            cards = (
                [action["card"]] if kind == "expose" else [action["face_up"], *action["face_down"]]
            )
        if any(cards.count(card) > 1 for card in cards):
            return "duplicate_card"
        if kind != "deal" and any(card not in self.hand(to_act) for card in cards):
            return "card_not_held"
        return None

    def act(self, action):
        """Play an action, unless it is refused: then return the code."""
        if code := self.refusal(action):
            return code
        self.steps += 1
        if action["type"] == "stop":
            self.stopped = True
        elif action["type"] == "deal":
            self.duel, self.deals = [action], self.deals + 1
        else:
            self.duel.append(action)
        if action["type"] == "defend":
            self.outcomes.append({"first": "win", "second": "loss", None: "tie"}[self.verdict()[0]])
        return None

    def hand(self, seat):
        return self.did("deal")["hands"][seat]

    def exposed(self):
        cards = {a["seat"]: a["card"] for a in self.duel if a["type"] == "expose"}
        return [cards.get(seat) for seat in self.seats]

    def combinations(self):
        lay, defend, centre = self.did("lay"), self.did("defend"), self.did("deal")["centre"]
        theirs = self.hand(defend["seat"])
        if defend["choice"] == "centre":
            theirs = [centre if card in self.exposed() else card for card in theirs]
        return [lay["face_up"], *lay["face_down"], centre], theirs

    def verdict(self):
        mode = self.did("declare")["mode"]
        return judge(mode, *self.combinations(), self.settings["house_rules"])

    def legal(self):
        """Whatever could be tried, less what would be refused."""
        phase, seat = self.turn()
        if seat is None:
            return []
        hand = self.hand(seat)
        tries = {
            "declare": [{"mode": "high"}, {"mode": "low"}],
            "expose": [{"card": card} for card in hand],
            "challenge": [{"defender": other} for other in self.seats],
            "lay": [
                {"face_up": up, "face_down": list(down)}
                for up in hand
                for down in combinations(hand, 2)
            ],
            "defend": [{"choice": "centre"}, {"choice": "exposed"}],
        }[phase]
        moves = [{"type": phase, "seat": seat, **fields} for fields in tries]
        return [move for move in moves if self.refusal(move) is None]

    def showdown(self):
        if not self.did("defend"):
            return None
        (side, decided_by), (ours, theirs) = self.verdict(), self.combinations()
        before, after = (standing(self.settings, o) for o in (self.outcomes[:-1], self.outcomes))
        return {
            "choice": self.did("defend")["choice"],
            "base_cards": ours,
            "defender_cards": theirs,
            "winner": {"first": before["base"], "second": self.did("defend")["seat"]}.get(side),
            "decided_by": decided_by,
            "points": sum(after["scores"]) - sum(before["scores"]),
        }

    def view(self, seat):
        (phase, to_act), now = self.turn(), standing(self.settings, self.outcomes)
        duel = None
        if self.duel:
            knows = seat == self.duel_base() or self.did("defend")
            duel = {
                "number": self.deals,
                "base": self.duel_base(),
                "hand": None if seat is None else self.hand(seat),
                "centre": self.did("deal")["centre"] if knows else None,
                "mode": self.did("declare").get("mode"),
                "exposed": self.exposed(),
                "defender": self.did("challenge").get("defender"),
                "face_up": self.did("lay").get("face_up"),
                "face_down": self.did("lay").get("face_down") if knows else None,
                "showdown": self.showdown(),
            }
        return {
            "seat": seat,
            "settings": self.settings,
            "step": self.steps,
            "phase": phase,
            "to_act": to_act,
            **now,
            "winners": winners(now["scores"]) if phase == "over" else None,
            "ended_by": self.ended_by(),
            "legal": self.legal() if seat == to_act else [],
            "duel": duel,
        }


def canonical(value, key=None):
    """JSON with its unordered lists sorted, so that == compares meanings."""
    if isinstance(value, dict):
        return {name: canonical(value[name], name) for name in sorted(value)}
    if isinstance(value, list):
        items = [canonical(item) for item in value]
        unordered = key in ("hand", "face_down", "base_cards", "defender_cards", "legal")
        return sorted(items, key=str) if unordered else items
    return value
