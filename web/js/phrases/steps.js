// Moving through the sheet by keyboard.

/** @typedef {import("./sheet.js").Mark} Mark */

/**
 * The mark that a key leads to, if it is one that moves: sideways through all of them, and up or down among the clips.
 * @param {Mark[]} marks in reading order
 * @param {Mark} from
 * @param {string} key
 */
export function stepFrom(marks, from, key) {
  const place = marks.indexOf(from);
  const along = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: marks.length - 1 }[key];
  if (along !== undefined) return marks[along] ?? from;
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return undefined;
  const clips = marks.flatMap((mark, at) => (mark.link ? [] : { mark, at, box: mark.control.getBoundingClientRect() }));
  const { x, y } = (clips.findLast(({ at }) => at <= place) ?? clips[0]).box;
  const beyond = clips.filter(({ box }) => down * (box.y - y) > 1);
  beyond.sort((a, b) => down * (a.box.y - b.box.y) || Math.abs(a.box.x - x) - Math.abs(b.box.x - x));
  return beyond[0]?.mark ?? from;
}
