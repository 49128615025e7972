// The score pad's game, `{ names, settings, entries }`: how it is checked, and how a link holds it.

import { settingsFrom } from "poker10";
import { fromBytes, fromJson, toBytes, toJson } from "./link.mjs";
import { sheet } from "./sheet.mjs";

// An entry's two bits in a link. Zero only fills the last byte.
const CODES = [null, "win", "loss", "tie"];
const SHIFTS = [6, 4, 2, 0];

/** A game from outside the page. It throws unless the game can be scored. */
export function revive({ names, settings, entries }) {
  const game = { names, settings: settingsFrom(settings), entries };
  if (!Array.isArray(entries) || !names.every((name) => typeof name === "string")) throw new TypeError("not a game");
  if (names.length !== game.settings.players) throw new TypeError("not one name for each player");
  sheet(game.settings, entries);
  return game;
}

/** Whether `later` is `game` with more entries. */
export function leadsTo(game, later) {
  const table = ({ names, settings }) => JSON.stringify([names, settings]);
  return table(game) === table(later) && game.entries.every((entry, at) => entry === later.entries[at]);
}

/**
 * The body is `TABLE.DUELS`, both in base64url. The table is the JSON of `[names, first base, ending,
 * house rules that are not standard, whether the game was stopped]`. The duels go four to a byte.
 */
export const PAD_LINK = {
  version: 1,
  longest: 8000, // More than 20,000 duels.

  write({ names, settings, entries }) {
    const standard = settingsFrom().house_rules;
    const agreed = Object.entries(settings.house_rules).filter(([name, value]) => value !== standard[name]);
    const duels = entries.filter((entry) => entry !== "stop");
    const bytes = new Uint8Array(Math.ceil(duels.length / 4));
    duels.forEach((outcome, at) => (bytes[at >> 2] |= CODES.indexOf(outcome) << SHIFTS[at % 4]));
    const table = [names, settings.first_base, settings.ending, Object.fromEntries(agreed), entries.includes("stop")];
    return `${fromJson(table)}.${fromBytes(bytes)}`;
  },

  read(body) {
    const [table, duels] = body.split(".");
    const [names, first_base, ending, house_rules, stopped] = toJson(table);
    const entries = [...toBytes(duels)].flatMap((byte) => SHIFTS.map((shift) => CODES[(byte >> shift) & 3]));
    while (entries.at(-1) === null) entries.pop();
    if (stopped) entries.push("stop");
    return revive({ names, settings: { players: names.length, first_base, ending, house_rules }, entries });
  },
};
