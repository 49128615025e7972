"""``poker10 rules``."""

import argparse
import re
from typing import Final

from poker10_ref import _specification as specification
from poker10_ref._specification import catalogue
from poker10_ref._strings import fold
from poker10_ref.cli.failure import Complaint
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.usage import Parser
from poker10_ref.text import Words

_PREFIX: Final = 4
"""From this length on, a word also finds the words that start with it."""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("query", nargs="*", metavar=parser.say("WORD"), help=parser.say("rules"))


def run(arguments: argparse.Namespace) -> int:
    screen = Screen(Words(arguments.lang))
    if query := " ".join(arguments.query).strip():
        show(screen, query)
        return 0
    for kind in ("rule", "ruling", "house_rule"):
        screen.show(screen.words.say(f"commands.rules.{kind}"), bold=True)
        for id, entry in catalogue(screen.words.language)[kind].items():
            screen.item(id, entry.get("title") or entry["question"])
        screen.show()
    screen.show(screen.words.say("commands.rules.more"))
    return 0


def show(screen: Screen, query: str) -> None:
    """Show what answers a query best, and name whatever else speaks of it."""
    words, asked = screen.words, fold(query)
    sources = _sources()
    titles = {id: words.rule(id).title for id in sources}
    house_rules = [
        name
        for name, rule in catalogue(words.language)["house_rule"].items()
        if any(_same(word, asked.partition("=")[0]) for word in (name, *rule["values"]))
    ]
    others: list[str] = []
    if any(_same(id, asked) for id in sources if not id.isalpha()):
        best = [id for id in sources if _same(id, asked)]
    elif refusing := _refusing(asked):
        best = refusing
    elif re.fullmatch(r"§? ?\d\.\d+", asked):
        best = [id for id in sources if f"§{asked.lstrip('§ ')}" in sources[id]]
    else:
        best = [id for id in sources if _holds(f"{id} {titles[id]}", asked)]
        others = [id for id in sources if _holds(f"{titles[id]} {words.rule(id).text}", asked)]
        best.sort(key=lambda id: id != asked)
    if not best and not house_rules:
        best = others
    if not best and not house_rules:
        raise Complaint("no_rule", text=query)
    for id in best:
        show_one(screen, id)
    for name in house_rules:
        _show_house_rule(screen, name)
    if others := [id for id in others if id not in best]:
        screen.show(words.say("commands.rules.also"))
        for id in others:
            screen.item(id, titles[id])


def show_one(screen: Screen, id: str) -> None:
    """A rule or a ruling, with the sentences of the original that it rests on."""
    rule = screen.words.rule(id)
    screen.show(f"{rule.title} ({', '.join((id, *_sources()[id]))})", bold=True)
    screen.show(rule.text, 2)
    if ruling := catalogue(screen.words.language)["ruling"].get(id):
        screen.show(ruling["effect"], 2)
    screen.show()


def _show_house_rule(screen: Screen, name: str) -> None:
    rule = catalogue(screen.words.language)["house_rule"][name]
    screen.show(f"{rule['title']} (--house-rule {name})", bold=True)
    screen.show(rule["text"], 2)
    for value, text in rule["values"].items():
        screen.item(value, text)
    screen.show()


def _sources() -> dict[str, list[str]]:
    """The locators of each rule, and those that each ruling's reason cites."""
    return {id: rule["source"] for id, rule in specification.rules().items()} | {
        id: list(dict.fromkeys(re.findall(r"§\d\.\d+", ruling["reason"])))
        for id, ruling in specification.rulings().items()
    }


def _refusing(code: str) -> list[str]:
    """The rules behind a refusal code, from the specification's table of them."""
    formats = (specification.FOLDER / "formats.md").read_text(encoding="utf-8")
    cells = re.findall(rf"(?m)^\| `{re.escape(code)}` \|.*\|(.*)\|$", formats)
    return [id for id in re.findall("`(.+?)`", "".join(cells)) if id in specification.rules()]


def _same(id: str, asked: str) -> bool:
    return id.replace("_", "-") == asked.replace("_", "-")


def _holds(text: str, asked: str) -> bool:
    """Whether each word asked for is in the text, in the singular or the plural."""
    found = {_singular(word) for word in re.findall(r"\w+", fold(text))}
    wanted = [_singular(word) for word in re.findall(r"\w+", asked)]
    return bool(wanted) and all(
        word in found or (len(word) >= _PREFIX and any(each.startswith(word) for each in found))
        for word in wanted
    )


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word
