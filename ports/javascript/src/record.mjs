// Saved games: the record format of formats.md, to and from text.

import { readAction, readSettings } from "./formats.mjs";
import { Refusal } from "./refusal.mjs";
import { having, integer, listOf, malformed, nullable, object, oneOf, optional, quote, string } from "./shapes.mjs";

/** @import { Action, Settings } from "./types.mjs" */

/** @typedef {{ settings: Settings, names: string[] | null, actions: Action[] }} GameRecord */

const FORMAT = "poker10-record";
const VERSION = 1;
const LONGEST = 64 * 2 ** 20;

const tooLong = () => malformed("a saved game is at most 64 MiB");

const HEADER = { format: oneOf([FORMAT]), version: integer };
const readBody = object({ ...HEADER, settings: readSettings, names: optional(nullable(listOf(string)), null), actions: listOf(readAction) });

/** @type {(text: string, index: number) => string} */
function place(text, index) {
  let [line, start] = [1, 0];
  for (let end; (end = text.indexOf("\n", start)) >= 0 && end < index; start = end + 1) line++;
  return `line ${line}, column ${index - start + 1}`;
}

/**
 * Refuses two things that `JSON.parse` lets by. It keeps the last of two equal keys, which the
 * format forbids. And it would spend gigabytes on a text like `[{},{},…]` before any was checked,
 * whereas a legal game has over 20 characters for each of its lists and objects.
 * @param {string} json
 */
function screen(json) {
  /** @type {Set<string>[]} */
  const open = [];
  let [start, end, nested] = [0, 0, 0];
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '"') {
      for (start = index++; index < json.length && json[index] !== '"'; index++) if (json[index] === "\\") index++;
      end = index + 1;
    } else if (char === ":") {
      const [key, keys] = [JSON.parse(json.slice(start, end)), open[open.length - 1]];
      if (keys.has(key)) throw malformed(`${place(json, start)}: the key ${quote(key)} appears twice`);
      keys.add(key);
      start = end; // A string is the key of one colon only.
    } else if (char === "}") {
      open.pop();
    } else if (char === "{" || char === "[") {
      if (++nested > 10_000 + index / 20) throw malformed(`${place(json, index)}: too many lists and objects for a saved game`);
      if (char === "{") open.push(new Set());
    }
  }
}

/**
 * Checks a record's shape. Whether its settings and actions are legal is for the game to say.
 * @param {unknown} text
 * @returns {GameRecord}
 */
export function readRecord(text) {
  const json = string(text).replace(/^\ufeff+/, "");
  if (json.length > LONGEST) throw tooLong();
  let data;
  try {
    screen(json);
    data = JSON.parse(json);
  } catch (error) {
    // The parser's own message quotes the text, and so its cards.
    throw error instanceof Refusal ? error : malformed("not valid JSON");
  }
  const { version } = having(HEADER)(data);
  if (version > VERSION) throw malformed(`version ${version} is newer than this release reads: upgrade poker10`, "$.version");
  if (version !== VERSION) throw malformed(`there is no version ${version}: expected ${VERSION}`, "$.version");
  return readBody(data);
}

/**
 * One action a line, as the reference writes it.
 * @param {GameRecord} record
 */
export function writeRecord({ settings, names, actions }) {
  const lines = [`{"format":"${FORMAT}","version":${VERSION}`, `"settings":${JSON.stringify(settings)}`];
  if (names !== null) lines.push(`"names":${JSON.stringify(names)}`);
  lines.push(`"actions":[${actions.map((action) => `\n${JSON.stringify(action)}`).join(",")}\n]}\n`);
  const text = lines.join(",\n");
  // A file's limit is in bytes of UTF-8, of which a character of the text takes at most three.
  if (3 * text.length > LONGEST && new Blob([text]).size > LONGEST) throw tooLong();
  return text;
}
