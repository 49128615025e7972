"""The site in Chromium."""

import io
import random
import re
import unicodedata
import zipfile

import pytest
from pypdf import PdfReader

from poker10_ref import HOUSE_RULES, HouseRules, Mode, Rank, Settings, compare, wire
from poker10_ref.text import Words
from tests import model
from tests.docs.test_lessons import actions
from tools.rulebook.language import player_pages

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("code", ["en", "fr"])
SMALL = {"width": 320, "height": 640}
RANKS = {"en": "jack queen king ace", "fr": "valet dame roi as"}
SUITS = {"en": "clubs diamonds hearts spades", "fr": "trèfle carreau cœur pique"}
JUDGE = """(cases) => cases.map(([choices, ranks]) => {
    history.replaceState = () => {};  // Chromium would warn of so many.
    const form = document.querySelector("#judge form");
    for (const [name, value] of Object.entries(choices)) form[name].value = value;
    form.querySelectorAll("select").forEach((select, at) => { select.value = ranks[at]; });
    form.dispatchEvent(new Event("change"));
    return [form.querySelector(".won")?.id ?? null, form.querySelector("output").textContent];
})"""
# What is cut off or scrolls sideways. A listing of code may scroll.
SPILLS = """() => [...document.querySelectorAll("html, article :is(div, table, svg, select)")]
    .filter((one) => !one.closest("[class*=highlight], svg svg") && one.checkVisibility())
    .filter((one) => one.getBoundingClientRect().right > 320.5
        || (one.matches("html, .felt, .order, .table-wrapper")
            && one.scrollWidth > one.clientWidth + 1))
    .map((one) => one.outerHTML.slice(0, 200))"""
# Whether the language switch is on the screen, and to one side of an element's words.
CLEAR = """(selector) => {
    const words = new Range();
    words.selectNodeContents(document.querySelector(selector));
    const a = document.querySelector("a.language").getBoundingClientRect();
    const b = words.getBoundingClientRect();
    return a.left >= 0 && (a.right <= b.left || b.right <= a.left);
}"""


@both
def test_every_page_fits_320_pixels_and_raises_no_error(site, visit, code):
    page, files = visit(f"{code}/index.html", viewport=SMALL), sorted((site / code).glob("*.html"))
    assert len(files) > 25
    spills = {}
    for file in files if code == "en" else (f for f in files if f.stem in player_pages()):
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true; })")
        spills[file.name] = page.evaluate(SPILLS)
    assert {name: some for name, some in spills.items() if some} == {}


@both
def test_a_player_sees_no_code_id_or_seat_number(site, visit, code):
    page = visit(f"{code}/index.html")
    technical = r"\b(?:seat|joueur|place)s? [0-3]\b|[a-z]{3}[_=.][a-z]{3}|@@|{{|\b(?:le|du) dame"
    for name in player_pages():
        page.goto((site / code / f"{name}.html").as_uri())
        assert page.locator("article :is(code, pre):visible").count() == 0, name
        assert re.findall(technical, page.inner_text("article"), re.IGNORECASE) == [], name


@both
def test_who_wins_says_what_the_library_says(visit, code):
    rng, words, cases, expected = random.Random(code), Words(code), [], []
    for _ in range(600):
        mode, first = rng.choice(list(Mode)), rng.choices(list(Rank), k=4)
        kept = rng.randrange(5)
        second = rng.sample(first, kept) + rng.choices(list(Rank), k=4 - kept)
        house = {name: rng.choice(HOUSE_RULES[name]) for name in ("ten", "low_order")}
        duel = mode, first, second, HouseRules(**house)
        cases.append([house | {"mode": str(mode)}, [str(rank) for rank in first + second]])
        expected.append([compare(*duel).winner, words.verdict(*duel)])
    assert visit(f"{code}/who-wins.html").evaluate(JUDGE, cases) == expected


def test_who_wins_offers_each_house_rule_that_changes_a_verdict(visit):
    offered = visit("en/who-wins.html").eval_on_selector_all(
        ".choices input", "(all) => all.map(({ name, value }) => [name, value])"
    )
    rng = random.Random(0)
    duels = [
        (mode, rng.choices(list(Rank), k=4), rng.choices(list(Rank), k=4)) for mode in [*Mode] * 100
    ]
    assert offered == [
        [name, value]
        for name, values in HOUSE_RULES.items()
        if any(compare(*duel) != compare(*duel, HouseRules(**{name: values[-1]})) for duel in duels)
        for value in values
    ]


@both
def test_who_wins_warns_of_cards_that_one_pack_cannot_give(visit, code):
    page, words = visit(f"{code}/who-wins.html"), Words(code)

    def caution(ranks):
        page.evaluate(JUDGE, [[{}, ranks]])
        return page.inner_text("#judge .caution")

    for rank, ranks in (("A", "AAAAAAAA"), ("7", "K7777277"), ("T", "TTTTTTT2")):
        assert caution(ranks) == words.say("verdict.too_many", the=words.say(f"rank.{rank}.the"))
    assert caution("QQ2Q3QQ4") == words.say("site.judge.five", the=words.say("rank.Q.the"))
    assert caution("AAAAKKKK") == caution("99229922") == ""


