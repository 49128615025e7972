"""Playing at the browser's card table as a person does, by its cards and buttons."""

# Expressions: the cards that lie face up, and whatever sticks out of the screen or of its box.
FACES = """[...document.querySelectorAll(".p10-felt .p10-card:not([data-card=back])")]
  .map((card) => card.dataset.card)"""
OVERFLOW = """[...document.querySelectorAll("html, .p10-felt, .p10-felt > *, .p10-actions > *")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


def waiting(page):
    """What the table waits for once the others have played: "move", "showdown" or "over"."""
    return page.locator("[data-waiting]:not([data-waiting=others])").get_attribute("data-waiting")


def keys(move):
    """The ``data-key`` of each thing to tap for a move, given as JSON."""
    if move["type"] == "lay":
        return [move["face_up"], *move["face_down"], "lay"]
    if move["type"] == "challenge":
        return [f"seat-{move['defender']}"]
    return [move.get("mode") or move.get("card") or move["choice"]]


def tap(page, move):
    for key in keys(move):
        page.click(f'[data-key="{key}"]')


def go_on(page):
    """Leaves a showdown."""
    page.click("[data-key=next]")
