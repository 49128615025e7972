"""The practice game: its bots, its hints, and what it saves."""

import copy
import json
from pathlib import Path

from poker10_ref import HOUSE_RULES, apply, bots, new_game, view, wire
from poker10_ref.text import Words
from tests import model
from tests.web.node import call
from tools.rulebook.language import Language

SOLO = {"solo": "Solo", "poker10/bots": "regular"}
SEEDED = "let seed = 1; const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"
STORED = json.loads(Path(__file__).with_name("practice-1.json").read_text("utf-8"))


def restored(saved):
    """North's views of each saved game, or None where it is refused."""
    return call(
        SOLO,
        """(all) => all.map((saved) => {
          try { return Solo.restore(saved).views; } catch { return null; }
        })""",
        saved,
    )


def models_views(saved):
    naive = model.Game(saved["settings"])
    return [naive.act(action) or model.canonical(naive.view(0)) for action in saved["actions"]]


def test_whole_games_are_legal_and_the_bots_are_regular():
    tables = [
        {"players": 3, "ending": {"type": "target", "points": 5}},
        {"players": 4, "ending": {"type": "pot", "stake": 2}, "house_rules": {"ten": "below"}},
    ]
    games = call(
        SOLO,
        f"""(tables) => {{ {SEEDED}
          return tables.map((settings) => {{
            const solo = new Solo(settings);
            for (solo.deal(random); !solo.views.at(-1).winners; ) {{
              const {{ legal }} = solo.views.at(-1);
              if (legal.length > 0) solo.play(legal[Math.floor(random() * legal.length)]);
              else solo.deal(random);
            }}
            return [solo.saved, solo.views];
          }});
        }}""",
        tables,
    )
    for saved, views in games:
        assert [*map(model.canonical, views)] == models_views(saved)
        assert restored([saved]) == [views]
        state = new_game(wire.decode_settings(saved["settings"]))
        for action in map(wire.decode_action, saved["actions"]):
            if state.to_act not in (0, None):
                assert action == bots.regular(view(state, state.to_act))
            state = apply(state, action)
        assert state.winners


def test_a_hint_gives_a_reason_only_where_it_is_true():
    hand = ["Ts", "2s", "3s", "Ks"]  # Three of them count in low if the 10 does, and otherwise two.
    others = [["2h", "3h", "4h", "5h"], ["2d", "3d", "4d", "5d"]]
    deal = {"type": "deal", "hands": [hand, *others], "centre": "Ac"}
    tables = {"practice": Language("en").phrases("practice")}
    tables["strategy"] = Language("en").phrases("strategy")
    hints = call(
        {"solo": "Solo", "hint": "hint", "poker10/words": "Words"},
        """([catalogue, actions, values]) => values.map((ten) => {
          const { views } = Solo.restore({ settings: { house_rules: { ten } }, actions });
          return hint(views[0], new Words(catalogue));
        })""",
        [{**Words().catalogue, **tables}, [deal], HOUSE_RULES["ten"]],
    )
    for ten, hint in zip(HOUSE_RULES["ten"], hints, strict=True):
        state = new_game(wire.decode_settings({"house_rules": {"ten": ten}}))
        dealt = view(apply(state, wire.decode_action(deal)), 0)
        move, _, reason = hint.partition(" Rule of thumb: ")
        assert Words().move(bots.regular(dealt)) in move
        assert "three or four cards in your hand count in low" in reason


def test_a_game_stored_by_version_1_still_opens():
    (views,) = restored([STORED["data"]])
    assert [*map(model.canonical, views)] == models_views(STORED["data"])


def test_a_saved_game_that_the_page_never_wrote_is_refused():
    def spoilt(value, *path):
        saved = part = copy.deepcopy(STORED["data"])
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = value
        return saved

    first_deal = STORED["data"]["actions"][0]
    bad = [
        *[None, [], {}, spoilt([], "actions"), spoilt("deal", "actions"), spoilt(None, "settings")],
        spoilt(5, "settings", "players"),
        spoilt(0.5, "settings", "first_base"),
        spoilt({"type": "never"}, "settings", "ending"),
        spoilt({"type": "pot", "stake": "17"}, "settings", "ending"),
        spoilt("toString", "settings", "house_rules", "ten"),
        spoilt("on", "settings", "house_rules", "jokers"),
        spoilt("1x", "actions", 0, "centre"),
        spoilt(first_deal["hands"][0][0], "actions", 0, "centre"),
        spoilt("middle", "actions", 1, "mode"),
        spoilt(2, "actions", 1, "seat"),
        spoilt(first_deal, "actions", 1),
        spoilt(None, "actions", 2),
    ]
    assert restored(bad) == [None] * len(bad)
