"""The list of known failures: an id, a path or a pattern a line, and comments after ``#``."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from poker10_ref import FormatError
from poker10_ref import _specification as specification
from poker10_ref._json.shapes import quote
from poker10_ref.conformance.cases import Case
from poker10_ref.conformance.run.results import KNOWN, Results

_TITLE: Final = "# Cases known to fail. Kit "
_OTHER_CASE: Final = r"(ranking|game|records|fuzz)/[^\s.]*"


def _lines(data: bytes, among: Sequence[Case]) -> Iterator[tuple[str, str, set[str]]]:
    """Each line, its entry, and the ids that this names.

    The output of ``--list`` will do: rules follow each entry, and PowerShell saves it as UTF-16.
    """
    ids, rules = {case.id for case in among}, specification.rules()
    codec = ("utf-16", "replace") if data[:2] == b"\xff\xfe" else ("utf-8-sig", "surrogateescape")
    text = data.decode(*codec)
    for line in re.split("\r\n?|\n", text.rstrip()) if text.strip() else ():
        entry = line.strip() if line.strip() in ids else line.partition("#")[0].strip()
        while entry not in ids and len(words := entry.rsplit(None, 1)) == 2 and words[1] in rules:
            entry = words[0]
        yield line, entry, {entry} & ids or {c.id for c in among if entry and c.matches(entry)}


def read(data: bytes, among: Sequence[Case]) -> set[str]:
    """The ids that a list names. Raises ``FormatError`` for an entry that names none."""
    known: set[str] = set()
    for number, (_, entry, ids) in enumerate(_lines(data, among), 1):
        if entry and not ids:
            raise FormatError("$", f"line {number}: no case matches {quote(entry)}")
        known |= ids
    return known


def is_list(data: bytes, among: Sequence[Case]) -> bool:
    """Whether a file is such a list, perhaps of other cases than these."""
    return data.startswith(_TITLE.encode()) or all(
        (ids and entry.strip("*")) or re.fullmatch(_OTHER_CASE, entry)
        for text, entry, ids in _lines(data, among)
        if entry or re.match(r"\s*#(!|include|define)", text)  # A script, or C, is no comment.
    )


def renewed(data: bytes, among: Sequence[Case], results: Results, known: set[str]) -> bytes:
    """A list, less the cases that passed and with those that failed. No comment is lost."""
    passed = {case.id for case in (*results.passed, *results.unexpected_passes)}
    new = {mismatch.case.id for mismatch in results.mismatches} - results.saved.keys()
    new |= {case.id for case, reason in results.skipped if reason == KNOWN or case.id in known}
    lines = [_TITLE + "{version}, cases {hash}.".format(**results.kit)]
    for text, entry, ids in _lines(data, among):
        new -= ids
        if ids & passed:
            comment = "".join(text.partition(entry)[2].partition("#")[1:])
            lines += [*filter(None, [comment]), *sorted(ids - passed)]
        elif not text.startswith(_TITLE):
            lines.append(text)
    lines += sorted(id.encode(errors="backslashreplace").decode() for id in new)
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
