/** @type {Record<string, import("./voice.mjs").Catalogue>} */
export declare const CATALOGUES: Record<string, import("./voice.mjs").Catalogue>;
