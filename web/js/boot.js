// A classic script, because a page opened from file:// cannot load modules even to say so.
{
  const fail = (/** @type {string} */ message) => {
    const status = /** @type {HTMLElement} */ (document.getElementById("status"));
    status.replaceChildren(Object.assign(document.createElement("p"), { textContent: message }));
    status.setAttribute("role", "alert");
    status.hidden = false;
  };
  if (location.protocol === "file:") {
    fail(
      "The atlas needs a web server. In the project's folder, run “python -m http.server -d web”, " +
        "then open http://localhost:8000.",
    );
  } else {
    import("./main.js").then(({ start }) => start(fail)).catch((error) => fail(error.message));
  }
}
