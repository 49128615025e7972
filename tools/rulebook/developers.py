"""The generated parts of the developers' and reviewers' pages, as MyST."""

import argparse
import ast
import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Final

from poker10_ref import __version__
from poker10_ref.conformance import cases
from poker10_ref.conformance.cases import generated
from tools import commands, markdown, traceability
from tools.layout import CORE_FILES, ROOT
from tools.rulebook import assets
from tools.rulebook.citations import anchor, folded, heading, ref
from tools.rulebook.language import Language
from tools.traceability import KINDS, Check

_PROOFS: Final = "tests/proofs/"
_MODEL: Final = f"{_PROOFS}model.py"
_ASSUMED: Final = {
    "legal settings": "settings_faults",
    "a standing that fits": "fits",
    "a well-formed game": "well_formed",
}
_trace = cache(traceability.gather)


def _checks(kind: str, rule: str) -> list[Check]:
    return [check for check in _trace().checks if check.kind == kind and rule in check.rules]


def _myst(docstring: str) -> str:
    return re.sub(r":(\w+):`", r"{\1}`", docstring)


def _summary(file: str) -> tuple[str, str]:
    """The first line of a file's docstring, as a title, and the rest."""
    title, _, rest = (ast.get_docstring(ast.parse((ROOT / file).read_bytes())) or "").partition(
        "\n"
    )
    return _myst(title).rstrip("."), _myst(rest.strip())


def _listing(file: str, *options: str) -> str:
    return "\n".join([f"```{{literalinclude}} ../{file}", *options, "```"])


def _chain(id: str, here: str) -> str:
    """From one link of a rule's chain to the others."""
    sources = ", ".join(f"{{source}}`{one}`" for one in _trace().rules[id]["source"])
    names = {"code": "code", "evidence": "proofs and tests", "vectors": "vectors"}
    links = " · ".join(ref(kind, id, name) for kind, name in names.items() if kind != here)
    return f"{ref('rule', id)} ({sources}) · {links}"


def code(_: Language) -> Iterator[str]:
    """Each file of the rules, whole but for its imports, with a heading at each rule's home."""
    for file in CORE_FILES:
        source, (title, rest) = (ROOT / file).read_text("utf-8"), _summary(file)
        yield from (f"## {title}", f"`{file}`. {rest}")
        imports = (n for n in ast.parse(source).body if isinstance(n, ast.Import | ast.ImportFrom))
        lines, homes = source.splitlines(), [one for one in _trace().homes if one.file == file]
        first = max(node.end_lineno or 0 for node in imports) + 1
        for start, end in pairwise(sorted({first, *(h.line for h in homes), len(lines) + 1})):
            if ids := [home.rule for home in homes if home.line == start]:
                yield from (f"({anchor('code', id)})=" for id in ids[1:])
                yield heading(3, "code", ids[0], ", ".join(ids))
                yield from (_chain(id, "code") for id in ids)
            if used := [number for number in range(start, end) if lines[number - 1]]:
                yield _listing(file, f":lines: {used[0]}-{used[-1]}", ":lineno-match:")


def evidence_table(_: Language) -> Iterator[str]:
    """How many checks of each kind each rule has."""
    rows = [
        [ref("evidence", id, id)]
        + [str(len(_checks(kind, id)) or "none") for kind in (*KINDS.values(), "example")]
        + [ref("vectors", id, f"{_trace().vectors[id]:,}")]
        for id in _trace().rules
    ]
    head = ["Rule", "Proved", "Enumerated", "Sampled", "Examples", "Stored vectors"]
    yield (
        "The first four columns count test functions. The last counts the stored conformance "
        "cases, without those that the kit [makes at run time](vectors.md). A test or a case is "
        "counted under each rule that it names."
    )
    yield markdown.table(head, rows, figures=5)


def evidence_by_rule(_: Language) -> Iterator[str]:
    """Each rule's checks, by kind."""
    for id in _trace().rules:
        yield from (heading(3, "evidence", id, id), _chain(id, "evidence"))
        for kind in KINDS.values():
            listed = "".join(f"\n  - {ref('check', check.name)}" for check in _checks(kind, id))
            yield f"- {kind.capitalize()}:{listed or ' nothing.'}"


def _with_helpers(check: Check) -> list[str]:
    """A check's name, then those of the functions of its file that it calls, at any depth."""
    tree = ast.parse((ROOT / check.file).read_bytes())
    defined = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    names = [check.name]
    for name in names:
        used = (node.id for node in ast.walk(defined[name]) if isinstance(node, ast.Name))
        names += [one for one in dict.fromkeys(used) if one in defined and one not in names]
    return names


