// Prints the worker's answers to the questions on standard input. Its arguments are a folder and the listings in it.
import { readFileSync } from "node:fs";
import { loadPack } from "../../web/js/pack.js";
import * as compare from "../../web/js/worker/compare.js";
import { find } from "../../web/js/worker/find.js";
import { Shelf } from "../../web/js/worker/shelf.js";

const [folder, ...listings] = process.argv.slice(2);
globalThis.fetch = async (path) => new Response(readFileSync(`${folder}/${path}`));

const shelf = await Shelf.open(listings, loadPack);
const answers = [];
for (const [kind, question] of JSON.parse(readFileSync(0, "utf8"))) {
  answers.push(await { find, ...compare }[kind](shelf, question, async () => {}));
}
console.log(JSON.stringify(answers));
