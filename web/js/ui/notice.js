// A strip that says when downloads are failing, or the atlas has been rebuilt. The page works on beneath it.
import { html } from "../dom.js";
import { checkForRebuild, downloads, retryNow } from "../downloads.js";
import { words } from "../language.js";

export function notice() {
  const element = html("div", { class: "row trouble", role: "alert", hidden: "" });
  let shown = "";
  downloads.addEventListener("change", () => {
    const { late, rebuilt } = downloads;
    const message = rebuilt ? words.rebuilt : late ? words.late : "";
    if (message === shown) return;
    shown = message;
    const onclick = rebuilt ? () => location.reload() : retryNow;
    element.hidden = !message;
    element.replaceChildren(
      html("span", {}, message),
      html("button", { onclick }, rebuilt ? words.reload : words.retry),
    );
  });
  addEventListener("online", retryNow);
  addEventListener("focus", checkForRebuild);
  return element;
}
