import type { Action, Card, DuelView, EndedBy, FourCards, Mode, Phase, Settings, View } from "./types.mjs";
export type Duel = Omit<DuelView, "hand"> & {
    hands: FourCards[];
    centre: Card;
};
export type LaidDuel = Duel & {
    mode: Mode;
    exposed: Card[];
    face_up: Card;
    face_down: [Card, Card];
};
export declare class Engine {
    #private;
    settings: Settings;
    base: number;
    streak: number;
    scores: number[];
    pot: number | null;
    step: number;
    /** @type {Phase} */
    phase: Phase;
    /** @type {number | null} */
    toAct: number | null;
    /** @type {EndedBy | null} */
    endedBy: EndedBy | null;
    /** @type {Duel | null} */
    duel: Duel | null;
    /**
     * setup.players
     * @param {Settings} settings
     */
    constructor(settings: Settings);
    /**
     * duel.order. Each step makes all of its checks first, so that a refusal changes nothing.
     * @param {Action} action
     */
    act(action: Action): void;
    /**
     * @param {number | null} seat
     * @returns {View}
     */
    view(seat: number | null): View;
}
