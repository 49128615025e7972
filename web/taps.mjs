// The one rule for every button: a tap counts if the player can have meant it. So it is dropped if
// it is a bounce of the last tap that counted, or if its button has only just come under the finger.

import { el, fill } from "./dom.mjs";

// In milliseconds.
const BOUNCE = 350; // A finger bounces within 300, and a player who taps on purpose takes 400.
const REACTION = 250; // A finger on its way down cannot stop sooner for a button that comes by itself.
const LINGER = 600; // A finger that is already there may still be ending a slow double tap.
const NOTICE = 1500; // For so long, the page says that a tap was dropped.

const REACH = 40; // Pixels by which a finger may stray and still be at the same spot.

const NOTICE_STYLE = `position: fixed; z-index: 100; left: 50%; translate: -50% -100%; width: max-content; max-width: 85vw;
  padding: 0.4rem 0.8rem; border: 1px solid #fff; border-radius: 1rem; background: #222; color: #fff; pointer-events: none;`;

/** A button that is drawn anew is the same button if it keeps its `data-key`. */
const identity = (button) => button.dataset.key ?? button;
const covers = (box, { x, y }) => box !== undefined && box.left - 1 <= x && x <= box.right + 1 && box.top - 1 <= y && y <= box.bottom + 1;
const layout = () => new Map(Array.from(document.querySelectorAll("button"), (button) => [identity(button), button.getBoundingClientRect()]));

/**
 * Gives a function that lists the latest changes to the page. Each has its `time`, the `boxes` that
 * the buttons had before it, whether the player `asked` for it or it came by itself, and how far
 * the page was `scrolled` after it.
 */
function watchButtons() {
  let [boxes, asked, changes] = [layout(), false, []];
  new MutationObserver(() => {
    const [time, after] = [performance.now(), layout()];
    changes = [...changes.filter((change) => time - change.time < LINGER), { time, boxes, asked, scrolled: scrollY }];
    boxes = after;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });

  function answering() {
    asked = true;
    setTimeout(() => (asked = false));
  }

  for (const type of ["click", "input", "change", "submit"]) addEventListener(type, answering, true);
  for (const type of ["scroll", "resize", "toggle", "pointerdown"]) addEventListener(type, () => (boxes = layout()), true);
  return () => changes;
}

/** Applies the rule to the whole page. `explain(reason)` gives the sentence that shows a dropped tap. */
export function guardTaps(explain) {
  const notice = document.body.appendChild(el("div", { class: "p10-dropped", role: "status" }));
  const changes = watchButtons();
  let finger = null; // Where the last tap was, whether it counted or not.
  let counted = null; // The last tap that counted, if it was on a button.
  let timer;

  /** Why a tap is dropped, "bounce" or "early", or null if it counts. */
  function fault(tap) {
    const near = (other) => other !== null && Math.hypot(tap.x - other.x, tap.y - other.y) < REACH;
    const again = counted !== null && (tap.button === counted.button || near(counted));
    if (again && tap.time - counted.time < BOUNCE) return "bounce";
    const unseen = ({ time, asked }) => (near(finger) ? tap.time - time < LINGER : !asked && tap.time - time < REACTION);
    // A button that the player has since scrolled to was there, further up or down.
    const absent = ({ boxes, scrolled }) => ![0, scrollY - scrolled].some((by) => covers(boxes.get(tap.button), { x: tap.x, y: tap.y + by }));
    return tap.button !== null && changes().filter(unseen).some(absent) ? "early" : null;
  }

  function click(event) {
    if (event.detail === 0) return; // It comes from a key.
    const button = event.target.closest("button");
    const tap = { button: button && identity(button), x: event.clientX, y: event.clientY, time: event.timeStamp };
    const reason = fault(tap);
    finger = tap;
    clearTimeout(timer);
    if (reason === null) {
      counted = button && tap;
      fill(notice);
    } else {
      event.preventDefault();
      event.stopPropagation();
      fill(notice, el("span", { style: `${NOTICE_STYLE} top: max(3rem, ${tap.y - REACH}px);` }, explain(reason)));
      timer = setTimeout(fill, NOTICE, notice);
    }
  }

  addEventListener("click", click, true);
  // A key that is held presses its button once.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
}
