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

/**
 * @param {WebGLContextAttributes} options
 * @param {() => void} redraw called when the browser gives back a context that it took away
 */
export function createRenderer(options, redraw) {
  // Left to itself, three.js asks for a canvas with alpha, which the browser must blend into the page.
  const canvas = document.createElement("canvas");
  const context = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", options));
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setPixelRatio(Math.min(devicePixelRatio, isSoftware() ? 1 : 2));
  if (options.alpha) renderer.setClearAlpha(0); // or a frame that is cleared before any is drawn would be black
  renderer.sortObjects = false;
  canvas.addEventListener("webglcontextrestored", redraw);
  return renderer;
}

/**
 * One frame as an image's address, with smooth edges.
 * @param {WebGLRenderer} renderer
 * @param {number} scale its pixels to one of the page's
 * @param {() => void} draw
 */
export function stillOf(renderer, scale, draw) {
  const [ratio, canvas] = [renderer.getPixelRatio(), renderer.domElement];
  const { clientWidth: width, clientHeight: height } = canvas;
  const copy = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
  renderer.setPixelRatio(Math.min(1.5 * scale, 4096 / Math.max(width, height)));
  draw();
  pen.imageSmoothingQuality = "high";
  pen.drawImage(canvas, 0, 0, copy.width, copy.height);
  renderer.setPixelRatio(ratio);
  draw();
  return copy.toDataURL();
}
