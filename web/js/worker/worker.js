// Answers the questions of ../ask.js, away from the page's thread. The page downloads for it, and so shows any trouble.
import { compareClips, compareSpans, nearestBy } from "./compare.js";
import { find } from "./find.js";
import { Shelf } from "./shelf.js";

const ANSWERS = { find, compareClips, compareSpans, nearestBy };
/** @typedef {typeof ANSWERS} Answers */

/**
 * Ask the page something on a channel of its own.
 * @param {MessagePort} port
 * @param {object} message
 * @returns {Promise<any>}
 */
function request(port, message) {
  const { port1, port2 } = new MessageChannel();
  port.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => (port1.close(), resolve(data))));
}

/** @type {Promise<Shelf>} */
const shelf = new Promise((resolve) => {
  const open = async (/** @type {MessageEvent} */ { data: { listings }, ports: [downloads] }) => {
    const load = (/** @type {string} */ name) => request(downloads, { name });
    resolve(Shelf.open(listings, load));
  };
  addEventListener("message", open, { once: true });
});

addEventListener("message", async ({ data: { kind, question }, ports: [port] }) => {
  if (!kind) return;
  let isWanted = true;
  port.onmessage = () => (isWanted = false);
  const report = async (/** @type {number} */ done) => {
    port.postMessage({ done });
    await new Promise((resume) => setTimeout(resume));
    if (!isWanted) throw new Error("withdrawn");
  };
  try {
    port.postMessage({ answer: await ANSWERS[/** @type {keyof Answers} */ (kind)](await shelf, question, report) });
  } catch (error) {
    port.postMessage({ error });
  }
});
