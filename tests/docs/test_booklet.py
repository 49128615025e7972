"""The committed rulebooks. ``make rulebook`` renews them; no test here needs a browser."""

import re
import unicodedata
from functools import cache

import pytest
from pypdf import PdfReader

from poker10_ref import HOUSE_RULES
from poker10_ref import _specification as specification
from poker10_ref.text import LANGUAGES
from tools import examples
from tools.rulebook import booklet
from tools.rulebook.language import Language

each_language = pytest.mark.parametrize("code", LANGUAGES)
STALE = "docs/rulebook is out of date: run `make rulebook`"


def letters(text):
    return re.sub(r"[^a-zA-Z0-9]", "", unicodedata.normalize("NFKD", text))


def markdown(code):
    return (booklet.FOLDER / f"poker10-{code}.md").read_text("utf-8")


def pdf(code):
    return PdfReader(booklet.FOLDER / f"poker10-{code}.pdf")


@cache
def pages(code):
    return [letters(page.extract_text()) for page in pdf(code).pages]


@each_language
def test_both_rulebooks_are_up_to_date(code):
    assert markdown(code) == booklet.markdown(Language(code)), STALE
    assert booklet.is_current(Language(code), booklet.FOLDER / f"poker10-{code}.pdf"), STALE


@each_language
def test_both_hold_each_rule_example_ruling_and_house_rule(code):
    said = specification.catalogue(code)
    texts = [text for one in said["rule"].values() for text in (one["text"], *one["examples"])]
    texts += [one[key] for one in said["ruling"].values() for key in ("choice", "example")]
    texts += [text for one in said["house_rule"].values() for text in one["values"].values()]
    texts += said["strategy"]["thumb"].values()
    for shown in (letters(markdown(code)), "".join(pages(code))):
        assert [text for text in texts if letters(text) not in shown] == []


@each_language
def test_the_pdf_is_small_and_its_contents_give_the_page_of_each_bookmark(code):
    book = pdf(code)
    assert len(book.pages) <= 18 and len(book.stream.getvalue()) < 1_500_000
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in book.pages} == {(595, 842)}

    def bookmarks(outline):
        for one in outline:
            yield from bookmarks(one) if isinstance(one, list) else [one]

    page_of = book.get_destination_page_number
    numbers = {letters(one.title): page_of(one) + 1 for one in bookmarks(book.outline)}
    said = specification.catalogue(code)
    titles = [one["title"] for one in said["rule"].values()]
    titles += [one["question"] for one in said["ruling"].values()]
    for title in map(letters, titles):
        assert f"{title}{numbers[title]}" in pages(code)[1]
        assert title in pages(code)[numbers[title] - 1]


@each_language
def test_the_markdown_has_no_markup_of_the_site_and_each_link_has_its_heading(code):
    text = markdown(code)
    assert re.findall(r"[{}<]|\)=|\.md\b|\.html", text) == []
    headings = re.findall(r"(?m)^#+ (.+)", text)
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    links = set(re.findall(r"\]\(#?([^)]*)\)", text))
    assert len(links) > 40 and links - anchors == set()


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_the_example_of_each_value_has_a_result_that_it_changes(name):
    rule = specification.house_rules()[name]
    for value in HOUSE_RULES[name][1:]:
        ruling = specification.rulings()[rule["ruling"]]
        example = rule.get("examples", {}).get(value, ruling["example"])
        expected, got = examples.results(example, **{name: value})
        assert examples.results(example)[1] == expected != got, value
