"""The built site, as files."""

import html
import os
import re
import subprocess
import sys
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest

from poker10_ref import _specification as specification
from tests.helpers import ROOT
from tests.test_api import MODULES
from tools import original
from tools.rulebook import diagram
from tools.rulebook.language import PLAYER_PAGES

both = pytest.mark.parametrize("code", ["en", "fr"])


@cache
def text(path):
    return path.read_text(encoding="utf-8")


@cache
def ids(path):
    return set(re.findall(r' id="([^"]+)"', text(path)))


def sphinx(out, source, *flags):
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "-n", *flags, ROOT / "docs", out]
    env = os.environ | {"POKER10_SOURCE": str(source)}
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_every_link_leads_somewhere_and_nothing_loads_from_elsewhere(site):
    for page in site.rglob("*.html"):
        for tag, link in re.findall(r'<(\w+)[^>]* (?:href|src)="([^"]*)"', text(page)):
            parts = urlsplit(link)
            if parts.scheme or parts.netloc:
                assert tag == "a", (page, link)
            elif tag != "use":
                target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
                assert target.is_file(), (page, link)
                assert not parts.fragment or unquote(parts.fragment) in ids(target), (page, link)


@both
def test_each_rule_and_ruling_has_its_permanent_anchor(site, code):
    for page, kind, entries in (
        ("rules", "rule", specification.rules()),
        ("rulings", "ruling", specification.rulings()),
        ("rulings", "house", specification.house_rules()),
    ):
        for id in entries:
            anchor = f"{kind}-{id.replace('.', '-').replace('_', '-')}"
            assert f'class="headerlink" href="#{anchor}"' in text(site / code / f"{page}.html")


def test_the_french_pages_have_the_same_pictures_and_links(site):
    def skeleton(code, name):
        article = text(site / code / f"{name}.html").split("<article")[1].split("</article")[0]
        links = re.findall(r'class="reference internal" href="([^"]+)"', article)
        return sorted(links), re.findall(r'class="card ([^"]*)"', article)

    for name in PLAYER_PAGES:
        assert skeleton("en", name) == skeleton("fr", name), name
        assert text(site / "fr" / f"{name}.html").count("Example.") == 0


@both
def test_each_card_has_a_text_alternative(site, code):
    cards = re.findall(r'<svg class="card [^>]*>', text(site / code / "rules.html"))
    assert len(cards) > 100 and all(re.search(r'role="img" aria-label="\w', c) for c in cards)


def test_the_rulings_show_the_known_shares(site):
    for share in ("7.5428%", "12.5288%", "13.3096%", "0.0296%", "52,677,670,500", "7,011,185,440"):
        assert share in text(site / "en" / "rulings.html")
    assert "13,3096\u00a0%" in text(site / "fr" / "rulings.html")


def test_the_reference_has_every_public_name_and_links_its_citations(site):
    page = site / "en" / "api.html"
    for module in MODULES:
        for name in __import__(module, fromlist=["__all__"]).__all__:
            assert {f"{module}.{name}", f"module-{module}.{name}"} & ids(page), name
    assert "rules.html#rule-duel-order" in text(page)
    assert "concordance.html#source-1-14" in text(page)


def test_the_diagram_has_the_transitions_of_the_specification():
    order = "deal declare expose challenge lay defend deal".split()
    expected = {(phase, phase.title(), order[at + 1]) for at, phase in enumerate(order[:-1])}
    expected |= {(phase, "Stop", "over") for phase in order}
    expected |= {("expose", "Expose", "expose"), ("defend", "Defend", "over")}
    assert set(diagram.transitions()) == expected


@pytest.mark.skipif(not os.environ.get("POKER10_SOURCE"), reason="POKER10_SOURCE is not set")
def test_the_original_is_shown_only_by_a_build_that_has_it(site, tmp_path):
    source = (ROOT / os.environ["POKER10_SOURCE"]).resolve()
    done = sphinx(tmp_path, source, "-D", "language=fr")
    assert done.returncode == 0, done.stderr
    for page in ("concordance.html", "rules.html"):
        shown, plain = (
            " ".join(re.findall(r"\w+", html.unescape(text(folder / page))))
            for folder in (tmp_path, site / "fr")
        )
        for locator, sentence in original.sentences(source).items():
            words = re.findall(r"\w+", sentence)
            assert " ".join(words) in shown and " ".join(words) not in plain, locator


@pytest.mark.parametrize(
    ("content", "why"), [(None, "cannot be read"), ("Non.", "§1.1 is missing")]
)
def test_a_wrong_original_is_refused(tmp_path, content, why):
    if content:
        (tmp_path / "rules.txt").write_text(content)
    done = sphinx(tmp_path / "out", tmp_path / "rules.txt")
    assert done.returncode != 0 and why in done.stderr
