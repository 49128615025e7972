"""Playing at the browser's card table as a person does, by its cards and buttons."""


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
