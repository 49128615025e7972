import type { Action, Settings } from "./types.mjs";
export type GameRecord = {
    settings: Settings;
    names: string[] | null;
    actions: Action[];
};
/**
 * Checks a record's shape. Whether its settings and actions are legal is for the game to say.
 * @param {unknown} text
 * @returns {GameRecord}
 */
export declare function readRecord(text: unknown): GameRecord;
/**
 * One action a line, as the reference writes it.
 * @param {GameRecord} record
 */
export declare function writeRecord({ settings, names, actions }: GameRecord): string;
