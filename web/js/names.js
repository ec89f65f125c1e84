// What a dance is called, and finding one by any of its names.

/** @typedef {import("./data.js").Dance} Dance */
/** @typedef {"thai" | "pronounce" | "english"} NameField */

/** @type {NameField[]} */
const FIELDS = ["thai", "pronounce", "english"];

/** The kinds of name that this collection has; always at least one. @param {Dance[]} dances */
export function nameFields(dances) {
  const present = FIELDS.filter((field) => dances.some((dance) => dance[field]));
  return present.length ? present : FIELDS.slice(-1);
}

/**
 * How to head a dance: its number and its name, or else whichever of its name and its file's it has.
 * @param {Dance} dance
 * @param {NameField | "none"} [preferred]
 */
export function heading(dance, preferred) {
  const [name = "", ...others] = allNames(dance, preferred);
  return { number: name && !/^\d+$/.test(dance.id) ? "" : dance.shortId, name, others };
}

/**
 * Its names in the labels, the preferred kind first.
 * @param {Dance} dance
 * @param {NameField | "none"} [preferred]
 */
export function allNames(dance, preferred = "none") {
  const names = [preferred !== "none" && dance[preferred], ...FIELDS.map((field) => dance[field])];
  return /** @type {string[]} */ (
    [...new Set([...names, dance.metadata.name, dance.metadata.title, dance.metadata.label])].filter(Boolean)
  );
}

/** Without case, accents, tone marks, spaces or hyphens, and with Thai digits as Arabic ones. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - 0xe50))
    .replace(/[\u0300-\u036f\u0e47-\u0e4c]|[\s\p{P}]/gu, "");

/**
 * The dances that match every word, best first: by number, by the start of a name, anywhere in one, by metadata.
 * @param {Dance[]} dances
 * @param {string} query
 */
export function search(dances, query) {
  const [whole, terms] = [plain(query), query.split(/\s+/).map(plain)];
  if (!whole) return [];
  const ranks = dances.map((dance) => {
    const names = [dance.id, ...allNames(dance)].map(plain);
    const within = (/** @type {string[]} */ texts) => terms.every((term) => texts.some((text) => text.includes(term)));
    const words = Object.values(dance.metadata).filter((cell) => /\p{L}/u.test(cell));
    return [
      names[0] === whole.replace(/^0+(?=\d)/, ""),
      names.some((name) => name.startsWith(whole)),
      within(names),
      within([...names, ...words.map(plain)]),
    ].indexOf(true);
  });
  return [...dances.keys()].filter((index) => ranks[index] >= 0).sort((a, b) => ranks[a] - ranks[b]);
}
