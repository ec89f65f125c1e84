// A WebGL renderer whose quality suits the machine.
import { WebGLRenderer } from "three";
import { words } from "../language.js";

/** @type {boolean | undefined} */
let software;

/** Whether the processor is standing in for a graphics card. */
export function isSoftware() {
  if (software === undefined) {
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) throw new Error(words.noWebGL);
    const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    software = /swiftshader|llvmpipe|software|basic render/i.test(name);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return software;
}

/** @param {{antialias: boolean, alpha: boolean}} options */
export function createRenderer(options) {
  // Left to itself, three.js asks for a canvas with alpha, which the browser must blend into the page.
  const canvas = document.createElement("canvas");
  const context = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", options));
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setPixelRatio(Math.min(devicePixelRatio, isSoftware() ? 1 : 2));
  renderer.sortObjects = false;
  return renderer;
}
