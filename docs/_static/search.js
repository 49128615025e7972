// The search page. SECTIONS comes from tools/rulebook/search.py; Stemmer and stopwords are Sphinx's.
"use strict";

(() => {
  const MOST = 30; // Results shown to players, and to developers.
  const fold = (text) =>
    text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae");
  const words = (text) => fold(text).match(/\d+\.\d+|[\p{L}\d]+/gu) ?? [];
  const stemmer = new Stemmer();
  const stems = new Map();
  function stem(word) {
    if (!stems.has(word)) stems.set(word, stemmer.stemWord(word));
    return stems.get(word);
  }
  const minor = new Set([...stopwords].map(fold));
  // A keyword is never minor, though the French for an ace is also a form of "to have".
  for (const { keywords } of SECTIONS) for (const word of words(keywords)) minor.delete(word);
  const asName = (text) => fold(text).replace(/[\s§`"']|\(\)/g, "");

  // What each stem is worth in an entry: most as a keyword or in a short title, little in the text.
  function worths({ keywords, title, text, aside }) {
    const worth = new Map();
    const add = (some, value) => {
      for (const key of new Set(words(some).map(stem))) worth.set(key, (worth.get(key) ?? 0) + value);
    };
    add(keywords, 8);
    add(title, 3 + 2 / (words(title).length || 1));
    add(text, 1);
    add(aside, 0.2);
    return worth;
  }

  const index = SECTIONS.map((entry) => ({ ...entry, worth: worths(entry) }));

  function search(query) {
    const all = index.map((entry) => ({ ...entry, score: 0, missing: 0 }));
    const asked = [...new Set(words(query))];
    for (const word of asked) {
      const whole = ({ worth }) => worth.get(stem(word)) ?? 0;
      const begun = ({ worth }) => Math.max(0, ...[...worth].map(([key, value]) => (key.startsWith(word) ? value : 0)));
      const values = all.map(word.length < 3 || all.some(whole) ? whole : begun);
      // Apart for the players' pages: the French for an ace is a common word of the English ones.
      const rarity = [false, true].map((players) => {
        const theirs = values.filter((_, at) => all[at].players === players);
        return Math.log(1 + theirs.length / (1 + theirs.filter(Boolean).length));
      });
      const optional = minor.has(word) && asked.length > 1;
      all.forEach((entry, at) => {
        entry.score += values[at] * rarity[Number(entry.players)] * entry.weight * (optional ? 0.3 : 1);
        entry.missing += !values[at] && !optional;
      });
    }
    // Several words that a title has in that order are most likely its question.
    const phrase = (text) => ` ${words(text).join(" ")} `;
    for (const entry of all) if (asked.length > 1 && phrase(entry.title).includes(phrase(query))) entry.score *= 3;
    // A plain word may be a player's: only a name with one of . _ = - takes over.
    const technical = /\w[._=-]\w/.test(query);
    for (const entry of all) entry.named = entry.names.some((name) => asName(name) === asName(query));
    const first = (entry) => entry.named && (technical || !entry.players);
    let found = all.filter((entry) => first(entry) || (entry.score && !entry.missing));
    const exact = technical && found.some(first);
    if (!technical && asked.length > 1 && !found.some((entry) => entry.players)) {
      found = all.filter((entry) => entry.score && entry.missing <= (entry.players ? asked.length / 2 : 0));
    }
    found.sort((a, b) => first(b) - first(a) || b.score - a.score);
    return { found, exact, asked: new Set(asked.filter((word) => asked.length === 1 || !minor.has(word)).map(stem)) };
  }

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  // The text from the start of the first sentence that matches, with the matching words marked.
  function excerpt(text, asked) {
    const matches = (part) => words(part).some((word) => asked.has(stem(word)));
    const sentences = text.split(/(?<=[.?!]) /);
    const rest = sentences.slice(Math.max(0, sentences.findIndex(matches))).join(" ");
    const short = rest.length > 200 ? rest.slice(0, 200).replace(/[.,]?\s+\S*$/, "…") : rest;
    return short.split(/([\p{L}\d]+)/u).map((part) => (matches(part) ? make("mark", {}, part) : part));
  }

  function list(entries, asked) {
    const item = ({ url, title, page, text, players }) =>
      make(
        "li",
        players ? {} : { lang: "en" },
        make("a", { href: url }, title),
        " ",
        make("small", {}, page),
        make("p", {}, ...excerpt(text, asked)),
      );
    return make("ul", { className: "search" }, ...entries.slice(0, MOST).map(item));
  }

  function answer(query) {
    const { found, exact, asked } = search(query);
    const [players, developers] = [true, false].map((kind) => found.filter((entry) => entry.players === kind));
    const parts = players.length ? [list(players, asked)] : [];
    if (developers.length) {
      const summary = make("summary", {}, results.dataset.developers);
      const details = make("details", { open: exact || !players.length }, summary, list(developers, asked));
      if (exact && !found[0].players) parts.unshift(details);
      else parts.push(details);
    }
    return parts.length ? parts : [make("p", {}, results.dataset.nothing)];
  }

  const [box, results] = ["article input[name=q]", "#search-results"].map((one) => document.querySelector(one));
  const show = () => results.replaceChildren(...(box.value.trim() ? answer(box.value.trim()) : []));
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", show);
  box.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`));
  show();
})();
