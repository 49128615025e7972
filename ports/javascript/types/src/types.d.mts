import type { HOUSE_RULES } from "./values.mjs";
/** A card's rank. `"T"` is the 10. */
export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";
/** Clubs, diamonds, hearts or spades. A suit never decides a duel. */
export type Suit = "c" | "d" | "h" | "s";
/** One of the 52 cards: `"Qs"` is the queen of spades. */
export type Card = `${Rank}${Suit}`;
/** What the base announces: whether high cards or low cards win the duel. */
export type Mode = "high" | "low";
/** The defender's fourth card: the centre, or the card that they exposed. */
export type Choice = "centre" | "exposed";
/** A hand, or a combination. The order means nothing. */
export type FourCards = [Card, Card, Card, Card];
/**
 * When the game ends: once a player has the target's `points`, once a pot to which each player gave
 * `stake` coins is empty, or, for an open game, only when the table stops.
 */
export type Ending = {
    type: "target";
    points: number;
} | {
    type: "pot";
    stake: number;
} | {
    type: "open";
};
/** One value for each house rule, from those that `HOUSE_RULES` lists. */
export type HouseRules = {
    -readonly [Name in keyof typeof HOUSE_RULES]: (typeof HOUSE_RULES)[Name][number];
};
/** What the table agreed, with every default filled in. */
export interface Settings {
    /** 3 or 4. The default is 3. */
    players: number;
    /** The seat that is the base in the first duel. The default is 0. */
    first_base: number;
    /** When the game ends. The default is a target of 10 points. */
    ending: Ending;
    /** The default of each is the standard rule. */
    house_rules: HouseRules;
}
/** Settings in which any key, and any house rule, may be left to its default. */
export type PartialSettings = Partial<Omit<Settings, "house_rules">> & {
    house_rules?: Partial<HouseRules>;
};
/**
 * What a player does, in the order of a duel. The base declares the `mode`, each opponent exposes a
 * `card`, the base challenges a `defender` and lays three cards, and the defender makes a `choice`.
 * `seat` is the player's own: seats are counted clockwise from 0.
 */
export type Move = {
    type: "declare";
    seat: number;
    mode: Mode;
} | {
    type: "expose";
    seat: number;
    card: Card;
} | {
    type: "challenge";
    seat: number;
    defender: number;
} | {
    type: "lay";
    seat: number;
    face_up: Card;
    face_down: readonly [Card, Card];
} | {
    type: "defend";
    seat: number;
    choice: Choice;
};
/**
 * A player's move, or one of the table's two actions: a deal, with four cards for each seat and one
 * for the centre, and a stop by agreement.
 */
