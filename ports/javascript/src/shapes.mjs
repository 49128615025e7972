// Readers that check a value's shape, and name the place of a fault.
//
// Each gives a copy, and looks at each property once: what was checked is what is played, whatever
// the caller does to the original.

import { Refusal } from "./refusal.mjs";

/**
 * @template T
 * @typedef {(data: unknown) => T} Reader
 */

/**
 * @param {string} detail
 * @param {string} [path]
 */
export const malformed = (detail, path = "$") => new Refusal("malformed", { path, detail });

/**
 * Someone's text, short and harmless enough for a message.
 * @param {string} text
 */
export const quote = (text) => JSON.stringify(text.slice(0, 40)) + (text.length > 40 ? "..." : "");

/** @param {string | number} key */
const segment = (key) => (typeof key === "number" ? `[${key}]` : /^\w{1,40}$/.test(key) ? `.${key}` : `[${quote(key)}]`);

/**
 * @param {string} what
 * @param {unknown} data
 */
export function expected(what, data) {
  let found = `a ${typeof data}`;
  if (typeof data === "string") found = quote(data);
  else if (data === null || ["undefined", "number", "boolean"].includes(typeof data)) found = String(data);
  else if (typeof data === "object") found = Array.isArray(data) ? "a list" : isPlain(data) ? "an object" : "an instance of a class";
  return malformed(`expected ${what}, not ${found}`);
}

/**
 * Reads the value found under a key or an index, which a refusal's path then names.
 * @template T
 * @param {string | number} key
 * @param {Reader<T>} reader
 * @param {unknown} data
 */
export function at(key, reader, data) {
  try {
    return reader(data);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.facts.path) throw error;
    throw new Refusal(error.code, { ...error.facts, path: `$${segment(key)}${error.facts.path.slice(1)}` });
  }
}

/** @type {Reader<number>} */
export function integer(data) {
  if (typeof data !== "number" || !Number.isInteger(data)) throw expected("an integer", data);
  return data + 0; // JSON may spell 0 as -0.
}

/** @type {Reader<string>} */
export function string(data) {
  if (typeof data !== "string") throw expected("a string", data);
  return data;
}

/**
 * @template {string} const Word
 * @param {readonly Word[]} words
 * @param {string} [what]
 * @returns {Reader<Word>}
 */
export function oneOf(words, what = words.map(quote).join(" or ")) {
  /** @type {Set<unknown>} */
  const known = new Set(words);
  return (data) => {
    if (!known.has(data)) throw expected(what, data);
    return /** @type {Word} */ (data);
  };
}

/**
 * @template T
 * @param {Reader<T>} reader
 * @returns {Reader<T | null>}
 */
export const nullable = (reader) => (data) => (data === null ? null : reader(data));

/**
 * @template T, Default
 * @param {Reader<T>} reader
 * @param {Default} fallback What a key that is left out stands for.
 * @returns {Reader<T | Default>}
 */
export const optional = (reader, fallback) => (data) => (data === undefined ? fallback : reader(data));

/**
 * @template T
 * @param {Reader<T>} reader
 * @param {number} [size]
 * @returns {Reader<T[]>}
 */
export function listOf(reader, size) {
  return (data) => {
    if (!Array.isArray(data)) throw expected("a list", data);
    const { length } = data;
    if (size !== undefined && length !== size) throw malformed(`expected ${size} items, not ${length}`);
    const items = [];
    for (let index = 0; index < length; index++) items.push(at(index, reader, data[index])); // `map` skips holes.
    return items;
  };
}

/**
 * A `Map`, a promise or an object that inherits its keys would pass for an empty object, and so
 * for the defaults. The prototype is not compared with ours, since each frame has its own.
 * @param {object} data
 */
function isPlain(data) {
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || (Object.getPrototypeOf(prototype) === null && Object.hasOwn(prototype, "isPrototypeOf"));
}

/** @type {Reader<Record<string, unknown>>} */
export function plainObject(data) {
  if (typeof data !== "object" || data === null || !isPlain(data)) throw expected("an object", data);
  return /** @type {Record<string, unknown>} */ (data);
}

/**
 * A reader of these keys of an object, which may have others.
 * @template T
 * @param {{ [Key in keyof T]: Reader<T[Key]> }} readers
 * @returns {Reader<T>}
 */
export function having(readers) {
  /** @type {[string, Reader<unknown>][]} */
  const fields = Object.entries(readers);
  return (data) => {
    const given = plainObject(data);
    /** @type {Record<string, unknown>} */
    const result = {};
    for (const [key, reader] of fields) result[key] = at(key, reader, Object.hasOwn(given, key) ? given[key] : undefined);
    return /** @type {T} */ (result);
  };
}

/**
 * A reader of an object that has no key but these.
 * @template T
 * @param {{ [Key in keyof T]: Reader<T[Key]> }} readers
 * @returns {Reader<T>}
 */
export function object(readers) {
  const read = having(readers);
  return (data) => {
    const unknown = Object.keys(plainObject(data)).find((key) => !Object.hasOwn(readers, key));
    if (unknown !== undefined) throw malformed(`unknown key: expected ${Object.keys(readers).join(", ")}`, `$${segment(unknown)}`);
    return read(data);
  };
}

/**
 * A reader of an object whose `type` says which other keys it has.
 * @template {{ type: string }} T
 * @param {{ [One in T as One["type"]]: { [Key in Exclude<keyof One, "type">]: Reader<One[Key]> } }} shapes
 * @returns {Reader<T>}
 */
export function tagged(shapes) {
  /** @type {[string, object][]} */
  const entries = Object.entries(shapes);
  const readers = Object.fromEntries(entries.map(([type, fields]) => [type, object({ type: () => type, ...fields })]));
  const tag = having({ type: oneOf(Object.keys(readers)) });
  return (data) => /** @type {T} */ (readers[tag(data).type](data));
}
