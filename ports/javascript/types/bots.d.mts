import type { Move, View } from "./src/types.mjs";
/**
 * The move of `regular`, and the names of the player aid's rules of thumb that give it.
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
