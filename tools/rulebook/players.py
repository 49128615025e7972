"""The generated parts of the players' pages, as MyST."""

import re
from collections.abc import Iterator
from typing import Final

from poker10_ref.ranking import is_counted, weight

from poker10_ref import Card, HouseRules, Mode, Rank, view
from poker10_ref import _specification as specification
from tools import markdown, shares
from tools.rulebook import pictures, played, widgets
from tools.rulebook.cards import row
from tools.rulebook.citations import anchor, heading, source_line
from tools.rulebook.language import Language

_READINGS: Final = {
    "ten": ["ten=above", "ten=below", "ten=favourable", "net-count"],
    "card-order": ["low_order=highest_first", "sum"],
    "ranks-only": ["poker"],
}


def _prose(text: str) -> str:
    return re.sub(r"§\d+\.\d+", r"{source}`\g<0>`", text)


def _details(summary: str, *body: str) -> Iterator[str]:
    yield f'<details class="sources"><summary>{summary}</summary>'
    yield from body
    yield "</details>"


def _example(title: str, text: str, picture: str) -> Iterator[str]:
    yield from ('<div class="example">', f"**{title}** {text}", picture, "</div>")


def rules(say: Language, *groups: str) -> Iterator[str]:
    """The rules whose ids begin with these words."""
    for id, rule in specification.rules().items():
        if id.partition(".")[0] not in groups:
            continue
        text = say.spec("rule")[id]
        yield from (heading(3, "rule", id, text["title"]), text["text"])
        for example, caption in zip(rule["example"], text["examples"], strict=True):
            yield from _example(say("Example."), caption, pictures.example(say, example, {}))
        if rule["rulings"]:
            asked = (f"{{ref}}`{anchor('ruling', ruling)}`" for ruling in rule["rulings"])
            yield f"{{.readings}}\n{say('Our reading:')} {' · '.join(asked)}"
        links = (
            f"{{ref}}`{say('Code')} <{anchor('code', id)}>` · "
            f"{{ref}}`{say('Proofs and tests')} <{anchor('evidence', id)}>` · `{id}`"
        )
        sources = "\n".join(f"- {source_line(say, locator)}" for locator in rule["source"])
        yield from _details(say("Sources and code"), sources, links)


def _shares(say: Language, readings: list[str]) -> Iterator[str]:
    names = {
        "ten=above": say("A 10 counts as above 10"),
        "ten=below": say("A 10 counts as below 10"),
        "ten=favourable": say("A 10 counts in both modes"),
        "net-count": say("A net count"),
        "low_order=highest_first": say("In low, the highest card first"),
        "sum": say("The sum of the cards"),
        "poker": say("Pairs and runs count"),
    }

    def cell(pairs: int) -> str:
        share = say("{share}%", share=say.number(100 * pairs / shares.PAIRS, 4))
        return f"{share} <small>{say.number(pairs)}</small>"

    yield say("The share of showdowns that each other reading changes ({ref}`method <method>`):")
    head = [say("Reading"), *(pictures.mode_name(say, m) for m in Mode)]
    rows = [[names[one], *(cell(shares.changed(one, m)) for m in Mode)] for one in readings]
    yield "{.shares}\n" + markdown.table(head, rows, figures=len(Mode))


def rulings(say: Language) -> Iterator[str]:
    """Each ruling, with its example under both readings."""
    for id, ruling in specification.rulings().items():
        text, example = say.spec("ruling")[id], ruling["example"]
        yield heading(3, "ruling", id, text["question"])
        yield f"{{.choice}}\n**{say('Our reading:')}** {text['choice']}"
        yield f"**{say('Why:')}** {_prose(text['reason'])}"
        yield f"**{say('Not chosen:')}** {' '.join(text['others'])}"
        yield from _example(say("Example."), text["example"], pictures.example(say, example, {}))
        otherwise = ""
        if "house_rule" in example:
            otherwise = pictures.example(say, example, played.other_reading(example))
        yield from _example(say("Read the other way:"), text["otherwise"], otherwise)
        if id in _READINGS:
            yield from _shares(say, _READINGS[id])
        cited = [rule for rule, entry in specification.rules().items() if id in entry["rulings"]]
        links = [anchor("rule", rule) for rule in cited]
        links += [
            anchor("house", n) for n, h in specification.house_rules().items() if h["ruling"] == id
        ]
        yield f"{{.readings}}\n{say('See:')} " + " · ".join(f"{{ref}}`{link}`" for link in links)


