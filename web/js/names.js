// What a dance is called.

/** @typedef {import("./data.js").Dance} Dance */

/** Its number, or the name of its file. @param {Dance} dance */
export const shortName = ({ id }) => (/^\d$/.test(id) ? `0${id}` : id);

/** Its name in the labels, if it has one. @param {Dance} dance */
export const givenName = ({ thai, english, pronounce, metadata }) =>
  thai || english || pronounce || metadata.name || metadata.title || "";
