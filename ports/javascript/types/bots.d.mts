import type { Move, View } from "./src/types.mjs";
/**
 * The move of `regular`, with the player aid's rules of thumb that give it. `thumbs` names them,
 * for a page that explains a hint: it is the move's type, or `["bluff", "poor"]` when a poor hand
 * exposes its second-best card to look strong.
 * @param {View} view
 * @returns {{ move: Move, thumbs: (Move["type"] | "bluff" | "poor")[] }}
 */
export declare function advice(view: View): {
    move: Move;
    thumbs: (Move["type"] | "bluff" | "poor")[];
};
/**
 * The move of a sound player who follows the player aid. It refuses a view that has no move.
 * @param {View} view
 * @returns {Move}
 */
export declare function regular(view: View): Move;
