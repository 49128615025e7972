"""The figures of good play, as the built pages show them."""

from itertools import combinations

import pytest

from poker10_ref.text import LANGUAGES
from tools.facts import games, shares

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("language", LANGUAGES)]

BOXES = """(charts) => charts.map((chart) => [chart, ...chart.querySelectorAll("text")].map(
    (each) => ({ text: each.textContent, ...each.getBoundingClientRect().toJSON() })))"""


def test_no_text_of_a_chart_is_cut_off_or_runs_into_another(visit, language):
    page = visit(f"{language}/strategy.html", viewport={"width": 320, "height": 640})
    charts = page.eval_on_selector_all(".chart svg", BOXES)
    assert len(charts) == 11
    for frame, *texts in charts:
        for box in texts:
            assert frame["left"] - 1 < box["left"] and box["right"] < frame["right"] + 1, box
        for first, second in combinations(texts, 2):
            if first["top"] == second["top"]:
                assert first["right"] < second["left"], (first, second)


def test_the_aid_has_the_strategy_pages_rules_of_thumb(visit, language):
    thumb, aid = (
        visit(f"{language}/{name}.html").locator("article li").all_inner_texts()
        for name in ("strategy", "aid")
    )
    assert 5 <= len(thumb) <= 8 and aid[-len(thumb) :] == thumb


def test_the_rulings_page_gives_the_effect_of_every_reading(visit, language):
    article = visit(f"{language}/rulings.html").locator("article")
    text = "".join(article.inner_text().split()).replace(",", ".")
    effects = [each for name, each in shares().items() if name.startswith("reading/") and each.hits]
    assert effects and all(f"{each.value:.1%}" in text for each in effects)
    assert f"{games()['3/10'].figures[1]:.0%}" in text
