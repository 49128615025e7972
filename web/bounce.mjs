// One tap is one tap, however the finger bounces.

const REST = 500; // Milliseconds between leaving the screen and a touch that is meant.
const REACH = 40; // Pixels by which a bouncing finger may stray.

/**
 * After a tap on a `.p10-button`, drops the taps that follow at once on that button or at that spot,
 * whatever has moved under the finger since. A quick tap elsewhere counts, and so does a key, unless held.
 */
export function ignoreBounces() {
  let last = null;
  let pressed = 0;

  function click(event) {
    if (event.detail === 0) return; // It comes from a key.
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const button = event.target.closest(".p10-button");
    const near = last && (button === last.button || Math.hypot(x - last.x, y - last.y) < REACH);
    if (near && pressed - last.time < REST) {
      last.time = time;
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = button && { button, x, y, time };
    }
  }

  function keydown(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  addEventListener("pointerdown", (event) => (pressed = event.timeStamp), true);
  addEventListener("click", click, true);
  addEventListener("keydown", keydown, true);
}
