"""The generated parts of the developers' pages, as MyST."""

import argparse
import ast
from collections.abc import Iterator
from functools import cache

from poker10_ref import _specification as specification
from tools import commands, markdown, traceability
from tools.layout import ROOT
from tools.rulebook.citations import anchor, heading, quoted
from tools.rulebook.language import Language
from tools.traceability import KINDS, Check

_trace = cache(traceability.gather)


def _checks(kind: str, rule: str) -> list[Check]:
    return [check for check in _trace().checks if check.kind == kind and rule in check.rules]


def _title(check: Check) -> str:
    return check.name.removeprefix("test_").replace("_", " ").capitalize()


def evidence_table(_: Language) -> Iterator[str]:
    """How many checks of each kind each rule has."""
    kinds = [*KINDS.values(), "example"]
    rows = [
        [f"{{ref}}`{id} <{anchor('evidence', id)}>`"]
        + [str(len(_checks(kind, id)) or "none") for kind in kinds]
        + [f"{_trace().vectors[id]:,}"]
        for id in _trace().rules
    ]
    yield markdown.table(["Rule", "Proved", "Enumerated", "Sampled", "Examples", "Vectors"], rows)


def evidence_by_rule(_: Language) -> Iterator[str]:
    """Each rule's checks, by kind."""
    for id in _trace().rules:
        yield heading(3, "evidence", id, id)
        lines = [f"- Rule: {{ref}}`{anchor('rule', id)}` ({{ref}}`code <{anchor('code', id)}>`)."]
        for kind in KINDS.values():
            links = [f"{{ref}}`{anchor('check', check.name)}`" for check in _checks(kind, id)]
            lines.append(f"- {kind.capitalize()}: {'; '.join(links) or 'nothing'}.")
        yield "\n".join(lines)


def claims(_: Language, kind: str) -> Iterator[str]:
    """What each check of one kind claims, under the bounds that its file states."""
    checks = [check for check in _trace().checks if check.kind == kind]
    for file in dict.fromkeys(check.file for check in checks):
        title, _blank, bounds = str(
            ast.get_docstring(ast.parse((ROOT / file).read_bytes()))
        ).partition("\n")
        yield from (f"### {title.rstrip('.')}", f"{bounds.strip()} (`{file}`)")
        for check in (check for check in checks if check.file == file):
            yield from (heading(4, "check", check.name, _title(check)), check.claim)


def code(_: Language) -> Iterator[str]:
    """Each rule's home, as it is shipped."""
    homes = {home.rule: home for home in _trace().homes}
    for id in _trace().rules:
        home = homes[id]
        yield heading(2, "code", id, id)
        rule, evidence = anchor("rule", id), anchor("evidence", id)
        yield f"{{ref}}`{rule}`, in `{home.file}` ({{ref}}`evidence <{evidence}>`)."
        yield f"```{{literalinclude}} ../{home.file}\n:pyobject: {home.name}\n:lineno-match:\n```"


def concordance(_: Language) -> Iterator[str]:
    """Each sentence of the original, with the rules that cite it."""
    for locator, sentence in specification.sentences().items():
        rules = [id for id, rule in specification.rules().items() if locator in rule["source"]]
        yield (
            f"({anchor('source', locator)})=\n**{locator}** {sentence['gist']} "
            f"→ {', '.join(f'{{rule}}`{id}`' for id in rules)}{quoted(locator)}"
        )


def usage(_: Language, command: str) -> Iterator[str]:
    """A command's own help."""
    parser = commands.parsers()[command]
    parser.color = False
    parser.formatter_class = lambda prog: argparse.HelpFormatter(prog, width=80)
    yield f"```text\n{parser.format_help()}```"


def downloads(_: Language, folder: str) -> Iterator[str]:
    """A link to each file in a folder of the specification."""
    yield "\n".join(
        f"- {{download}}`{path.name} <../spec/{folder}/{path.name}>` "
        f"({path.stat().st_size / 1000:,.0f} kB)"
        for path in sorted((ROOT / "spec" / folder).iterdir())
    )