def tab_to(page, selector):
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
    pytest.fail(f"the keyboard does not reach {selector}")


def test_who_wins_works_by_keyboard(visit):
    page = visit("en/who-wins.html")
    answer = page.locator("#judge output").text_content
    assert answer() == "The second combination wins: 3 cards above 10 against 2."
    tab_to(page, "[name=mode]")
    page.keyboard.press("ArrowRight")
    assert answer() == "The first combination wins: 3 cards below 10 against 1."
    page.keyboard.press("ArrowLeft")
    tab_to(page, "#first select:nth-of-type(2)")
    page.keyboard.press("K")
    assert answer().endswith("then the ace beats the queen.")


def test_who_wins_shows_its_house_rule_after_back_and_keeps_all_in_french(visit):
    page = visit("en/who-wins.html#method-by-hand")
    counted = page.locator(".counted:visible").first.locator(".card").count
    assert counted() == 4 and "never counted" in page.inner_text("#method-by-hand")
    page.click("#judge summary")
    page.check("[name=ten][value=above]")
    for side, ranks in (("first", "QQ32"), ("second", "QJ32")):
        for select, rank in zip(page.locator(f"#{side} select").all(), ranks, strict=True):
            select.select_option(rank)
    page.click("#method-by-hand a.reference")
    page.wait_for_url("**/rules.html*")
    page.go_back()
    assert page.is_visible("[name=ten][value=above]:checked")
    assert counted() == 5 and "never counted" not in page.inner_text("#method-by-hand")
    page.evaluate("document.querySelector('#method-by-hand').scrollIntoView({behavior: 'instant'})")
    page.click("a.language")
    page.wait_for_url("**/fr/who-wins.html?*#method-by-hand")
    assert page.is_visible("[name=ten][value=above]:checked")
    assert "la dame bat le valet" in page.inner_text("#judge output")


@pytest.mark.parametrize("page", ["who-wins", "duel"])
def test_a_spoiled_address_gives_the_usual_start(visit, page):
    spoiled = visit(f"en/{page}.html?mode=x&first=1&first=<b>&ten=&seat=9&step=99&=1&step=a")
    assert spoiled.inner_text("article") == visit(f"en/{page}.html").inner_text("article")


def shown_cards(page, code):
    """The cards that the picture names to a screen reader."""
    ranks = dict(zip([*map(str, range(2, 11)), *RANKS[code].split()], "23456789TJQKA", strict=True))
    suits = dict(zip(SUITS[code].split(), "cdhs", strict=True))
    picture = page.locator("#stepper figure:visible > svg").evaluate("(svg) => svg.outerHTML")
    named = re.findall(rf"(\w+) (?:of|de) ({'|'.join(suits)})", picture)
    return {ranks[rank] + suits[suit] for rank, suit in named}


@both
def test_the_duel_shows_each_seat_what_it_knows_by_keyboard(visit, code):
    for turn, seat in enumerate([0, 1, 2, None]):
        page = visit(f"{code}/duel.html")
        tab_to(page, "[name=seat]")
        for _ in range(turn):
            page.keyboard.press("ArrowRight")
        tab_to(page, "button[value='1']")
        naive = model.Game(wire.encode(Settings()))
        for action in actions("learn"):
            assert naive.act(action) is None
            known = set(re.findall(r"'([2-9TJQKA][cdhs])'", str(naive.view(seat))))
            assert shown_cards(page, code) == known
            page.keyboard.press("Enter")
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Space")
        page.click("a.language")
        page.wait_for_url(f"**/{'fr' if code == 'en' else 'en'}/duel.html?*")
        frame = page.locator("#stepper [data-step]:visible")
        assert [frame.get_attribute(f"data-{n}") for n in ("seat", "step")] == [str(seat), "6"]


@both
def test_the_steppers_controls_and_picture_share_a_small_screen(visit, code):
    page = visit(f"{code}/duel.html", viewport={"width": 360, "height": 640})
    for _ in range(7):
        page.click("button[value='1']", force=True)
        box = page.locator("#stepper figure:visible > svg").bounding_box()
        assert page.evaluate("scrollY") == 0 and box["y"] + box["height"] <= 640


@pytest.mark.parametrize(
    ("code", "facts"),
    [
        ("en", ["clockwise", "Shuffle", "kept", "add up", "17 coins each", "Rules of thumb"]),
        ("fr", ["aiguilles", "de nouveau", "acquis", "additionnent", "pièces chacun", "Conseils"]),
    ],
)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_aid_is_one_page(visit, code, facts, paper):
    (sheet,) = PdfReader(io.BytesIO(visit(f"{code}/aid.html").pdf(format=paper))).pages
    printed = " ".join(unicodedata.normalize("NFKC", sheet.extract_text()).split())
    assert [fact for fact in facts if fact not in printed] == []


