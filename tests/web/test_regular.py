"""The npm package's bot plays as the library's ``regular`` does."""

import random
from collections import Counter

from poker10_ref import Game, bots, wire
from poker10_ref.text import Words
from tests.model import canonical
from tests.web.games import HOUSE_RULES
from tests.web.node import call


def test_it_makes_the_same_move_and_cites_a_rule_of_thumb():
    rng, views = random.Random(3), []
    for number, rules in enumerate(HOUSE_RULES * 2):
        settings = {
            "players": 3 + number // len(HOUSE_RULES),
            "ending": {"type": "open"},
            "house_rules": rules,
        }
        game = Game(wire.decode_settings(settings))
        while game.state.step < 200:
            if (seat := game.state.to_act) is None:
                game.deal(rng)
            else:
                views.append(game.view(seat))
                game.play(seat, rng.choice(views[-1].legal))
    played = call(
        {"poker10/bots": "advice"}, "(views) => views.map(advice)", [*map(wire.encode, views)]
    )
    cited = Counter()
    for view, ours in zip(views, played, strict=True):
        assert canonical(ours["move"]) == canonical(wire.encode(bots.regular(view))), view
        cited.update((str(view.phase), thumb) for thumb in ours["thumbs"])
    thumbs = Words().catalogue["strategy"]["thumb"]
    assert set(cited) == {("expose" if key in ("bluff", "poor") else key, key) for key in thumbs}
    assert min(cited.values()) > 300
