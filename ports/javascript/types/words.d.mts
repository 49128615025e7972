import { Voice } from "./src/voice.mjs";
import type { Action, Card, HouseRules, Mode, PartialSettings, Rank, RefusalData, Sentence, Tally, View } from "./src/types.mjs";
/**
 * One language, for one table. Every result is plain text: escape it where you put it in a page.
 * The wording may change in any release. It works through a `Proxy`, so a reactive store may hold it.
 */
export declare class Words extends Voice {
    /**
     * A short label for a button. That of a deal shows no card.
     * @param {Action} move
     */
    move(move: Action): string;
    /**
     * What the game waits for. It speaks to the viewer when the move is theirs.
     * @param {View} view
     */
    prompt(view: View): string;
    /**
     * What the action that led to this view did, with the reasons for a verdict and for points.
     * @param {View} view
     */
    narrate(view: View): string[];
    /**
     * The sentences of `narrate`, each with the id of the rule at work.
     * @param {View} view
     * @returns {Sentence[]}
     */
    explain(view: View): Sentence[];
    /**
     * Where the game stands for this viewer, with their hand and all that is on the table.
     * @param {View} view
     */
    position(view: View): string[];
    /**
     * Why something was refused, told to a player.
     * @param {RefusalData} error A `Refusal`, or its copy that came as JSON.
     */
    refusal(error: RefusalData): string;
    /**
     * Which of two combinations wins, and why.
     * @param {Mode} mode
     * @param {readonly (Card | Rank)[]} first
     * @param {readonly (Card | Rank)[]} second
     * @param {Partial<HouseRules>} [houseRules]
     */
    verdict(mode: Mode, first: readonly (Card | Rank)[], second: readonly (Card | Rank)[], houseRules?: Partial<HouseRules>): string;
    /**
     * Which cards count: "above 10".
     * @param {Mode} mode
     * @param {Partial<HouseRules>} [houseRules]
     */
    side(mode: Mode, houseRules?: Partial<HouseRules>): string;
    /**
     * Why a duel scored what it did.
     * @param {Tally} view What the duel left.
     * @param {number} base The duel's base.
     * @param {{ winner: number | null, points: number }} showdown
     */
    points(view: Tally, base: number, showdown: {
        winner: number | null;
        points: number;
    }): string;
    /**
     * Everyone's points, and the pot.
     * @param {Tally} view
     */
    score(view: Tally): string;
    /**
     * How the game ended and who won it; nothing while it goes on.
     * @param {Tally} view
     */
    ending(view: Tally): string[];
    /**
     * What the table agreed: the players and the ending, then each house rule.
     * @param {PartialSettings} settings
     */
    describe(settings: PartialSettings): string[];
}
