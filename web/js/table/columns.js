// What the table says of each dance, and in which order it lists them.
import { language, words } from "../language.js";
import { inFull } from "../names.js";
import { className, coloringName, reasonsFor, regionName } from "../wording.js";
import { cellOf, labelColumns } from "./disputes.js";
import { tableWords } from "./strings.js";

/**
 * @typedef {object} Column
 * @property {string} key in the address
 * @property {string} title
 * @property {(dance: number) => string | number} value empty where there is none
 * @property {(dance: number) => string | number} [rank] to sort by, if not the value
 * @property {number} [digits] shown after the point; only a column of numbers has it
 * @property {(dance: number) => number} [link] the dance that a cell opens
 * @property {string} [coloring] whose classes these are
 */

/**
 * @param {import("../data.js").Atlas} atlas
 * @param {Map<number, import("./disputes.js").Dispute>} [disputes]
 * @param {string} [disputed] their column, which comes first
 * @returns {Column[]}
 */
export function columnsOf(atlas, disputes, disputed) {
  const { dances, nodes, colorings } = atlas;
  const dispute = (/** @type {number} */ dance) => disputes?.get(dance) ?? { against: 0, voters: 1, instead: "" };
  const nearest = (/** @type {number} */ dance) => dances[dance].neighbors[0];
  const labels = labelColumns(atlas).map((column) => {
    const [key, value] = [`column:${column}`, (/** @type {number} */ dance) => cellOf(dances[dance].metadata, column)];
    const { numbers } = colorings[key];
    const rank = (/** @type {number} */ dance) => value(dance) && (numbers?.[dance] ?? 0);
    return { key, title: coloringName(key), value, coloring: key, ...(numbers && { rank }) };
  });
  const first = labels.filter(({ key }) => disputes && key === `column:${disputed}`);
  /** @type {(Column | false | undefined)[]} */
  const columns = [
    { key: "clip", title: tableWords.clip, value: (dance) => inFull(dances[dance].title), link: (dance) => dance },
    ...first,
    disputes && { key: "instead", title: tableWords.instead, value: (dance) => dispute(dance).instead },
    disputes && {
      key: "against",
      title: tableWords.against,
      value: (dance) => tableWords.outOf(dispute(dance).against, dispute(dance).voters),
      rank: (dance) => dispute(dance).against / dispute(dance).voters,
    },
    ...labels.filter((label) => !first.includes(label)),
    dances.length > 1 && {
      key: "nearest",
      title: words.nearest,
      value: (dance) => (nearest(dance) ? inFull(dances[nearest(dance)[0]].title) : ""),
      link: (dance) => nearest(dance)[0],
    },
    dances.length > 1 && {
      key: "distance",
      title: words.scale,
      value: (dance) => nearest(dance)?.[1] ?? "",
      digits: 2,
    },
    {
      key: "clade",
      title: words.clade,
      coloring: "clade",
      value: (dance) => colorings.clade.classes[colorings.clade.classOf[dance]] ?? "",
    },
    { key: "duration", title: words.colorings.duration, value: (dance) => dances[dance].duration, digits: 1 },
    {
      key: "audit",
      title: tableWords.audit,
      value: (dance) => auditOf(atlas, dances[dance]),
      rank: (dance) => [!dances[dance].verified, Boolean(dances[dance].guest), true].indexOf(true),
    },
    { key: "speed", title: tableWords.speed, value: (dance) => dances[dance].speed, digits: 2 },
    { key: "balance", title: words.symmetry, value: (dance) => dances[dance].symmetry, digits: 2 },
    {
      key: "region",
      title: words.colorings.region,
      coloring: "region",
      value: (dance) => {
        const [{ energy }, index] = [nodes[dance], colorings.region.classOf[dance]];
        return className(atlas, "region", index < 0 ? energy.indexOf(Math.max(...energy)) : index);
      },
    },
    ...atlas.regions.map((region, place) => ({
      key: region,
      title: tableWords.energyIn(regionName(region)),
      value: (/** @type {number} */ dance) => nodes[dance].energy[place],
      digits: 0,
    })),
    dances.some(otherNames) && {
      key: "names",
      title: tableWords.otherNames,
      value: (dance) => otherNames(dances[dance]),
    },
    { key: "file", title: words.file, value: (dance) => dances[dance].file },
  ];
  return columns.flatMap((column) => column || []);
}

/** Those that have no column of their own. @param {import("../data.js").Dance} dance */
const otherNames = ({ title, metadata }) =>
  title.others.filter((name) => !Object.values(metadata).includes(name)).join(" · ");

/** @type {(atlas: import("../data.js").Atlas, dance: import("../data.js").Dance) => string} */
function auditOf(atlas, dance) {
  if (dance.guest) return dance.guest.onCommonBody ? tableWords.otherRig : words.guest;
  return dance.verified ? tableWords.verified : `${words.unverified}: ${reasonsFor(atlas, dance)}`;
}

/**
 * The dances in the order of a column. Those with nothing there come last either way, and ties keep their order.
 * @param {number[]} dances
 * @param {Column} column
 * @param {boolean} descending
 */
export function sortedBy(dances, { value, rank = value }, descending) {
  const keys = dances.map(rank);
  const { compare } = new Intl.Collator(language, { numeric: true });
  // Collating is slow, so each distinct value is placed once.
  const distinct = [...new Set(keys)].filter((key) => key !== "");
  distinct.sort((a, b) => (typeof a === "string" || typeof b === "string" ? compare(`${a}`, `${b}`) : a - b));
  const places = new Map(distinct.map((key, place) => [key, descending ? -place : place]));
  const order = keys.map((key) => places.get(key) ?? distinct.length);
  return [...dances.keys()].sort((a, b) => order[a] - order[b]).map((at) => dances[at]);
}
