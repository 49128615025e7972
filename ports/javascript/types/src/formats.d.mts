import { integer } from "./shapes.mjs";
import type { Reader } from "./shapes.mjs";
import type { Action, DuelView, HouseRules, Move, Settings, Standing } from "./types.mjs";
/** @import { Reader } from "./shapes.mjs" */
/** @import { Action, Card, DuelView, Ending, FourCards, HouseRules, Move, Settings, Standing } from "./types.mjs" */
export declare const readCard: Reader<"2c" | "2d" | "2h" | "2s" | "3c" | "3d" | "3h" | "3s" | "4c" | "4d" | "4h" | "4s" | "5c" | "5d" | "5h" | "5s" | "6c" | "6d" | "6h" | "6s" | "7c" | "7d" | "7h" | "7s" | "8c" | "8d" | "8h" | "8s" | "9c" | "9d" | "9h" | "9s" | "Ac" | "Ad" | "Ah" | "As" | "Jc" | "Jd" | "Jh" | "Js" | "Kc" | "Kd" | "Kh" | "Ks" | "Qc" | "Qd" | "Qh" | "Qs" | "Tc" | "Td" | "Th" | "Ts">;
export declare const readFace: Reader<"2" | "2c" | "2d" | "2h" | "2s" | "3" | "3c" | "3d" | "3h" | "3s" | "4" | "4c" | "4d" | "4h" | "4s" | "5" | "5c" | "5d" | "5h" | "5s" | "6" | "6c" | "6d" | "6h" | "6s" | "7" | "7c" | "7d" | "7h" | "7s" | "8" | "8c" | "8d" | "8h" | "8s" | "9" | "9c" | "9d" | "9h" | "9s" | "A" | "Ac" | "Ad" | "Ah" | "As" | "J" | "Jc" | "Jd" | "Jh" | "Js" | "K" | "Kc" | "Kd" | "Kh" | "Ks" | "Q" | "Qc" | "Qd" | "Qh" | "Qs" | "T" | "Tc" | "Td" | "Th" | "Ts">;
export declare const readMode: Reader<"high" | "low">;
export declare const readPhase: Reader<"challenge" | "deal" | "declare" | "defend" | "expose" | "lay" | "over">;
/** @type {Reader<Move>} */
export declare const readMove: Reader<Move>;
/** @type {Reader<Action>} */
export declare const readAction: Reader<Action>;
/** @type {Reader<HouseRules>} */
export declare const readHouseRules: Reader<HouseRules>;
/** @type {Reader<Settings>} */
export declare const readSettings: Reader<Settings>;
export declare const STANDING: {
    base: typeof integer;
    streak: typeof integer;
    scores: Reader<number[]>;
    pot: Reader<number | null>;
};
/**
 * It takes whatever has these keys, for a view or a `Game` is also a standing.
 * @type {Reader<Standing>}
 */
export declare function readStanding(data: unknown): Standing;
/** @type {Reader<DuelView>} */
export declare const readDuel: Reader<DuelView>;
