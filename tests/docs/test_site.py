"""The built site, as files."""

import ast
import html
import importlib
import json
import os
import re
import subprocess
import sys
import zipfile
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from sphinx.errors import ConfigError

from poker10_ref import HOUSE_RULES
from poker10_ref import _specification as specification
from tests.helpers import ROOT, program
from tests.test_api import MODULES, PINNED
from tools import original
from tools.layout import CORE_FILES
from tools.rulebook import citations, typescript
from tools.rulebook.language import player_pages

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("code", ["en", "fr"])


@cache
def text(path):
    return path.read_text(encoding="utf-8")


@cache
def ids(path):
    return set(re.findall(r' id="([^"]+)"', text(path)))


def article(path):
    return text(path).split("<article")[1].split("</article")[0]


def plain(markup):
    return html.unescape(re.sub(r'<span class="linenos">[^<]*|<[^>]*>', "", markup))


def section(site, link):
    """What a link leads to, as far as the next section or definition."""
    page, anchor = link.split("#")
    after = article(site / "en" / page).split(f' id="{anchor}"')[1]
    return re.split(r'<section|<dl class="py', after)[0]


def links(markup, start):
    return re.findall(rf'href="({re.escape(start)}[^"]*)"', markup)


def sphinx(out, source, *flags):
    command = [sys.executable, "-m", "tools.site", out, *flags]
    env = os.environ | {"POKER10_SOURCE": str(source)}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def test_every_link_leads_somewhere_and_nothing_loads_from_elsewhere(site):
    for page in site.rglob("*.html"):
        found = set(re.findall(r'<(\w+)[^>]* (?:href|src)="([^"]*)"', text(page)))
        for tag, link in found:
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


@pytest.mark.parametrize("name", player_pages())
def test_the_french_page_has_the_same_sections_pictures_and_links(site, name):
    def skeleton(code):
        page = article(site / code / f"{name}.html")
        found = re.findall(r'class="reference internal" href="([^"]+)"', page)
        return sorted(found), re.findall(r'<section id="([^"]+)"', page)[1:], page.count("<svg")

    assert skeleton("en") == skeleton("fr")
    assert "Example." not in text(site / "fr" / f"{name}.html")


@pytest.mark.parametrize("name", [*player_pages(), "search"])
def test_a_french_page_has_french_labels_and_warns_before_english(site, name):
    def labels(code):
        found = re.findall(r'(?:aria-label="|<title>)([^"<]+)', text(site / code / f"{name}.html"))
        return {label for label in found if not re.match(r"\d+$|Menu$|Poker10$", label)}

    assert labels("fr") and not labels("fr") & labels("en")
    menu = text(site / "fr" / f"{name}.html").split('class="sidebar-tree"')[1].split("</aside")[0]
    for group in menu.split('class="caption-text"')[1:]:
        pages = set(re.findall(r'href="([\w-]+)\.html', group))
        assert pages <= set(player_pages()) or "(en anglais)" in group


def test_the_cards_of_a_comparison_are_in_the_order_in_which_they_are_compared(site):
    def ranks(link):
        return re.findall(r'aria-label="(\w+) of \w+"', section(site, link))

    high, low = "king jack 8 7 king jack 8 4", "7 8 jack king 4 8 jack king"
    assert ranks("rules.html#rule-rank-cards") == f"{high} {low}".split()
    assert ranks("rulings.html#house-low-order-highest-first") == "9 7 5 ace 6 4 3 2".split()


@pytest.mark.parametrize("id", specification.rules())
def test_links_lead_from_a_sentence_to_its_rule_code_lemmas_and_vectors(site, id):
    link = f"rules.html#rule-{id.replace('.', '-')}"
    for locator in specification.rules()[id]["source"]:
        sentence = section(site, f"concordance.html#source-{locator[1:].replace('.', '-')}")
        assert link in links(sentence.split("</p>")[0], "rules.html")
    rule = section(site, link)
    (code,), (evidence,), (vectors,) = (
        links(re.sub("(?s)<details.*?</details>", "", rule), f"{page}.html#")
        for page in ("code", "evidence", "vectors")
    )
    listing = article(site / "en" / "code.html").split(f' id="{code.split("#")[1]}"')[1]
    before, _, shown = listing.split("</pre>")[0].partition("<pre>")
    assert "<section" not in before and id in plain(shown)

    checks = links(section(site, evidence), "#check-")
    lemmas = [
        one for check in checks if "@proof" in (one := section(site, f"evidence.html{check}"))
    ]
    assert lemmas or "Enumerated: nothing" not in plain(section(site, evidence))
    for lemma in lemmas:
        assert "def test_" in plain(lemma) and "<strong>Assumes</strong>" in lemma
        assert "proofs.html#proof-model-py" in links(lemma, "proofs.html")
        assumed = links(lemma, "proofs.html#assumed-well-formed")
        assert assumed or "Assumes a well-formed" not in plain(lemma)

    assert f"{stored_cases().count(id):,} stored cases" in plain(section(site, vectors))


