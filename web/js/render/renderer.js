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

/** @param {{antialias: boolean}} options */
export function createRenderer({ antialias }) {
  const renderer = new WebGLRenderer({ antialias, alpha: true });
  renderer.setPixelRatio(Math.min(devicePixelRatio, isSoftware() ? 1 : 2));
  renderer.sortObjects = false;
  return renderer;
}
