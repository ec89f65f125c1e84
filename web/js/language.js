// The interface's language: from the address, or else the browser's.
import { english } from "./strings/english.js";
import { thai } from "./strings/thai.js";

const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;

export const language = asked.startsWith("th") ? "th" : "en";
export const words = language === "th" ? thai : english;