def test_the_text_reads_without_javascript(visit):
    assert (
        visit("en/duel.html", java_script_enabled=False).locator("[data-step]:visible").count() == 7
    )
    text = visit("fr/who-wins.html", java_script_enabled=False).inner_text("article")
    assert "demande JavaScript" in text and "À compte égal" in text and "Variantes" not in text
    assert visit("index.html", java_script_enabled=False).locator("a").count() == 2


def test_the_language_follows_the_reader_and_the_first_door_leads_to_a_game(visit):
    page = visit("index.html", locale="fr-FR")
    page.wait_for_url("**/fr/index.html")
    page.click("text=Une partie entière", force=True)  # The whole door is a link.
    page.wait_for_url("**/fr/practice.html")


@pytest.mark.parametrize("size", [SMALL, {"width": 1280, "height": 800}])
@pytest.mark.parametrize(
    ("start", "scroll_to", "end"),
    [
        ("fr/rules.html#rule-rank-count", None, "en/rules.html#rule-rank-count"),
        ("en/rules.html#rule-duel-deal", "#rule-score-tie", "fr/rules.html#rule-score-tie"),
        ("en/glossary.html", "#term-duel", "fr/glossary.html#term-*"),
        ("en/api.html#poker10_ref.view", None, "fr/api.html#poker10_ref.view"),
        ("en/search.html?q=pot", None, "fr/search.html?q=pot"),
    ],
)
def test_switching_language_keeps_the_place(visit, size, start, scroll_to, end):
    page = visit(start, viewport=size, reduced_motion="reduce")
    if scroll_to:
        page.locator(scroll_to).evaluate("(one) => one.scrollIntoView({behavior: 'instant'})")
    page.click("a.language")
    page.wait_for_url(f"**/{end}")


@pytest.mark.parametrize("name", ["rules", "code"])
def test_the_language_switch_covers_nothing_and_no_width_scrolls_sideways(visit, name):
    page = visit(f"en/{name}.html", reduced_motion="reduce")
    for width in 320, 800, 1024, 1280, 1366, 1920:
        page.set_viewport_size({"width": width, "height": 700})
        page.wait_for_function("document.getAnimations().length === 0")
        brand = ".mobile-header .brand" if width < 1024 else ".sidebar-brand-text"
        assert page.evaluate(CLEAR, brand), width
        page.click("a.language", trial=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("size", [SMALL, {"width": 1400, "height": 800}])
def test_a_link_opens_at_a_heading_that_nothing_covers(visit, size):
    page = visit("fr/rules.html#rule-end-pot", viewport=size)
    page.wait_for_selector(".scroll-current", state="attached")
    page.evaluate("location.hash = 'rule-score-tie'")
    page.wait_for_selector(".scroll-current > [href='#rule-score-tie']", state="attached")
    page.wait_for_selector(".show-back-to-top", state="attached")  # Furo's answer to going up.
    page.click("#rule-score-tie > h3", trial=True)
    assert not page.is_visible(".back-to-top")


def test_on_a_phone_the_buttons_fit_a_finger_and_a_choice_closes_the_drawer(visit):
    page = visit("fr/rules.html", viewport=SMALL, reduced_motion="reduce")
    buttons = page.locator(".mobile-header :is(label, button), a.language, article summary")
    boxes = buttons.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().toJSON())")
    assert len(boxes) > 4 and min(min(box["width"], box["height"]) for box in boxes) >= 44
    for opener, link in (("nav", ".current-page > a"), ("toc", "[href='#rule-score-tie']")):
        page.click(f".mobile-header .{opener}-overlay-icon")
        page.click(f":is(.sidebar-drawer, .toc-drawer) {link}")
        assert page.locator("input.sidebar-toggle:checked").count() == 0
    page.click("#rule-score-tie > h3", trial=True)


def test_no_json_scrolls_sideways_on_a_laptop(site, visit):
    page = visit("en/index.html", viewport={"width": 1280, "height": 800})
    for name in ("formats", "protocol", "porting", "library"):
        page.goto((site / "en" / f"{name}.html").as_uri())
        wide = "(all) => all.filter((p) => p.scrollWidth > p.clientWidth).map((p) => p.innerText)"
        assert page.eval_on_selector_all("article pre", wide) == [], name


@pytest.mark.parametrize("page", ["porting", "vectors"])
def test_the_archive_downloads_from_disk(visit, page):
    page = visit(f"en/{page}.html")
    with page.expect_download() as download:
        page.click("text=poker10-spec.zip")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert any(name.endswith("/spec/rules.toml") for name in archive.namelist())
