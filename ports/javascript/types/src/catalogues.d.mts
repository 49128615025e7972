/** @type {Record<string, import("./types.mjs").Catalogue>} */
export declare const CATALOGUES: Record<string, import("./types.mjs").Catalogue>;
