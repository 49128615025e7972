// The JSON of the specification's formats, as types. This file holds no code.

import type { HOUSE_RULES, RANKS, SUITS } from "./values.mjs";

/** `"T"` is the 10. */
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** One of the 52 cards: `"Qs"` is the queen of spades. */
export type Card = `${Rank}${Suit}`;
export type Mode = "high" | "low";
export type Choice = "centre" | "exposed";
/** A hand, or a combination. The order means nothing. */
export type FourCards = [Card, Card, Card, Card];

export type Ending = { type: "target"; points: number } | { type: "pot"; stake: number } | { type: "open" };

export type HouseRules = { -readonly [Name in keyof typeof HOUSE_RULES]: (typeof HOUSE_RULES)[Name][number] };

/** What the table agreed, with every default filled in. */
export interface Settings {
  /** 3 or 4. */
  players: number;
  first_base: number;
  ending: Ending;
  house_rules: HouseRules;
}

/** Settings in which any key, and any house rule, may be left to its default. */
export type PartialSettings = Partial<Omit<Settings, "house_rules">> & { house_rules?: Partial<HouseRules> };

/** What a player does. Seats are counted from 0. */
export type Move =
  | { type: "declare"; seat: number; mode: Mode }
  | { type: "expose"; seat: number; card: Card }
  | { type: "challenge"; seat: number; defender: number }
  | { type: "lay"; seat: number; face_up: Card; face_down: readonly [Card, Card] }
  | { type: "defend"; seat: number; choice: Choice };

/** A player's move, or one of the table's two actions. */
export type Action = Move | { type: "deal"; hands: readonly (readonly Card[])[]; centre: Card } | { type: "stop" };

export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

export type Phase = "deal" | Move["type"] | "over";
export type EndedBy = "target" | "pot" | "stop";
/** How a duel ended for its base. */
export type Outcome = "win" | "loss" | "tie";

export interface Verdict {
  /** Null for a tie. */
  winner: "first" | "second" | null;
  decided_by: "count" | "cards" | null;
}

export interface Showdown {
  choice: Choice;
  base_cards: FourCards;
  defender_cards: FourCards;
  /** The winner's seat, or null for a tie. */
  winner: number | null;
  decided_by: Verdict["decided_by"];
  /** By how much this duel raised the base's score. */
  points: number;
}

/** The latest duel. What has not happened yet, or is hidden from the viewer, is null. */
export interface DuelView {
  number: number;
  /** After the showdown, it may differ from the view's `base`. */
  base: number;
  /** The four cards dealt to the viewer, played or not. */
  hand: FourCards | null;
  centre: Card | null;
  mode: Mode | null;
  /** By seat. */
  exposed: (Card | null)[];
  defender: number | null;
  face_up: Card | null;
  face_down: [Card, Card] | null;
  showdown: Showdown | null;
}

/** What the last showdown left. */
export interface Standing {
  base: number;
  streak: number;
  /** By seat. */
  scores: number[];
  /** The coins left, or null unless the ending is a pot. */
  pot: number | null;
}

/** A standing with its settings and its end: the part of a view that a score sheet also has. */
export interface Tally extends Standing {
  settings: Settings;
  /** Null until the game is over, and empty if nobody scored. */
  winners: number[] | null;
  ended_by: EndedBy | null;
}

/** All that one seat, or a spectator, may know. It is the only thing to send to a player. */
export interface View extends Tally {
  /** Null for a spectator. */
  seat: number | null;
  /** The number of actions accepted so far. */
  step: number;
  phase: Phase;
  /** Null in the phases "deal" and "over". */
  to_act: number | null;
  /** The viewer's moves: empty unless it is their turn. */
  legal: Move[];
  /** Null before the first deal. */
  duel: DuelView | null;
}

export type RefusalCode =
  | "game_over"
  | "wrong_phase"
  | "wrong_seat"
  | "bad_deal"
  | "bad_defender"
  | "duplicate_card"
  | "card_not_held"
  | "bad_settings"
  | "stale_move"
  | "malformed";
