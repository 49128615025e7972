// One language and one table's names: phrases filled in, cards and seats named.
// A card is the specification's "Qs", or a bare rank such as "Q".

import { CATALOGUES } from "./catalogues.mjs";

const SEATS = [0, 1, 2, 3];
const LONGEST = 60;
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
const CONTROLS = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\ufffe\uffff]/gu; // Some names need joiners.
const BLANKS = /[\u115f\u1160\u2800\u3164\uffa0\u200c\u200d]/gu; // They print nothing.
const BLANK = /(?<![\p{L}\p{N}_])([\p{L}\p{N}_]+ )\{(\w+)\}|\{(\w+)\}/gu;

function spelledOut(char) {
  const code = char.codePointAt(0);
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${letter}${code.toString(16).padStart(width, "0")}`;
}

/** A name on one line, short enough for a sentence, with its control characters spelled out. */
function excerpt(name) {
  const chars = [...name.split(SPACES).filter(Boolean).join(" ")];
  const kept = chars.length > LONGEST ? [...chars.slice(0, LONGEST - 1), "…"] : chars;
  return kept.join("").replace(CONTROLS, spelledOut);
}

const prints = (name) => /[^\p{White_Space}\x1c-\x1f\p{Mn}\p{Me}\p{Cf}]/u.test(name.normalize("NFKD").replace(BLANKS, ""));
const look = (name) => name.normalize("NFKC").toLowerCase().toUpperCase().replace(BLANKS, "");

export class Voice {
  #seats;

  /** `catalogue` is one language's, as JSON. A seat without a name is a compass point. */
  constructor(language, names = []) {
    this.catalogue = typeof language === "string" ? CATALOGUES[language] : language;
    this.names = names ?? [];
    this.#seats = this.#toldApart(this.names);
  }

  #toldApart(names) {
    const compass = SEATS.map((seat) => this.say(`seats.${seat}`));
    const shown = SEATS.map((seat) => (prints(names[seat] ?? "") ? excerpt(names[seat]) : compass[seat]));
    // Once marked, a name can equal a third, so go round again. Marked names never clash.
    const marked = new Set(SEATS.filter((seat) => shown[seat] === compass[seat]));
    for (;;) {
      const looks = shown.slice(0, names.length === 3 ? 3 : 4).map(look);
      const twice = (seat) => looks.indexOf(looks[seat]) !== looks.lastIndexOf(looks[seat]);
      const alike = SEATS.filter((seat) => twice(seat) && !marked.has(seat));
      if (alike.length === 0) return shown;
      for (const seat of alike) {
        shown[seat] = this.say("seats.told_apart", { name: shown[seat], seat: compass[seat] });
        marked.add(seat);
      }
    }
  }

  /** The phrase under a dotted key, in the form that the blank `n` calls for. */
  say(key, blanks = {}) {
    const { singular, vowel, elisions } = this.catalogue.language;
    let phrase = key.split(".").reduce((table, part) => table?.[part], this.catalogue);
    if (typeof phrase === "object") {
      phrase = (blanks.n === 0 && phrase.zero) || phrase[singular.includes(blanks.n) ? "one" : "other"];
    }
    if (phrase === undefined) throw new Error(`the catalogue has no phrase ${key}`);
    return phrase.replace(BLANK, (_, before = "", afterWord, alone) => {
      const value = blanks[afterWord ?? alone];
      if (value === undefined) throw new Error(`the phrase ${key} needs ${afterWord ?? alone}`);
      const text = typeof value === "number" ? this.number(value) : value;
      const elides = Object.hasOwn(elisions, before) && new RegExp(`^(?:${vowel})`, "iu").test(text);
      return (elides ? elisions[before] : before) + text;
    });
  }

  /** A whole number, with the language's mark between thousands. */
  number(value) {
    return String(value).replace(/\B(?=(\d{3})+$)/g, this.catalogue.language.thousands);
  }

  seat(seat) {
    return this.#seats[seat];
  }

  /** `Q♠`, or `Q` for a bare rank. */
  card([rank, suit]) {
    return this.say(`rank.${rank}.letter`) + (suit ? this.say(`suit.${suit}.symbol`) : "");
  }

  cards(cards) {
    return cards.map((card) => this.card(card)).join(" ");
  }

  /** `queen of spades`, or `queen`; for null, a hidden card. */
  name(card) {
    if (card === null) return this.say("card.hidden");
    const rank = this.say(`rank.${card[0]}.name`);
    return card[1] ? this.say("card.name", { rank, suit: this.say(`suit.${card[1]}.name`) }) : rank;
  }

  /** `a, b and c`, or `a, b or c`. */
  join(items, word = "and") {
    if (items.length < 2) return items.join("");
    return this.say(`list.${word}`, { first: items.slice(0, -1).join(", "), last: items.at(-1) });
  }
}
