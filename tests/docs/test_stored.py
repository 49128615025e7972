"""Games that the pages of release 1.1.0 stored, and what those pages showed of them."""

import json
from pathlib import Path

import pytest

from tests.docs.pad import stored

pytestmark = pytest.mark.slow

# People still have such games: never edit this file.
SAMPLES = Path(__file__).with_name("stored-1.1.0.jsonl").read_text("utf-8").splitlines()
ALL = "const all = (selector) => [...document.querySelectorAll(selector)];"
LOOK = {
    "score-pad": """{
      names: all(".scores th").map((cell) => cell.innerText),
      shown: all(".scores td:last-child").map((cell) => cell.innerText),
      rows: all(".history tbody tr").length,
    }""",
    "practice": """{
      ...all("[data-step]")[0].dataset,
      cards: all(".p10-felt .p10-card").map((card) => card.dataset.card),
    }""",
}


@pytest.mark.parametrize("sample", list(map(json.loads, SAMPLES)), ids=lambda one: one["page"])
def test_it_opens_as_it_was_left(visit, sample):
    page, key = visit(f"en/{sample['page']}.html"), f"poker10.{sample['page']}"
    page.evaluate("(item) => localStorage.setItem(...item)", [key, sample["stored"]])
    page.reload()
    assert page.evaluate(f"() => {{ {ALL} return {LOOK[sample['page']]}; }}") == sample["shown"]
    assert stored(page, key) == sample["stored"]
