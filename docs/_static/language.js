// The language switch carries the reader's place, and what the page keeps in its query string.
"use strict";

document.addEventListener("DOMContentLoaded", () => {
  const link = document.querySelector("a.language");
  if (link === null) return;
  const top = (element) => element.getBoundingClientRect().top;

  // Only these anchors are the same in both languages: the others are made from a heading's words.
  const shared = "article :is(section section, p, dt, dt > span, tr, .widget)[id]";

  function place() {
    const target = document.querySelector(":target")?.closest(shared);
    if (target && top(target) > -innerHeight / 2 && top(target) < innerHeight) return target;
    const passed = [...document.querySelectorAll(shared)].filter((one) => one.offsetParent && top(one) < innerHeight / 3);
    return (scrollY > 0 && passed.at(-1)) || target;
  }

  function aim({ type }) {
    link.search = location.search;
    link.hash = place()?.id ?? "";
    // A page that holds a game then puts it in the link.
    link.dispatchEvent(new CustomEvent("languageaim", { bubbles: true, detail: { leaving: type === "click" } }));
  }

  for (const event of ["pointerenter", "pointerdown", "focus", "click"]) link.addEventListener(event, aim);
  for (const event of ["load", "hashchange", "change"]) addEventListener(event, aim);
});
