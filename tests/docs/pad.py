"""Using the score pad as a person does."""

from pathlib import Path

KEY = "poker10.score-pad"
# What release 1.1.0 stores. It must open for good: never edit it.
GOLDEN = Path(__file__).with_name("score-pad-v1.json").read_text("utf-8")
# That game's link in version 1, which people have bookmarked. Never edit it either.
GOLDEN_LINK = (
    "#game.1.W1siWm_DqSIsIkJlbiIsIkNobG_DqSIsIklkcmlzIl0sMyx7InR5cGUiOiJwb3QiLCJzdGFr"
    "ZSI6NX0seyJ0aWUiOiJiYXNlX2xvc2VzIn0sdHJ1ZV0.V2U.7919ff8f"
)
NAMES = ["Zoé", "Ben", "Chloé"]


def retype(page, field, number):
    """In Firefox, Playwright's ``fill`` adds to the number that is there."""
    page.press(field, "ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.type(str(number))


def enter(page, names=NAMES, **choices):
    page.check(f"[name=players][value='{len(names)}']")
    for seat, name in enumerate(names):
        page.locator("[name=name]").nth(seat).fill(name)
    for name, value in choices.items():
        if name in ("points", "stake"):
            retype(page, f"[name={name}]", value)
        else:
            page.evaluate("document.querySelector('#pad form details').open = true")
            page.check(f"[name={name}][value='{value}']")


def submit(page):
    page.click("#pad form button:not([type])")


def begin(page, *given, **choices):
    enter(page, *given, **choices)
    submit(page)
    return page


def tap(page, buttons):
    for name in buttons.split():
        page.click(f"#pad button.{name}", force=True)


def shown(page):
    """The last column: each score, then the pot."""
    return [int(text) for text in page.locator(".scores td:last-child").all_inner_texts()]


def marked(page, role):
    return page.locator(f".scores .{role} th").all_inner_texts()


def stored(page, key=KEY):
    return page.evaluate("(key) => localStorage.getItem(key)", key)


def holding(page, text):
    page.evaluate("(item) => localStorage.setItem(...item)", [KEY, text])
    page.reload()
    return page


def another_tab(page, *scripts):
    other = page.context.new_page()
    for script in scripts:
        other.add_init_script(script)
    other.goto(page.url)
    return other


def problem(page):
    return page.text_content("#pad > [role=alert]")


def answering(page, *answers):
    """Gives these answers in turn, and returns a list that fills with the questions asked."""
    asked, answers = [], iter(answers)
    page.on("dialog", lambda box: (asked.append(box.message), getattr(box, next(answers))()))
    return asked


def switch(page, code):
    page.click("a.language")
    page.wait_for_url(f"**/{code}/*")
