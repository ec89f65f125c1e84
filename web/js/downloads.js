// Fetches from web/data/. A download never fails: it is tried until it arrives, or the atlas proves to be rebuilt.

const ENTRY = "atlas.json";
const [FIRST_WAIT, LONGEST_WAIT] = [1000, 15_000]; // milliseconds

/** @typedef {{index: string, guests?: string}} Entry the files that describe the collection, and any guests */

/** @type {Entry | undefined} the one that this page was opened with */
let opened;

/** Sends "change" when either of its fields does. */
export const downloads = Object.assign(new EventTarget(), {
  /** How many have failed, and are being tried again. */
  late: 0,
  /** Whether the site now holds another atlas than this page does. */
  rebuilt: false,
});

/** @param {{late?: number, rebuilt?: boolean}} changes */
const report = (changes) => Object.assign(downloads, changes).dispatchEvent(new Event("change"));

/** Cut short every wait for another try. */
export const retryNow = () => downloads.dispatchEvent(new Event("retry"));

/** @param {string} name */
async function fetchOnce(name) {
  // Every other file is named by its content, and can stay cached.
  const response = await fetch(`data/${name}`, { cache: name === ENTRY ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Look whether the site has been rebuilt since this page was opened. */
export async function checkForRebuild() {
  const entry = await fetchOnce(ENTRY)
    .then((response) => response.json())
    .catch(() => null);
  if (opened && entry && (entry.index !== opened.index || entry.guests !== opened.guests)) report({ rebuilt: true });
}

/**
 * @template Content
 * @param {string} name
 * @param {(response: Response) => Promise<Content>} read a body that breaks off is a failed download too
 * @returns {Promise<Content>}
 */
export async function download(name, read) {
  const attempt = () =>
    fetchOnce(name)
      .then(read)
      .catch(() => undefined);
  let content = await attempt();
  if (content !== undefined) return content;
  await checkForRebuild();
  report({ late: downloads.late + 1 });
  for (let wait = FIRST_WAIT; content === undefined; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    await new Promise((resume) => {
      if (!downloads.rebuilt) setTimeout(resume, wait);
      downloads.addEventListener("retry", resume, { once: true });
    });
    content = await attempt();
    if (content === undefined) await checkForRebuild();
  }
  report({ late: downloads.late - 1 });
  return content;
}

/** @returns {Promise<Entry>} */
export async function loadEntry() {
  return (opened = await download(ENTRY, (response) => response.json()));
}
