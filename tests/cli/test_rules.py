import re
import tomllib

import pytest

from tests.helpers import ROOT


def entries(name, key):
    return tomllib.loads((ROOT / "spec" / f"{name}.toml").read_text(encoding="utf-8"))[key]


RULES, RULINGS = entries("rules", "rule"), entries("rulings", "ruling")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_list_has_every_id_and_each_id_comes_first(run, lang):
    listed = re.findall(r"(?m)^  (\S+)", run("rules", "--lang", lang).out)
    ids = [entry["id"] for entry in RULES + RULINGS]
    assert listed == [*ids, "ten", "low_order", "tie", "scoring"]
    for id in ids:
        status, out, _ = run("rules", id.upper(), "--lang", lang)
        assert status == 0 and re.search(rf"\({re.escape(id)}[,)]", out.partition("\n")[0])


def test_a_rule_is_shown_whole_with_its_source(run):
    for rule in RULES:
        heading = f"{rule['title']} ({', '.join([rule['id'], *rule['source']])})"
        assert run("rules", rule["id"]).out.split() == f"{heading} {rule['text']}".split()


@pytest.mark.parametrize(
    ("query", "lang", "id"),
    [
        ("ace", "en", "(rank.ace"),
        ("as", "fr", "(rank.ace"),
        ("ties", "en", "(score.tie"),
        ("égalité", "fr", "(score.tie"),
        ("EGALITE", "fr", "(score.tie"),
        ("pot", "fr", "(end.pot"),
        ("face down", "en", "(secret.face-down"),
        ("§3.5", "en", "(score.streak"),
        ("3.5", "fr", "(score.streak"),
        ("low_order", "en", "highest_first"),
        ("tie=base_loses", "en", "--house-rule tie"),
        ("base_loses", "fr", "--house-rule tie"),
        ("wrong_seat", "en", "(duel.order"),
        ("duplicate_card", "fr", "(duel.lay"),
    ],
)
def test_a_word_finds_its_rule(run, query, lang, id):
    assert id in run("rules", *query.split(), "--lang", lang).out


@pytest.mark.parametrize("query", ["zebra", ".*", "(", "\x1b[2J", "9.9"])
def test_nothing_found_is_said(run, query):
    status, out, err = run("rules", query)
    assert (status, out) == (2, "") and "no rule speaks of" in err and "\x1b" not in err
