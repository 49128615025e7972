"""The rulebooks that need no build: ``python -m tools.rulebook.booklet`` renews ``docs/rulebook``.

Each is four of the site's pages, less what they mark as ``site-only``. A PDF holds the fingerprint
of what was printed, so a test needs no browser to tell that it is out of date.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import takewhile
from pathlib import Path
from typing import Final
from urllib.parse import unquote

import mdformat
from bs4 import BeautifulSoup
from jinja2 import Template
from markdown_it import MarkdownIt
from markdownify import markdownify
from mdit_py_plugins.anchors.index import slugify, unique_slug
from mdit_py_plugins.attrs import attrs_block_plugin
from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit, IndirectObject

from poker10_ref import __version__
from poker10_ref.text import LANGUAGES
from tools.original import fingerprint
from tools.rulebook.extension import expand
from tools.rulebook.language import DOCS, Language

FOLDER: Final = DOCS / "rulebook"
_CHAPTERS: Final = ("learn", "rules", "rulings", "aid")
_HEADINGS: Final = ("h1", "h2", "h3", "h4")


def _page(say: Language, name: str) -> BeautifulSoup:
    text = expand(say, name, (DOCS / f"{name}.md").read_text("utf-8"))
    for myst, plain in (
        (r"(?m)^\((.+)\)=$", r"{#\1}"),
        (r"{ref}`(?:([^`]+) <)?([\w-]+)>?`", r"[\1](#\2)"),
        (r"{source}`(.+?)`", r"<cite>\1</cite>"),
        (r"\]\(([\w-]+)\.md\)", r"](#page-\1)"),
    ):
        text = re.sub(myst, plain, text)
    page = BeautifulSoup(MarkdownIt().use(attrs_block_plugin).render(text), "html.parser")
    page.select("h1")[0]["id"] = f"page-{name}"
    for part in page.select(".site-only, h2.site-only ~ *, summary, .refused"):
        part.extract()
    for folded in page.select("details"):
        if cited := ", ".join(cite.text for cite in folded.select("cite")):
            source = f"{say('site.booklet.original')} {cited}"
            folded.insert_after(page.new_tag("p", attrs={"class": "aside source"}, string=source))
        folded.replace_with(*folded.select(".example"))
    for heading in page.select("h3, h4"):  # A printed page can then keep a rule in one piece.
        parts = [*takewhile(lambda part: part.name not in _HEADINGS, heading.find_next_siblings())]
        heading.wrap(page.new_tag("article")).extend(parts)
    return page


def html(say: Language) -> BeautifulSoup:
    """The booklet, as it is printed."""
    template = Template((DOCS / "_templates" / "booklet.html").read_text("utf-8"))
    pages = {name: _page(say, name) for name in ("index", *_CHAPTERS)}
    book = BeautifulSoup(template.render(say=say, pages=pages, version=__version__), "html.parser")
    titles = {f"#{heading['id']}": heading.text for heading in book.select("[id]")}
    for link in book.select("a"):
        if link["href"] not in titles:  # It leads to a page that only the site has.
            link.unwrap()
        elif not link.text:
            link.string = titles[str(link["href"])]
    for text in book.select("body")[0].find_all(string=True):
        text.replace_with(say.typeset(text).replace("'", "’"))
    return book


def _in_words(say: Language, book: BeautifulSoup) -> None:
    """Make each picture a list. That of a table is what it says to a screen reader."""
    seats = "|".join([*map(say.words.seat, range(4)), say("term.centre")])
    for table in book.select("figure"):
        head, *rows = re.split(rf"(?<=\.) (?=(?:{seats})[,.])", table.select("title")[0].text)
        table.clear()
        table.append(book.new_tag("p", string=head))
        for row in rows:
            table.append(book.new_tag("li", string=row.replace(say("card.hidden"), "?")))
    for cards in book.select(".cards"):
        cards.string = f" `{' '.join(str(one['data-card']) for one in cards.select('span'))}` "
    for note in book.select("small:not(:empty)"):
        note.string = f"({note.text.lower()})"
    for part in book.select(".line, .order span[style]"):
        part.name = "li"
    for part in book.select("figure, .felt, .order"):
        part.name = "blockquote"


def markdown(say: Language) -> str:
    """The booklet as text, with the anchors that a code host gives to headings."""
    book, slugs = html(say), set[str]()
    for part in book.select("head, .key, .cover .felt, nav .h3"):
        part.extract()
    _in_words(say, book)
    for heading in book.find_all(_HEADINGS)[1:]:
        heading.name = f"h{int(heading.name[1]) + 1}"
        slug = unique_slug(slugify(heading.text), slugs)
        for link in book.select(f"a[href='#{heading.get('id')}']"):
            link["href"] = f"#{slug}"
    text = markdownify(str(book.body))
    return unquote(mdformat.text(text, options={"wrap": 100, "number": True}, extensions={"gfm"}))


def _printed(book: BeautifulSoup) -> PdfReader:
    browsers = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    chromium = next(filter(shutil.which, browsers), None) or sys.exit("Printing needs Chromium.")
    with tempfile.TemporaryDirectory() as folder:
        page, pdf = Path(folder, "book.html"), Path(folder, "book.pdf")
        page.write_text(str(book).replace("url(", f"url({DOCS.as_uri()}/"), "utf-8")
        flags = "--headless --no-pdf-header-footer --font-render-hinting=none"
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # As root, it starts in no other way.
            flags += " --no-sandbox"
        command = [chromium, *flags.split(), f"--print-to-pdf={pdf}", str(page)]
        subprocess.run(command, check=True, capture_output=True)
        return PdfReader(pdf)


def _write_pdf(say: Language, path: Path) -> None:
    """Chromium cannot refer to a page's number, so a first printing finds that of each link."""
    draft = _printed(book := html(say))
    places = {f"#{name[1:]}": place for name, place in draft.named_destinations.items()}
    pages = {id: draft.get_destination_page_number(place) or 0 for id, place in places.items()}
    for link in book.select("a"):
        link["data-page"] = str(pages[str(link["href"])] + 1).rjust(2, "\N{FIGURE SPACE}")
    pdf = PdfWriter(clone_from=_printed(book))
    marks: dict[int, IndirectObject] = {}  # Chromium's bookmarks repeat a title that opens a page.
    for link in book.select("nav a"):
        id, level = str(link["href"]), int(link.find_parents("li")[0]["class"][0][1])
        at, above = Fit.xyz(places[id].left, places[id].top), marks.get(level - 1)
        marks[level] = pdf.add_outline_item(
            title=link.text, page_number=pages[id], parent=above, fit=at
        )
    pdf.add_metadata({"/Keywords": fingerprint(str(html(say)))})
    pdf.write(path)


def is_current(say: Language, pdf: Path) -> bool:
    """Whether a PDF was printed from today's booklet."""
    metadata = PdfReader(pdf).metadata if pdf.exists() else None
    return metadata is not None and metadata.keywords == fingerprint(str(html(say)))


if __name__ == "__main__":
    for language in map(Language, LANGUAGES):
        file = FOLDER / f"poker10-{language.code}.pdf"
        file.with_suffix(".md").write_text(markdown(language), "utf-8", newline="\n")
        if not is_current(language, file):  # Each printing has other bytes, which git would keep.
            _write_pdf(language, file)