def _claim(check: Check) -> tuple[str, str]:
    """Its docstring's first paragraph, as a title, and the rest with each assumption linked."""
    title, _, text = _myst(check.claim).partition("\n\n")
    text = re.sub(r"(?m)^Assumes\b", "**Assumes**", text)
    for words, name in _ASSUMED.items() if check.kind == "proved" else ():
        text = re.sub(words.replace(" ", r"\s+"), ref("assumed", name, words), text, count=1)
    return " ".join(title.split()).removesuffix("."), text


def claims(_: Language, kind: str) -> Iterator[str]:
    """What each check of one kind claims and assumes, and its text."""
    checks = [check for check in _trace().checks if check.kind == kind]
    files = dict.fromkeys(check.file for check in checks)
    for file in reversed(files) if kind == "proved" else files:  # The theorem, then its supports.
        title, bounds = _summary(file)
        yield from (f"### {title}", bounds)
        for check in (check for check in checks if check.file == file):
            claim, assumed = _claim(check)
            yield from (heading(4, "check", check.name, claim), assumed)
            yield "{.aside}\nRules: " + " · ".join(f"{{rule}}`{id}`" for id in check.rules)
            place = f"In `{file}`."
            if file.startswith(_PROOFS):
                place = f"In {_proof(file)}. The model is {_proof(_MODEL)}."
            listings = (_definition(file, name) for name in _with_helpers(check))
            yield from folded("Its text", "{.aside}\n" + place, *listings)


def _definition(file: str, name: str) -> str:
    return _listing(file, f":pyobject: {name}", ":lineno-match:")


def _proof(file: str) -> str:
    return ref("proof", file.removeprefix(_PROOFS), file)


def assumptions(_: Language) -> Iterator[str]:
    """The model's definition of each thing that lemmas assume."""
    for words, name in _ASSUMED.items():
        yield from (heading(3, "assumed", name, words.capitalize()), _definition(_MODEL, name))


def proofs(_: Language) -> Iterator[str]:
    """Each file of the proofs, whole: the model first, then what else the lemmas use."""
    names = [path.name for path in (ROOT / _PROOFS).glob("[a-z]*.py")]
    for name in sorted(names, key=lambda one: (one != "model.py", one.startswith("test_"), one)):
        yield heading(2, "proof", name, f"`{name}`")
        yield _listing(_PROOFS + name, ":linenos:")
    yield heading(2, "proof", "naive-engine", "The naive engine, `tests/model.py`")
    yield _listing("tests/model.py", ":linenos:")


def archive(_: Language) -> Iterator[str]:
    """The specification and the JavaScript port as a zip file, which also saves from disk."""
    name, packed = "poker10-spec.zip", io.BytesIO()
    paths = (path for folder in ("spec", "ports") for path in sorted((ROOT / folder).rglob("*")))
    with zipfile.ZipFile(packed, "w") as files:
        for path in (path for path in paths if path.is_file() and "node_modules" not in path.parts):
            # An entry made from a name has a fixed date, so a build can be repeated.
            entry = zipfile.ZipInfo(f"poker10-{__version__}/{path.relative_to(ROOT).as_posix()}")
            entry.external_attr = 0o100644 << 16
            files.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    yield (
        f'Download <a href="{assets.publish(name, packed.getvalue())}" download>{name}</a> '
        f"({packed.tell() // 1000:,} kB): the specification with its schemas, vectors and sample "
        "records, and the JavaScript port."
    )


def _families(found: list[cases.Case]) -> str:
    sizes = Counter("/".join(case.id.split("/")[:2]) for case in found)
    return ", ".join(f"`{family}` ({size:,})" for family, size in sizes.most_common())


def vectors(_: Language) -> Iterator[str]:
    """Each rule's cases: their families, and one of them in full."""
    shipped, made = cases.shipped(), generated.cases()
    for id in _trace().rules:
        found = [case for case in shipped if id in case.rules]
        yield from (heading(2, "vectors", id, id), _chain(id, "vectors"))
        yield f"{len(found):,} stored cases: {_families(found)}."
        if more := [case for case in made if id in case.rules]:
            yield f"Made at run time: {_families(more)}."
        sample = min(found, key=lambda case: (case.rules[0] != id, len(case.steps)))
        steps = "\n".join(map(json.dumps, sample.steps))
        yield from folded(f"One case, a step a line: {sample.id}", f"```text\n{steps}\n```")


def usage(_: Language, command: str) -> Iterator[str]:
    """A command's own help."""
    parser = commands.parsers()[command]
    parser.color = False
    parser.formatter_class = lambda prog: argparse.HelpFormatter(prog, width=80)
    yield f"```text\n{parser.format_help()}```"
