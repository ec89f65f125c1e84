// Writing out the titles that src/motion_atlas/export/site/titles.py gives the dances.

const letters = new Intl.Segmenter();

/** @param {{number: string, name: string}} title */
export const inFull = ({ number, name }) => `${number} ${name}`.trim();

/**
 * The longest form of `text` that fits, or nothing. The middle goes, since the ending often tells names apart.
 * Cuts fall between words if they can, and else between whole letters, so that no Thai mark loses its consonant.
 * @param {string} text
 * @param {(text: string) => boolean} fits
 */
export function shortened(text, fits) {
  if (fits(text)) return text;
  const words = text.split(/(?<=[\s_-])/);
  const graphemes = [...letters.segment(text)].map(({ segment }) => segment);
  const byWords = longest(1, words.length - 1, (kept) => [words.slice(0, kept), words.slice(-1)], fits);
  const byLetters = longest(
    7,
    graphemes.length,
    (kept) => [graphemes.slice(0, kept >> 1), graphemes.slice((kept >> 1) - kept)],
    fits,
  );
  return byWords.length >= 0.6 * byLetters.length ? byWords : byLetters;
}

/** @type {(from: number, below: number, ends: (kept: number) => string[][], fits: (text: string) => boolean) => string} */
function longest(from, below, ends, fits) {
  let best = "";
  for (let kept = from; kept < below; kept++) {
    const [start, end] = ends(kept).map((parts) => parts.join("").trim());
    if (!fits(`${start}…${end}`)) break;
    best = `${start}…${end}`;
  }
  return best;
}

/** @type {(text: string, most: number) => string} */
export const withinLength = (text, most) => shortened(text, ({ length }) => length <= most);
