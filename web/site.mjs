// What every page of the site runs.

import { setQuery } from "./address.mjs";
import { guardTaps } from "./taps.mjs";

globalThis.Poker10 = { setQuery }; // For the scripts of docs/_static.

const said = (name) => document.querySelector(`meta[name=poker10-${name}]`)?.content;

// By then, the page's own script has drawn its buttons.
addEventListener("DOMContentLoaded", () => guardTaps(() => said("dropped")));

// A page on disk needs no worker. Where a browser refuses one, the site still works online.
addEventListener("load", () => {
  if (said("worker") && location.protocol !== "file:") navigator.serviceWorker?.register(said("worker")).catch(console.warn);
});
