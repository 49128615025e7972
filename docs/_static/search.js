// The search page. INDEXES comes from tools/rulebook/search.py; Stemmer is Snowball's, from Sphinx.
"use strict";

(() => {
  const MOST = 8; // Results for players, and as many for developers.
  const EXCERPT = { first: 350, other: 190 }; // Characters, so that three results fit on a phone.

  // These three are as in tools/rulebook/ranking.py.
  const WORD = /[\p{L}\p{N}]+/gu;
  const CODE = /\B--?[a-z][\w-]*|\w+(?:[.-]\w+)+|\w*_\w+/g;
  const fold = (text) =>
    text.toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae").normalize("NFKD").replace(/\p{M}/gu, "");

  const IS_CODE = /^-|[_=§]|\w\.\w/; // A hyphen alone does not make code: "face-down", "peut-on".
  const stemmer = new Stemmer();
  const isStop = (term) => term !== term.toLowerCase();
  const pairs = (terms) => terms.slice(1).map((term, at) => `${terms[at]} ${term}`);
  const lessOneLetter = (word) => [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];

  // For each text that has any of the terms, the sum of their scores and which they are.
  function add(scores, terms) {
    const found = new Map();
    for (const term of new Set(terms)) {
      for (const [at, score] of scores.get(term) ?? []) {
        const sum = found.get(at) ?? { score: 0, terms: [] };
        found.set(at, { score: sum.score + score, terms: [...sum.terms, term] });
      }
    }
    return found;
  }

  // The places of one audience, with what each term is worth to them.
  class Index {
    constructor({ places, words, stems, scores, questions, owners, spoken }, lang, folder = "") {
      this.places = places.map((place) => ({ ...place, url: folder + place.url, lang, index: this }));
      this.lang = lang;
      this.spoken = new Set(spoken); // The terms of players' questions.
      this.owners = owners; // The place that answers each question.
      [this.words, this.stems, this.scores, this.questions] = [words, stems, scores, questions].map((all) => new Map(all));
    }

    term(word) {
      return this.words.get(word) ?? this.stems.get(stemmer.stemWord(word));
    }

    // The term of the commonest word that this one begins, or else is a slip of the finger for.
    guess(word) {
      if (word.length < 4 || /\d/.test(word)) return undefined;
      const known = [...this.words.keys()].filter((one) => one[0] === word[0]);
      const slips = new Set(lessOneLetter(word));
      const near = (one) => one.length > 3 && lessOneLetter(one).some((slip) => slips.has(slip));
      return this.words.get(known.find((one) => one.startsWith(word)) ?? known.find(near));
    }

    // The places that have any of the terms, best first, each with the terms that it has.
    // A place's own score is added to that of the nearest question that it answers.
    rank(terms) {
      const nearest = new Map();
      for (const [at, { score }] of add(this.questions, terms)) {
        nearest.set(this.owners[at], Math.max(score, nearest.get(this.owners[at]) ?? 0));
      }
      const hit = ([at, found]) => ({ ...found, place: this.places[at], score: found.score + (nearest.get(at) ?? 0) });
      return Array.from(add(this.scores, terms), hit).sort((a, b) => b.score - a.score);
    }
  }

  const { lang } = document.documentElement;
  const local = new Index(INDEXES[lang], lang);
  const developers = new Index(INDEXES.developers, "en");
  const other = Object.keys(INDEXES).find((code) => code !== lang && code !== "developers");
  const abroad = other ? new Index(INDEXES[other], other, `../${other}/`) : local;
  const everywhere = [...local.places, ...developers.places];

  // The places that a name stands for, a whole page before a section.
  function named(query, spell = (text) => text) {
    const bare = (text) => spell(text).replace(/[\s§`"']|\(\)/g, "");
    const name = bare(query);
    const found = everywhere.filter((place) => place.names.some((one) => bare(one) === name));
    return found.sort((a, b) => Boolean(a.page) - Boolean(b.page));
  }

  function search(query, players) {
    const words = fold(query).match(WORD) ?? [];
    const isWhole = (code) => developers.scores.has(code) || query.includes("§"); // A locator is not two numbers.
    const codes = (fold(query).match(CODE) ?? []).filter((code) => isWhole(code) && IS_CODE.test(code));
    const isSpelled = (word) => developers.words.has(word) || players.term(word);
    const read = (index) => words.map((word) => index.term(word) ?? (!isSpelled(word) && index.guess(word) || word));
    const [asked, typed] = [players, developers].map(read);
    const [strong, technical] = [asked, typed].map((terms) => terms.filter((term) => !isStop(term)));
    const places = (hits) => hits.map((hit) => hit.place);

    const isOnlyCode = IS_CODE.test(query) && !/[^§]\s/.test(query);
    const subjects = strong.length === 1 ? [...strong, ...strong] : strong;
    const isOnSubject = (hit) => !strong.length || strong.some((term) => hit.terms.includes(term));
    const replies = isOnlyCode ? [] : players.rank([...asked, ...pairs(asked), ...pairs(subjects)]);
    const answers = places(replies.filter(isOnSubject));
    const hits = developers.rank([...technical, ...codes]);
    const needed = codes.length ? codes : technical;
    const pages = places(hits.filter((hit) => needed.every((term) => hit.terms.includes(term))));

    // What programmers ask for leads, but leaves one of the first three places to the players. The
    // developers' pages are in English, so in another language only a name or a piece of code leads.
    const ofGame = strong.filter((term) => players.spoken.has(term)).length;
    const isEnglish = players.lang === "en";
    let first = named(query);
    if (!first.length && (isOnlyCode || !ofGame)) first = named(query, fold);
    if (!first.length && (codes.length || (isEnglish && ofGame < strong.length))) first = pages.slice(0, codes.length ? 2 : 1);
    // A word of the game that is also a program's, such as "play", is the players' first.
    if (ofGame && words.length === 1 && (query === words[0] || !isEnglish)) first = [...answers.slice(0, 1), ...first.filter((place) => place.index === developers)];

    const best = [...new Set([...first.slice(0, 2), ...answers.slice(0, 1), ...first, ...answers])].slice(0, MOST);
    const more = (best.length || pages.length || isOnlyCode ? pages : places(hits)).filter((place) => !best.includes(place));
    return { best, more: more.slice(0, MOST), marked: new Set([...strong, ...technical]) };
  }

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  // The first run of quotes that fits and has the most of the query's words. No quote is ever cut.
  function excerpt({ quotes, index }, marked, room) {
    const term = (word) => index.words.get(fold(word));
    const runs = quotes.map((_, from) => {
      let to = from + 1;
      while (to < quotes.length && quotes.slice(from, to + 1).join(" ").length <= room) to++;
      return quotes.slice(from, to).join(" ");
    });
    const matches = runs.map((run) => new Set(run.match(WORD)?.map(term).filter((one) => marked.has(one))).size);
    const parts = (runs[matches.indexOf(Math.max(...matches))] ?? "").split(/([\p{L}\p{N}]+)/u);
    return parts.map((part) => (marked.has(term(part)) ? make("mark", {}, part) : part));
  }

  function list(places, marked) {
    const item = (place, at) =>
      make(
        "li",
        { lang: place.lang },
        make("a", { href: place.url }, place.title),
        " ",
        make("small", {}, place.page),
        make("p", {}, ...excerpt(place, marked, at ? EXCERPT.other : EXCERPT.first)),
      );
    return make("ul", { className: "search" }, ...places.map(item));
  }

  function answer(query) {
    const here = search(query, local);
    const { best, more, marked } = here.best.length ? here : search(query, abroad);
    const parts = best.length ? [list(best, marked)] : [];
    if (more.length) parts.push(make("h2", {}, results.dataset.developers), list(more, marked));
    if (parts.length) return parts;
    const starts = ["learn.html", "rules.html", "glossary.html"];
    const places = starts.flatMap((url) => everywhere.filter((place) => place.url === url));
    return [make("p", {}, results.dataset.nothing), list(places, marked)];
  }

  const [box, results] = ["article input[name=q]", "#search-results"].map((one) => document.querySelector(one));
  function show() {
    // The box limits what is typed or pasted, but not what the address gives it.
    if (box.value.length > box.maxLength) box.value = box.value.slice(0, box.maxLength);
    const query = box.value.trim().replace(/^[–—](?=\w)/, "--"); // A phone makes a dash of two hyphens.
    results.replaceChildren(...(query ? answer(query) : []));
  }
  const remember = () => Poker10.setQuery({ q: box.value });
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", show);
  box.addEventListener("change", remember);
  results.addEventListener("click", remember);
  show();
})();
