import { Refusal } from "./refusal.mjs";
export type Reader<T> = (data: unknown) => T;
/**
 * @template T
 * @typedef {(data: unknown) => T} Reader
 */
/**
 * @param {string} detail
 * @param {string} [path]
 */
export declare const malformed: (detail: string, path?: string) => Refusal;
/**
 * Someone's text, short and harmless enough for a message.
 * @param {string} text
 */
export declare const quote: (text: string) => string;
/**
 * @param {string} what
 * @param {unknown} data
 */
export declare function expected(what: string, data: unknown): Refusal;
/**
 * Reads the value found under a key or an index, which a refusal's path then names.
 * @template T
 * @param {string | number} key
 * @param {Reader<T>} reader
 * @param {unknown} data
 */
export declare function at<T>(key: string | number, reader: Reader<T>, data: unknown): T;
/** @type {Reader<number>} */
export declare function integer(data: unknown): number;
/** @type {Reader<string>} */
export declare function string(data: unknown): string;
/**
 * @template {string} const Word
 * @param {readonly Word[]} words
 * @param {string} [what]
 * @returns {Reader<Word>}
 */
export declare function oneOf<const Word extends string>(words: readonly Word[], what?: string): Reader<Word>;
/**
 * @template T
 * @param {Reader<T>} reader
 * @returns {Reader<T | null>}
 */
export declare const nullable: <T>(reader: Reader<T>) => Reader<T | null>;
/**
 * @template T, Default
 * @param {Reader<T>} reader
 * @param {Default} fallback What a key that is left out stands for.
 * @returns {Reader<T | Default>}
 */
export declare const optional: <T, Default>(reader: Reader<T>, fallback: Default) => Reader<T | Default>;
/**
 * @template T
 * @param {Reader<T>} reader
 * @param {number} [size]
 * @returns {Reader<T[]>}
 */
export declare function listOf<T>(reader: Reader<T>, size?: number): Reader<T[]>;
/** @type {Reader<Record<string, unknown>>} */
export declare function plainObject(data: unknown): Record<string, unknown>;
/**
 * A reader of these keys of an object, which may have others.
 * @template T
 * @param {{ [Key in keyof T]: Reader<T[Key]> }} readers
 * @returns {Reader<T>}
 */
export declare function having<T>(readers: { [Key in keyof T]: Reader<T[Key]>; }): Reader<T>;
/**
 * A reader of an object that has no key but these.
 * @template T
 * @param {{ [Key in keyof T]: Reader<T[Key]> }} readers
 * @returns {Reader<T>}
 */
export declare function object<T>(readers: { [Key in keyof T]: Reader<T[Key]>; }): Reader<T>;
/**
 * A reader of an object whose `type` says which other keys it has.
 * @template {{ type: string }} T
 * @param {{ [One in T as One["type"]]: { [Key in Exclude<keyof One, "type">]: Reader<One[Key]> } }} shapes
 * @returns {Reader<T>}
 */
export declare function tagged<T extends {
    type: string;
}>(shapes: { [One in T as One["type"]]: { [Key in Exclude<keyof One, "type">]: Reader<One[Key]>; }; }): Reader<T>;
