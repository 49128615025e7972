// What every page of the site runs.

import { setQuery } from "./address.mjs";
import { guardTaps } from "./taps.mjs";

globalThis.Poker10 = { setQuery }; // For the scripts of docs/_static.

const said = (name) => document.querySelector(`meta[name=poker10-${name}]`)?.content;

// By then, the page's own script has drawn its buttons.
addEventListener("DOMContentLoaded", () => guardTaps(said));

// On a phone, Furo's menu and contents are drawers held open by a checkbox. A link within the page
// loads nothing, so the drawer would go on covering the place that was chosen.
document.addEventListener("click", ({ target }) => {
  if (!target.closest(".toc-drawer a, .sidebar-drawer a")) return;
  for (const drawer of document.querySelectorAll("input.sidebar-toggle")) drawer.checked = false;
});

// A page on disk needs no worker. Where a browser refuses one, the site still works online.
addEventListener("load", () => {
  if (said("worker") && location.protocol !== "file:") navigator.serviceWorker?.register(said("worker")).catch(console.warn);
});
