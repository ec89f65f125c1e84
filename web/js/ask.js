// Questions to the worker that searches and aligns. Nothing of it is loaded until the first.
import { loadPack } from "./pack.js";

/** @typedef {import("./worker/worker.js").Answers} Answers */

/** @type {{worker: Worker, failure: Promise<never>} | undefined} */
let running;

/** @param {string[]} listings */
function start(listings) {
  const worker = new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
  const downloads = new MessageChannel();
  downloads.port1.onmessage = async ({ data: { name }, ports: [reply] }) => reply.postMessage(await loadPack(name));
  worker.postMessage({ listings }, [downloads.port2]);
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = () => {
      running = undefined; // the next question tries anew
      worker.terminate();
      reject(new Error("The worker did not start."));
    };
  });
  return { worker, failure };
}

/**
 * @template {keyof Answers} Kind
 * @param {import("./data.js").Atlas} atlas
 * @param {Kind} kind
 * @param {Parameters<Answers[Kind]>[1]} question
 * @param {{signal?: AbortSignal, onProgress?: (done: number) => void}} options a question that is withdrawn by its
 *   signal is never answered
 * @returns {Promise<Awaited<ReturnType<Answers[Kind]>>>}
 */
export function ask({ features }, kind, question, { signal, onProgress } = {}) {
  const { worker, failure } = (running ??= start(features));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ kind, question }, [port2]);
  return new Promise((resolve, reject) => {
    failure.catch(reject);
    signal?.addEventListener("abort", () => {
      port1.onmessage = null;
      port1.postMessage("withdrawn");
    });
    port1.onmessage = ({ data }) => {
      if ("done" in data) return onProgress?.(data.done);
      port1.close();
      return "error" in data ? reject(data.error) : resolve(data.answer);
    };
  });
}
