// A classic script in old syntax, because it must run where the modules cannot, if only to say so.
{
  const fail = (/** @type {string} */ message) => {
    const status = /** @type {HTMLElement} */ (document.getElementById("status"));
    status.textContent = "";
    status.appendChild(document.createElement("p")).textContent = message;
    status.setAttribute("role", "alert");
    status.hidden = false;
  };
  // The newest things that the pages use. Each browser had all the rest by the time that it had these.
  const isRecent = "Segmenter" in Intl && "toSorted" in Array.prototype && "DecompressionStream" in window;
  if (!isRecent) {
    fail(
      "This browser is too old for the atlas, which needs Chrome or Edge 110, Firefox 125, Safari 16.4, or newer. " +
        "เบราว์เซอร์นี้เก่าเกินไป โปรดใช้รุ่นที่ใหม่กว่า",
    );
  } else if (location.protocol === "file:") {
    fail(
      "The atlas needs a web server. In the project's folder, run “python -m http.server -d web”, " +
        "then open http://localhost:8000.",
    );
  } else {
    import("./main.js").then(
      (main) => main.start().catch((error) => fail(error.message)),
      () => fail("The atlas could not be loaded. Please reload the page. โหลดไม่สำเร็จ โปรดโหลดหน้านี้ใหม่"),
    );
  }
}
