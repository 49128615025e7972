// The page is the lobby, or a seat if the address ends in #SECRET. ?lang=fr chooses the language.

import { lobby } from "./lobby.mjs";
import { seat } from "./seat.mjs";
import { setQuery } from "./web/address.mjs";
import { el, fill } from "./web/dom.mjs";
import { guardTaps } from "./web/taps.mjs";

const catalogues = await (await fetch("catalogues")).json();
const [main, nav, problem] = ["main", "nav", ".p10-problem"].map((part) => document.querySelector(part));
const draw = (location.hash ? seat : lobby)(main, warn);
let language, warning;

/** Shows one of the lobby's phrases above the page, or none. */
function warn(key) {
  warning = key;
  const text = catalogues[language].lobby[key] ?? "";
  if (problem.textContent !== text) problem.textContent = text;
}

function speak(code) {
  document.documentElement.lang = language = code;
  const others = Object.keys(catalogues).filter((other) => other !== code);
  fill(nav, others.map((lang) => el("button", { class: "p10-button quiet", "data-key": "language", lang, onclick: () => choose(lang) }, catalogues[lang].language.name)));
  warn(warning);
  draw(catalogues[code]);
}

function choose(code) {
  setQuery({ lang: code });
  speak(code);
  nav.firstChild.focus();
}

const wanted = [new URLSearchParams(location.search).get("lang"), ...navigator.languages, "en"];
speak(wanted.map((tag) => tag?.split("-")[0]).find((code) => Object.hasOwn(catalogues, code)));
guardTaps((reason) => catalogues[language].tap[reason]);
addEventListener("hashchange", () => location.reload());