def house_rules(say: Language) -> Iterator[str]:
    """Each house rule with its values, and the example that tells the first two apart."""
    for id, rule in specification.house_rules().items():
        text, example = (
            say.spec("house_rule")[id],
            specification.rulings()[rule["ruling"]]["example"],
        )
        yield heading(3, "house", id, text["title"])
        yield "\n".join(
            f"- {meaning} {say('(Standard.)') * (not at)} <small>`{id}={value}`</small>"
            for at, (value, meaning) in enumerate(text["values"].items())
        )
        yield text["text"]
        other = pictures.example(say, example, played.other_reading(example))
        told = say.spec("ruling")[rule["ruling"]]
        caption = f"{told['example']} **{say('With the house rule:')}** {told['otherwise']}"
        yield from _example(say("Example."), caption, other)
        yield f"{{.readings}}\n{say('See:')} {{ref}}`{anchor('ruling', rule['ruling'])}`"


def share_totals(say: Language) -> Iterator[str]:
    """The size of the sample space, and how much of it ties."""
    ties = shares.ties(Mode.HIGH)
    yield say(
        "There are {pairs} such pairs. In the standard game, {ties} of them tie ({share}%).",
        pairs=say.number(shares.PAIRS),
        ties=say.number(ties),
        share=say.number(100 * ties / shares.PAIRS, 4),
    )


def table(say: Language, step: str, seat: str) -> Iterator[str]:
    """The sample duel after so many actions, as a seat sees it."""
    yield pictures.table(say, view(widgets.sample_states()[int(step)], int(seat)))


def showdown(say: Language) -> Iterator[str]:
    """The end of the sample duel."""
    yield pictures.showdown(say, view(widgets.sample_states()[-1], None))


def compare(say: Language, mode: str, *names: str) -> Iterator[str]:
    """Eight cards, as two combinations."""
    cards = [Card.parse(name) for name in names]
    yield pictures.comparison(say, Mode(mode), cards[:4], cards[4:], HouseRules())


def score(say: Language, *outcomes: str) -> Iterator[str]:
    """The score sheet of duels that end in these ways."""
    yield pictures.score_sheet(say, played.play({"score": {"outcomes": outcomes}}, {}).states)


def order(say: Language) -> Iterator[str]:
    """The ranks of each mode, best first, parted into those that count and those that do not."""
    for mode in Mode:
        ranks = sorted(Rank, key=lambda rank: -weight(mode, rank, HouseRules().low_order))
        count = sum(is_counted(mode, rank, HouseRules().ten) for rank in ranks)
        parts = [
            f'<span class="{kind}" style="flex:{len(some)}">{row(say, some)}'
            f"<small>{label}</small></span>"
            for kind, some, label in (
                ("counted", ranks[:count], say("counted")),
                ("uncounted", ranks[count:], say("not counted")),
            )
        ]
        title = say("{mode}, from best to worst", mode=f"<b>{pictures.mode_name(say, mode)}</b>")
        yield f'<div class="order"><p>{title}</p><div>{"".join(parts)}</div></div>'


def stepper(say: Language) -> Iterator[str]:
    """The duel to step through."""
    yield widgets.stepper(say)


def judge(say: Language) -> Iterator[str]:
    """The "Who wins?" form."""
    yield widgets.judge(say)
