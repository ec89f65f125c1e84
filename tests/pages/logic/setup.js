// The little of a browser that the pure modules read as they load. Every letter is six pixels wide.
Object.defineProperty(globalThis, "navigator", { value: { language: "en" } });
globalThis.location = { search: "" };
globalThis.OffscreenCanvas = class {
  getContext = () => ({ measureText: ({ length }) => ({ width: 6 * length }) });
};
