// One language and one table's names: phrases filled in, cards and seats named.

import { CATALOGUES } from "./catalogues.mjs";
import { readFace } from "./formats.mjs";
import { refuseIf } from "./refusal.mjs";
import { at, expected, having, integer, listOf, malformed, oneOf, plainObject, quote, string } from "./shapes.mjs";
import { copy } from "./values.mjs";

/** @import { Card, Catalogue, Rank } from "./types.mjs" */

const SEATS = [0, 1, 2, 3];
const LONGEST = 60;
// eslint-disable-next-line no-control-regex -- Python also splits on these four separators.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
const CONTROLS = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\ufffe\uffff]/gu; // Some names need joiners.
const OVERLOOKED = /[\p{Mn}\p{Me}\p{Cf}\u115f\u1160\u2800\u3164\uffa0]/gu; // Accents, and what prints nothing.
const BLANK = /([\p{L}\p{N}_]+ )?\{(\w+)\}/gu; // With the word before it, which may elide.

/** @param {string} text */
const oneLine = (text) => text.split(SPACES).filter(Boolean).join(" ");

/** @param {string} char */
function spelledOut(char) {
  const code = char.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${letter}${code.toString(16).padStart(width, "0")}`;
}

/**
 * A name on one line, short enough for a sentence, with its control characters spelled out.
 * @param {string} name
 */
function excerpt(name) {
  const chars = [...oneLine(name)];
  const kept = chars.length > LONGEST ? [...chars.slice(0, LONGEST - 1), "…"] : chars;
  return kept.join("").replace(CONTROLS, spelledOut);
}

/**
 * A name without the differences that a reader overlooks: case, accents, what prints nothing.
 * @param {string} name
 */
function fold(name) {
  const letters = name.normalize("NFKD").replace(OVERLOOKED, "").toLowerCase().toUpperCase();
  return oneLine(letters.replaceAll("Œ", "OE").replaceAll("’", "'"));
}

const checkGrammar = having({ language: having({ singular: listOf(integer), thousands: string, vowel: string, elisions: plainObject }) });

/**
 * @param {unknown} language
 * @returns {Catalogue}
 */
function readCatalogue(language) {
  if (typeof language === "object") {
    checkGrammar(language);
    return plainObject(language);
  }
  const [code] = string(language).trim().toLowerCase().split(/[-_.@]/);
  if (!Object.hasOwn(CATALOGUES, code)) throw expected(Object.keys(CATALOGUES).map(quote).join(" or "), language);
  return copy(CATALOGUES[code]);
}

/**
 * What the seats are called, so that no two look the same.
 * @param {Voice} voice
 * @param {string[]} names
 */
function toldApart(voice, names) {
  const compass = SEATS.map((seat) => voice.say(`seats.${seat}`));
  const shown = SEATS.map((seat) => (fold(names[seat] ?? "") ? excerpt(names[seat]) : compass[seat]));
  // Once marked, a name can equal a third, so go round again. Marked names never clash.
  const marked = new Set(SEATS.filter((seat) => shown[seat] === compass[seat]));
  for (;;) {
    const looks = shown.slice(0, names.length === 3 ? 3 : 4).map(fold);
    /** @param {number} seat */
    const twice = (seat) => looks.indexOf(looks[seat]) !== looks.lastIndexOf(looks[seat]);
    const alike = SEATS.filter((seat) => twice(seat) && !marked.has(seat));
    if (alike.length === 0) return shown;
    for (const seat of alike) {
      shown[seat] = voice.say("seats.told_apart", { name: shown[seat], seat: compass[seat] });
      marked.add(seat);
    }
  }
}

/** The part of `Words` that names seats and cards, and fills phrases in. */
export class Voice {
  // No member is private (#), since a reactive store calls the methods on a Proxy.

  /**
   * The words of one language, for one table.
   * @param {"en" | "fr" | (string & {}) | Catalogue} [language] `"fr-CA"` is French too. A page
   *   with phrases of its own gives a whole catalogue instead.
   * @param {readonly string[] | null} [names] By seat, and any text. A seat without one is a
   *   compass point, and equal names are told apart.
   */
  constructor(language = "en", names = null) {
    /**
     * The language's phrases. Its keys may change in any release.
     * @readonly
     */
    this.catalogue = readCatalogue(language);
    /**
     * The players' names, as they were given.
     * @readonly
     */
    this.names = at("names", listOf(string), names ?? []);
    refuseIf(this.names.length > SEATS.length, "bad_settings", { topic: "players", path: "$.names" });
    /**
     * What `seat` gives for each of four seats.
     * @type {readonly string[]}
     * @readonly
     */
    this.seats = toldApart(this, this.names);
  }

  /**
   * The phrase under a dotted key, filled in, in the form that the blank `n` calls for.
   * @param {string} key
   * @param {Record<string, string | number | undefined>} [blanks]
   * @returns {string}
   */
  say(key, blanks = {}) {
    const { singular, vowel, elisions } = this.catalogue.language;
    const { n } = plainObject(blanks);
    let phrase = string(key).split(".").reduce((table, part) => (Object.hasOwn(table ?? {}, part) ? table[part] : undefined), this.catalogue);
    if (typeof phrase === "object" && typeof n === "number") {
      const millions = n > 0 && n % 1_000_000 === 0;
      phrase = (n === 0 && phrase.zero) || (singular.includes(n) && phrase.one) || (millions && phrase.many) || phrase.other;
    }
    if (typeof phrase !== "string") throw malformed(`the catalogue has no phrase ${key}`);
    return /** @type {string} */ (phrase).replace(BLANK, (_, before = "", blank) => {
      const value = blanks[blank];
      if (value === undefined) throw malformed(`the phrase ${key} needs ${blank}`);
      const text = typeof value === "number" ? this.number(value) : value;
      const elides = Object.hasOwn(elisions, before) && new RegExp(`^(?:${vowel})`, "iu").test(text);
      return (elides ? elisions[before] : before) + text;
    });
  }

  /**
   * A whole number, with the language's mark between thousands.
   * @param {number} value
   */
  number(value) {
    return String(integer(value)).replace(/\B(?=(\d{3})+$)/g, this.catalogue.language.thousands);
  }

  /**
   * What the player in a seat is called.
   * @param {number} seat
   */
  seat(seat) {
    refuseIf(!SEATS.includes(integer(seat)), "wrong_seat", { topic: "no_seat", players: this.names.length || SEATS.length });
    return this.seats[seat];
  }

  /**
   * `Q♠`, or `Q` for a bare rank.
   * @param {Card | Rank} card
   */
  card(card) {
    const [rank, suit] = readFace(card);
    return this.say(`rank.${rank}.letter`) + (suit ? this.say(`suit.${suit}.symbol`) : "");
  }

  /**
   * Several cards, in the order given: `Q♠ 10♥`.
   * @param {readonly (Card | Rank)[]} cards
   */
  cards(cards) {
    return listOf(readFace)(cards).map((card) => this.card(card)).join(" ");
  }

  /**
   * `queen of spades`, or `queen`; for null, a hidden card.
   * @param {Card | Rank | null} card
   */
  name(card) {
    if (card === null) return this.say("card.hidden");
    const rank = this.say(`rank.${readFace(card)[0]}.name`);
    return card[1] ? this.say("card.name", { rank, suit: this.say(`suit.${card[1]}.name`) }) : rank;
  }

  /**
   * `a, b and c`, or `a, b or c`.
   * @param {readonly string[]} items
   * @param {"and" | "or"} [word]
   */
  join(items, word = "and") {
    const [all, key] = [listOf(string)(items), `list.${oneOf(["and", "or"])(word)}`];
    return all.length < 2 ? all.join("") : this.say(key, { first: all.slice(0, -1).join(", "), last: all.at(-1) });
  }
}
