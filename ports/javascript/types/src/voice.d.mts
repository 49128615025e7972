import type { Card, Catalogue, Rank } from "./types.mjs";
/** The part of `Words` that names seats and cards, and fills phrases in. */
export declare class Voice {
    /**
     * The language's phrases. Its keys may change in any release.
     * @readonly
     */
    readonly catalogue: Catalogue;
    /**
     * The players' names, as they were given.
     * @readonly
     */
    readonly names: string[];
    /**
     * What `seat` gives for each of four seats.
     * @type {readonly string[]}
     * @readonly
     */
    readonly seats: readonly string[];
    /**
     * The words of one language, for one table.
     * @param {"en" | "fr" | (string & {}) | Catalogue} [language] `"fr-CA"` is French too. A page
     *   with phrases of its own gives a whole catalogue instead.
     * @param {readonly string[] | null} [names] By seat, and any text. A seat without one is a
     *   compass point, and equal names are told apart.
     */
    constructor(language?: "en" | "fr" | (string & {}) | Catalogue, names?: readonly string[] | null);
    /**
     * The phrase under a dotted key, filled in, in the form that the blank `n` calls for.
     * @param {string} key
     * @param {Record<string, string | number | undefined>} [blanks]
     * @returns {string}
     */
    say(key: string, blanks?: Record<string, string | number | undefined>): string;
    /**
     * A whole number, with the language's mark between thousands.
     * @param {number} value
     */
    number(value: number): string;
    /**
     * What the player in a seat is called.
     * @param {number} seat
     */
    seat(seat: number): string;
    /**
     * `Q♠`, or `Q` for a bare rank.
     * @param {Card | Rank} card
     */
    card(card: Card | Rank): string;
    /**
     * Several cards, in the order given: `Q♠ 10♥`.
     * @param {readonly (Card | Rank)[]} cards
     */
    cards(cards: readonly (Card | Rank)[]): string;
    /**
     * `queen of spades`, or `queen`; for null, a hidden card.
     * @param {Card | Rank | null} card
     */
    name(card: Card | Rank | null): string;
    /**
     * `a, b and c`, or `a, b or c`.
     * @param {readonly string[]} items
     * @param {"and" | "or"} [word]
     */
    join(items: readonly string[], word?: "and" | "or"): string;
}
