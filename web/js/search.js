// Finding a dance by its number, any of its names, its file, or anything in its labels.
import { inFull } from "./names.js";

/** Without case, accents, tone marks, spaces or hyphens, and with Thai digits as Arabic ones. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - 0xe50))
    .replace(/[\u0300-\u036f\u0e47-\u0e4c]|[\s\p{P}]/gu, "");

/**
 * @param {import("./data.js").Dance[]} dances
 * @returns {(query: string) => number[]} the dances that match every word, exact matches first
 */
export function searcher(dances) {
  const entries = dances.map(({ id, shortId, file, titles, metadata }) => {
    const titled = Object.values(titles).flatMap((title) => [title.name, inFull(title), ...title.others]);
    const [names, cells] = [[id, shortId, file, ...titled], Object.values(metadata)].map((texts) =>
      [...new Set(texts)].map(plain),
    );
    return { id: plain(id), names, cells, all: [...names, ...cells] };
  });
  return (query) => {
    const [whole, terms] = [plain(query), query.split(/[\s…]+/).map(plain)];
    if (!whole) return [];
    const within = (/** @type {string[]} */ texts) => terms.every((term) => texts.some((text) => text.includes(term)));
    const ranks = entries.map(({ id, names, cells, all }) =>
      [
        id === whole.replace(/^0+(?=\d)/, ""),
        names.includes(whole),
        /\p{L}|\d{4}/u.test(whole) && cells.includes(whole), // a short number is more likely the start of a dance's
        names.some((name) => name.startsWith(whole)),
        within(names),
        within(all),
      ].indexOf(true),
    );
    return [...dances.keys()].filter((index) => ranks[index] >= 0).sort((a, b) => ranks[a] - ranks[b]);
  };
}