def test_a_lemma_is_shown_with_its_helpers_and_its_assumptions_are_defined(site):
    lemma = plain(section(site, "evidence.html#check-test-laying"))
    assert re.findall(r"def (\w+)", lemma) == ["test_laying", "in_turn", "agrees", "attempt"]
    assert "def well_formed(" in plain(section(site, "proofs.html#assumed-well-formed"))


def test_a_lemmas_title_is_its_claim_as_written(site):
    title = section(site, "evidence.html#check-test-settling").split("</h4>")[0]
    assert "After a win, a loss or a tie, the standing is the model’s" in plain(title)


def test_no_page_shows_the_markup_of_a_role(site):
    pages = [page for page in site.glob("*/*.html") if page.stem != "contributing"]
    assert [p.name for p in pages if re.search(r"(:\w+:|(?<!\$)\{\w+\})`", plain(text(p)))] == []


@both
def test_each_ruling_says_what_it_changes_at_the_table(site, code):
    shown = re.findall(r'<p class="effect">(.*)</p>', text(site / code / "rulings.html"))
    effects = [ruling["effect"] for ruling in specification.catalogue(code)["ruling"].values()]
    assert [plain(one).split(":", 1)[1].strip() for one in shown] == [
        effect.replace("'", "’") for effect in effects
    ]


@both
def test_each_value_of_each_house_rule_is_explained(site, code):
    shown = plain(article(site / code / "rulings.html"))
    assert re.findall(r"\b(\w+)=(\w+)", shown) == [
        (name, value) for name, values in HOUSE_RULES.items() for value in values
    ]


def test_no_french_page_stutters_or_counts_millions_without_de(site):
    slips = r"(?i)\best est\b|\d(?:\s000){2} (?!d[e’])\w"
    for name in player_pages():
        assert re.findall(slips, plain(article(site / "fr" / f"{name}.html"))) == [], name


def test_a_refusal_links_to_its_rule(site):
    row = section(site, "formats.html#refusal-wrong-seat").split("</tr>")[0]
    assert links(row, "rules.html") == ["rules.html#rule-duel-order"]


@cache
def stored_cases():
    lines = (line for path in ROOT.glob("spec/vectors/*") for line in text(path).splitlines())
    return [id for line in lines for id in set(json.loads(line)["rules"])]


def test_the_code_page_shows_the_whole_core_in_order(site):
    def unmarked(code):
        return re.sub(r":\w+:(?=`)|[`~]", "", code)

    shown = unmarked(plain(article(site / "en" / "code.html")))
    at = 0
    for file in CORE_FILES:
        source = text(ROOT / file)
        for node in ast.parse(source).body[1:]:
            if not isinstance(node, ast.Import | ast.ImportFrom):
                at = shown.index(unmarked(ast.get_source_segment(source, node)), at)
    assert at > 0


def test_the_archive_holds_the_specification_and_the_port(site):
    (download,) = links(article(site / "en" / "porting.html"), "_static/")
    with zipfile.ZipFile(site / "en" / download) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    for pattern in ("spec/*.*", "spec/schemas/*", "spec/vectors/*", "ports/javascript/*.mjs"):
        paths = list(ROOT.glob(pattern))
        assert paths and all(files[p.relative_to(ROOT).as_posix()] == p.read_bytes() for p in paths)


@both
def test_the_front_page_offers_both_booklets(site, code):
    offered = [site / code / one for one in links(text(site / code / "index.html"), "_downloads")]
    assert offered[0].name == f"poker10-{code}.pdf"
    assert {path.name: path.read_bytes() for path in offered} == {
        path.name: path.read_bytes() for path in ROOT.glob("docs/rulebook/*.pdf")
    }


