// A game in an address's fragment, which a browser sends to no server:
// `#game.VERSION.BODY.CHECK`. Every version keeps this frame, and may change only the body.

const FRAME = /^#(game\.(\d+)\.([\w.-]*))\.([0-9a-f]{8})(?:~([0-9a-f]{8}))?/;

/** Why a link cannot be opened: "damaged", "newer" or "long". Its phrase is under `link`. */
export class BadLink extends Error {}

/** The 32-bit FNV-1a hash of ASCII text, in hexadecimal. Any one changed character changes it. */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Bytes as base64url, without padding. */
export function fromBytes(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function toBytes(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}

export const fromJson = (value) => fromBytes(new TextEncoder().encode(JSON.stringify(value)));
export const toJson = (text) => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(toBytes(text)));

/** Whether a fragment is meant as a game's link, be it whole or not. */
export const isLink = (fragment) => /^#game\b/.test(fragment);

/**
 * A game's fragment, or null if it would be too long to open.
 * `format` is `{ version, longest, write(game), read(body) }`, and `read` throws on a bad body.
 */
export function writeLink(format, game) {
  const framed = `game.${format.version}.${format.write(game)}`;
  const fragment = `#${framed}.${checksum(framed)}`;
  return fragment.length > format.longest ? null : fragment;
}

/**
 * Gives `{ game, over }`, or throws a `BadLink`. `over` is the checksum that a switch of language
 * adds after a tilde. Whatever else follows the check, such as a message's full stop, is ignored.
 */
export function readLink(format, fragment) {
  if (fragment.split("~", 1)[0].length > format.longest) throw new BadLink("long");
  const [, framed, version, body, check, over] = FRAME.exec(fragment) ?? [];
  if (!framed || checksum(framed) !== check) throw new BadLink("damaged");
  if (Number(version) !== format.version) throw new BadLink(Number(version) > format.version ? "newer" : "damaged");
  try {
    return { game: format.read(body), over };
  } catch (cause) {
    throw new BadLink("damaged", { cause });
  }
}
