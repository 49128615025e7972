import type { Action, EndedBy, Move, PartialSettings, Phase, Settings, View } from "./types.mjs";
/** @import { Action, EndedBy, Move, PartialSettings, Phase, Settings, View } from "./types.mjs" */
/**
 * A game in progress. It holds every card, so it stays with the referee: players get views.
 * Whatever it refuses throws a `Refusal`, and changes nothing.
 */
export declare class Game {
    #private;
    /**
     * A new game, which waits for its first deal.
     * @param {PartialSettings} [settings] By default, three players to 10 points.
     * @param {readonly string[] | null} [names] One for each seat. They are only kept, and saved.
     */
    constructor(settings?: PartialSettings, names?: readonly string[] | null);
    /**
     * The game where a record left it, whichever implementation saved it.
     * @param {string} text At most 64 MiB.
     */
    static load(text: string): Game;
    /**
     * The game as the text of a record, which Python also reads. It holds every card: never send it
     * to a player. A record over 64 MiB, which no reader would take, is refused as `malformed`.
     */
    save(): string;
    /**
     * Deals the next duel, uniformly.
     * @param {() => number} [random] Like `Math.random`, for tests: whoever knows its seed knows the
     *   cards. By default they come from the global `crypto`, and without one the deal is refused.
     */
    deal(random?: () => number): void;
    /**
     * The players' door: plays what the player in this seat sent, which may be anything. A deal, a
     * stop or another seat's move is refused as `wrong_seat`.
     * @param {number} seat The seat that you know the sender to have.
     * @param {Move} move
     * @param {number} [step] That of the view which the move answers. A double click or a late
     *   message is then refused as `stale_move`.
     */
    play(seat: number, move: Move, step?: number): void;
    /**
     * The referee's door: any seat's move, a chosen deal, or `{ type: "stop" }`.
     * @param {Action} action
     */
    act(action: Action): void;
    /**
     * All that a seat may know now. It is a copy, safe to change.
     * @param {number | null} [seat] Null for a spectator.
     * @returns {View}
     */
    view(seat?: number | null): View;
    /**
     * What a player who last saw step `since` has missed: their view after each later action.
     * @param {number | null} seat Null for a spectator.
     * @param {number} [since]
     * @returns {View[]}
     */
    history(seat: number | null, since?: number): View[];
    /**
     * What the table agreed, with every default filled in.
     * @returns {Settings}
     */
    get settings(): Settings;
    /** The names by seat, or null if none were given. They are any text: escape them in a page. */
    get names(): string[] | null;
    /** The number of actions accepted so far. */
    get step(): number;
    /**
     * The type of the action that the game waits for, or `"over"`.
     * @returns {Phase}
     */
    get phase(): Phase;
    /** The seat whose move it is: null in the phases "deal" and "over". */
    get toAct(): number | null;
    /** The base of the duel under way, or else of the next one. */
    get base(): number;
    /** How many duels the base has won in a row. */
    get streak(): number;
    /** Each seat's points, or its coins in a game for a pot. */
    get scores(): number[];
    /** The coins left, or null unless the ending is a pot. */
    get pot(): number | null;
    /**
     * What ended the game, or null while it goes on.
     * @returns {EndedBy | null}
     */
    get endedBy(): EndedBy | null;
}