def test_the_configuration_of_the_host_follows_its_schema():
    check = ["-m", "check_jsonschema", "--builtin-schema", "vendor.readthedocs"]
    subprocess.run([sys.executable, *check, ROOT / ".readthedocs.yaml"], check=True)


def test_the_changelog_has_each_release(site):
    shown = re.findall(r"<h2>([\d.]+)", article(site / "en" / "changelog.html"))
    assert shown and shown == re.findall(r"(?m)^## ([\d.]+)", text(ROOT / "CHANGELOG.md"))


def test_the_typescript_reference_is_up_to_date():
    program("npm")
    assert text(typescript.PAGE) == typescript.reference(), "run `make javascript`"


def test_each_download_is_an_archive_or_a_pdf_since_no_other_file_saves_from_disk(site):
    tags = [tag for page in site.glob("en/*.html") for tag in re.findall(r"<a [^>]*>", text(page))]
    downloads = [tag for tag in tags if re.search(r" download[=>]", tag)]
    assert downloads and [tag for tag in downloads if not re.search('.(zip|pdf)"', tag)] == []


def test_the_reference_has_every_public_name_and_nothing_of_pythons(site):
    page = site / "en" / "api.html"
    names = {f"{m}.{name}" for m in MODULES for name in importlib.import_module(m).__all__}
    names |= set(re.findall(r"(?m)^poker10_ref[\w.]+", text(PINNED)))
    assert {"poker10_ref.Card.rank", "poker10_ref.text.Words", "poker10_ref.bots.expert"} <= names
    assert {name for name in names if not {name, f"module-{name}"} & ids(page)} == set()
    shown = plain(article(page))
    assert not re.findall(r"add_note|with_traceback|Alias for field|poker10_ref\._| at 0x", shown)
    assert (
        "house_rules=HouseRules()" in shown
        and "ten='neutral', low_order" not in shown.split("class Target")[0]
    )
    assert "rules.html#rule-setup-players" in text(page)


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("apply", "IllegalAction"),
        ("apply_move", "IllegalAction"),
        ("view", "Poker10Error"),
        ("compare", "Poker10Error"),
        ("Settings", "BadSettings"),
        ("Card.parse", "FormatError"),
        ("Game.play", "StaleMove"),
        ("scoring.after_duel", "IllegalAction"),
        ("wire.decode_action", "FormatError"),
        ("record.loads", "FormatError"),
        ("record.replay", "ReplayError"),
        ("text.Words.read_move", "Poker10Error"),
        ("bots.expert", "Poker10Error"),
    ],
)
def test_the_reference_names_what_is_raised(site, name, error):
    assert f'href="#poker10_ref.{error}"' in section(site, f"api.html#poker10_ref.{name}")


@pytest.mark.parametrize("guide", ["library", "research"])
def test_the_guides_link_to_the_reference(site, guide):
    assert len(links(article(site / "en" / f"{guide}.html"), "api.html#")) > 2


@pytest.mark.skipif(not os.environ.get("POKER10_SOURCE"), reason="POKER10_SOURCE is not set")
def test_the_original_is_shown_only_by_a_build_that_has_it(site, tmp_path):
    source = (ROOT / os.environ["POKER10_SOURCE"]).resolve()
    done = sphinx(tmp_path, source, "--lang", "fr", "--only", "concordance", "rules")
    assert done.returncode == 0, done.stderr
    for page in ("concordance.html", "rules.html"):
        shown, plain = (
            " ".join(re.findall(r"\w+", html.unescape(text(folder / page))))
            for folder in (tmp_path / "fr", site / "fr")
        )
        for locator, sentence in original.sentences(source).items():
            words = re.findall(r"\w+", sentence)
            assert " ".join(words) in shown and " ".join(words) not in plain, locator


@pytest.mark.parametrize(
    ("content", "why"), [(None, "cannot be read"), ("Non.", "§1.1 is missing")]
)
def test_a_wrong_original_is_refused(tmp_path, monkeypatch, content, why):
    if content:
        (tmp_path / "rules.txt").write_text(content)
    monkeypatch.setenv("POKER10_SOURCE", str(tmp_path / "rules.txt"))
    with pytest.raises(ConfigError, match=why):
        citations.originals.__wrapped__()