export type Action = Move | {
    type: "deal";
    hands: readonly (readonly Card[])[];
    centre: Card;
} | {
    type: "stop";
};
/** The actions of one type, as in `ActionOf<"lay">`. */
export type ActionOf<Type extends Action["type"]> = Extract<Action, {
    type: Type;
}>;
/** The type of the action that the game waits for, or `"over"`. */
export type Phase = "deal" | Move["type"] | "over";
/** What ended a game: the target was reached, the pot was emptied, or the table stopped. */
export type EndedBy = "target" | "pot" | "stop";
/** How a duel ended for its base. */
export type Outcome = "win" | "loss" | "tie";
/** Which of two combinations wins, as `compare` gives it. */
export interface Verdict {
    /** The better combination, or null for a tie. */
    winner: "first" | "second" | null;
    /** `"count"` if the counts differ, `"cards"` if the cards had to be compared, or null for a tie. */
    decided_by: "count" | "cards" | null;
}
/** What some cards are worth in a duel, as `strength` gives it. */
export interface Strength<Face extends Card | Rank = Card> {
    /** The count, which is compared first. The higher count wins, in both modes. */
    count: number;
    /** The same cards, in the order in which they are compared when the counts are equal. */
    cards: Face[];
}
/** A verdict with what a page needs to draw it, as `weigh` gives it. */
export interface Weighing<Face extends Card | Rank = Card> extends Verdict {
    /** The strength of the first combination, then that of the second. */
    sides: Strength<Face>[];
    /** The index, in each side's `cards`, of the cards that decide. Null unless cards decide. */
    deciding: number | null;
}
/** The end of a duel, which everyone sees. */
export interface Showdown {
    /** The fourth card that the defender took. */
    choice: Choice;
    /** The three cards that the base laid, and the centre. */
    base_cards: FourCards;
    /** The three cards that the defender did not expose, and the card that they chose. */
    defender_cards: FourCards;
    /** The winner's seat, or null for a tie. */
    winner: number | null;
    /** Whether the count or the cards decided, or null for a tie. */
    decided_by: Verdict["decided_by"];
    /** By how much this duel raised the base's score. */
    points: number;
}
/** The latest duel. What has not happened yet, or is hidden from the viewer, is null. */
export interface DuelView {
    /** The first duel is number 1. */
    number: number;
    /** This duel's base. After the showdown, it may differ from the view's `base`. */
    base: number;
    /** The four cards dealt to the viewer, played or not. `held` gives those still in hand. */
    hand: FourCards | null;
    /** The centre, which only the base sees before the showdown. */
    centre: Card | null;
    /** What the base announced. */
    mode: Mode | null;
    /** The card that each seat has exposed. The base exposes none. */
    exposed: (Card | null)[];
    /** The seat that the base challenged. */
    defender: number | null;
    /** The card that the base laid face up. */
    face_up: Card | null;
    /** The two cards that the base laid face down, which only the base sees before the showdown. */
    face_down: [Card, Card] | null;
    /** How the duel ended. */
    showdown: Showdown | null;
}
/** What the last showdown left. */
export interface Standing {
    /** The base of the duel under way, or else of the next one. */
    base: number;
    /** How many duels that base has won in a row. */
    streak: number;
    /** Each seat's points, or its coins in a game for a pot. */
    scores: number[];
    /** The coins left, or null unless the ending is a pot. */
    pot: number | null;
}
/** A standing with its settings and its end: the part of a view that a score sheet also has. */
export interface Tally extends Standing {
    /** What the table agreed. */
    settings: Settings;
    /** The seats that won. It is null until the game is over, and empty if nobody scored. */
    winners: number[] | null;
    /** What ended the game, or null while it goes on. */
    ended_by: EndedBy | null;
}
/** All that one seat, or a spectator, may know. It is the only thing to send to a player. */
export interface View extends Tally {
    /** The viewer's seat, or null for a spectator. */
    seat: number | null;
    /** The number of actions accepted so far. */
    step: number;
    /** What the game waits for. */
    phase: Phase;
    /** The seat whose move it is, or null in the phases `"deal"` and `"over"`. */
    to_act: number | null;
    /** The viewer's moves: empty unless it is their turn. */
    legal: Move[];
    /** The latest duel, or null before the first deal. */
    duel: DuelView | null;
}
/** A sentence that `Words.explain` gives. */
export interface Sentence {
    /** The sentence, as plain text. */
    text: string;
    /** The id of the rule at work, such as `"duel.lay"`, or null if there is none. */
    rule: string | null;
}
/** One language's phrases, as tables within tables. Its keys may change in any release. */
export type Catalogue = Record<string, any>;
/**
 * Why something was refused. The first eight are the specification's codes. `"stale_move"` is for
 * a move that was chosen at another step, and `"malformed"` for a value that is not in the format.
 * Python's errors have the same codes.
 */
export type RefusalCode = "game_over" | "wrong_phase" | "wrong_seat" | "bad_deal" | "bad_defender" | "duplicate_card" | "card_not_held" | "bad_settings" | "stale_move" | "malformed";
/**
 * The particulars of a refusal, from which `Words.refusal` makes its sentence. They give away no
 * card of the game. The keys may change in any release.
 */
export interface Facts {
    /** The catalogue's phrase, where one is more exact than the code's. */
    topic?: string;
    /** Where the malformed value is, such as `$.actions[3].card`. */
    path?: string;
    /** What is wrong with that value, in English. */
    detail?: string;
    /** The index of the illegal action in a saved game. */
    index?: number;
    /** What the game was waiting for. */
    phase?: Phase;
    /** The seat whose move it was, or null between duels. */
    to_act?: number | null;
    /** The seat that sent another seat's move. */
    seat?: number;
    /** The seats that could have been challenged. */
    opponents?: number[];
    /** The number of players. */
    players?: number;
    /** The largest target or stake. */
    most?: number;
    /** The combination that is at fault. */
    side?: "first" | "second";
}
/** A `Refusal` as JSON. `Words.refusal` takes it, even with the code alone. */
export interface RefusalData {
    /** Why it was refused. Only Python, which reads typed text, gives `"unreadable"`. */
    code: RefusalCode | "unreadable";
    /** The particulars, which make the sentence more exact. */
    facts?: Facts;
}
