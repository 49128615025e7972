"""The generated parts of the players' pages, as MyST."""

import re
from collections.abc import Iterator
from typing import Final

from poker10_ref import HOUSE_RULES, Card, HouseRules, Mode
from poker10_ref import _specification as specification
from tools.examples import other_reading, walk
from tools.rulebook import figures, strategy
from tools.rulebook.citations import anchor, folded, gist, heading, ref
from tools.rulebook.language import Language

_OTHER: Final = "{.other-reading}\n"
"""Marks a block that tells of a reading which is not the rule, so that search never quotes it."""


def _example(title: str, text: str, figure: str, mark: str = "") -> Iterator[str]:
    yield from ('<div class="example">', f"{mark}**{title}** {text}", figure, "</div>")


def _see(label: str, links: list[str], classes: str = ".aside") -> str:
    return f"{{{classes}}}\n{label} {' · '.join(links)}"


def rules(say: Language, *groups: str) -> Iterator[str]:
    """The rules whose ids begin with these words. What only an engine must refuse is folded."""
    for id, rule in specification.rules().items():
        if id.partition(".")[0] not in groups:
            continue
        text, refused = say.phrases("rule")[id], list[str]()
        yield from (heading(3, "rule", id, text["title"]), text["text"])
        for example, caption in zip(rule["example"], text["examples"], strict=True):
            shown = _example(say("site.example"), caption, figures.example(say, example, {}))
            if "refused" in example["expect"]:
                refused += shown
            else:
                yield from shown
        if refused:
            yield from folded(say("site.not_allowed"), *refused)
        if rule["rulings"]:
            yield _see(say("site.reading"), [ref("ruling", one) for one in rule["rulings"]])
        links = [
            ref(kind, id, say(f"site.chain.{kind}")) for kind in ("code", "evidence", "vectors")
        ]
        yield _see(say("site.chain.label"), links, ".aside .site-only")
        yield from folded(
            say("site.chain.title"),
            "{.aside}\n"
            + "\n".join(f"- {{source}}`{at}` {gist(say, at)}" for at in rule["source"]),
            _see(say("site.chain.id"), [f"`{id}`"]),
        )


def rulings(say: Language) -> Iterator[str]:
    """Each ruling, with its example under both readings."""
    for id, ruling in specification.rulings().items():
        text, example = say.phrases("ruling")[id], ruling["example"]
        reason = re.sub(r"§\d+\.\d+", r"{source}`\g<0>`", text["reason"])
        yield heading(3, "ruling", id, text["question"])
        yield f"{{.choice}}\n**{say('site.reading')}** {text['choice']}"
        yield f"{{.effect}}\n**{say('site.effect')}** {text['effect']}"
        yield f"**{say('site.why')}** {reason}"
        figure = figures.example(say, example, {})
        yield from _example(say("site.example"), text["example"], figure)
        label = f"{_OTHER}**{say('site.not_chosen', n=len(text['others']))}**"
        if len(text["others"]) > 1:
            yield from (label, _OTHER + "\n".join(f"- {one}" for one in text["others"]))
        else:
            yield f"{label} {text['others'][0]}"
        varies = "house_rule" in example
        figure = figures.example(say, example, other_reading(example)) if varies else ""
        yield from _example(say("site.otherwise"), text["otherwise"], figure, _OTHER)
        yield from ('<div class="site-only">', *strategy.ruling_effect(say, id), "</div>")
        links = [ref("rule", n) for n, one in specification.rules().items() if id in one["rulings"]]
        links += [
            ref("house", n) for n, one in specification.house_rules().items() if one["ruling"] == id
        ]
        yield _see(say("site.see"), links)


def house_rules(say: Language) -> Iterator[str]:
    """Each house rule, then each of its other values, with an example whose result it changes."""
    for id, (standard, *others) in HOUSE_RULES.items():
        rule, text = specification.house_rules()[id], say.phrases("house_rule")[id]
        yield heading(3, "house", id, text["title"])
        yield f"{{.choice}}\n**{say('site.standard')}** {text['values'][standard]}"
        yield _OTHER + text["text"]
        yield _see(say("site.see"), [ref("ruling", rule["ruling"]), ref("rule", rule["rule"])])
        names = (f"- `{id}={value}` {text['values'][value]}" for value in HOUSE_RULES[id])
        yield from folded(say("site.in_code"), "{.aside .other-reading}\n" + "\n".join(names))
        for value in others:
            yield heading(4, "house", f"{id}.{value}", text["names"][value])
            yield _OTHER + text["values"][value]
            if example := rule.get("examples", {}).get(value):
                usual = figures.result(say, example)
            else:
                example = specification.rulings()[rule["ruling"]]["example"]
                usual = say.phrases("ruling")[rule["ruling"]]["example"]
            caption = f"{usual}\n\n{_OTHER}**{say('site.with_house_rule')}**"
            figure = figures.example(say, example, {id: value})
            yield from _example(say("site.by_standard"), caption, figure, _OTHER)


def concordance(say: Language) -> Iterator[str]:
    """Each sentence of the original, with the rules that cite it."""
    for locator in specification.sentences():
        rules = [id for id, rule in specification.rules().items() if locator in rule["source"]]
        links = " · ".join(ref("rule", id) for id in rules)
        yield f"({anchor('source', locator)})=\n**{locator}** {gist(say, locator)} → {links}"


def key(say: Language) -> Iterator[str]:
    """How to read a picture of the table."""
    yield "{.aside .key}\n" + say("site.key")


def compare(say: Language, mode: str, *names: str) -> Iterator[str]:
    """Eight cards, as two combinations."""
    cards = [Card.parse(name) for name in names]
    yield figures.comparison(say, Mode(mode), cards[:4], cards[4:], HouseRules())


def score(say: Language, *outcomes: str) -> Iterator[str]:
    """The score sheet of duels that end in these ways."""
    yield figures.score_sheet(say, walk({"score": {"outcomes": list(outcomes)}}).states)


def order(say: Language) -> Iterator[str]:
    """The order of the ranks in each mode."""
    yield from (figures.order(say, mode, HouseRules()) for mode in Mode)
