// One or two dancers in a picture of their own, which the visitor can orbit.
import { DirectionalLight, Group, HemisphereLight, PerspectiveCamera, Scene, Spherical } from "three";
import { FITTED, turned, zoomed } from "../camera.js";
import { html } from "../dom.js";
import { listenForGestures } from "../gestures.js";
import { words } from "../language.js";
import { fit } from "./fit.js";
import { createRenderer, isSoftware } from "./renderer.js";

/**
 * @typedef {object} Shot one of the panes that share the picture's width
 * @property {import("./dancer.js").Dancer[]} dancers
 * @property {import("three").Vector3[]} points that must be in the picture
 * @property {number} margin round them, in body sizes
 */

const PANE_GAP = 6;

/** @type {import("three").WebGLRenderer | undefined} Shared by every card, since browsers allow few contexts. */
let renderer;
/** Of the showcase that has the renderer now. */
let redraw = () => {};

/** A camera with its lights, and a floor for dancers to stand on. @param {number} fieldOfView */
export function studio(fieldOfView) {
  const [camera, floor] = [new PerspectiveCamera(fieldOfView, 1, 0.05, 100), new Group()];
  for (const [intensity, x, y, z] of [
    [2.2, -3, 4, 4],
    [1.4, 4, 1, -4],
  ]) {
    const light = new DirectionalLight("#ffffff", intensity);
    light.position.set(x, y, z);
    camera.add(light, light.target);
  }
  return { camera, floor, scene: new Scene().add(camera, floor, new HemisphereLight("#ffffff", "#403848", 1.1)) };
}

export class Showcase {
  #orbit = FITTED;

  /**
   * @param {import("../data.js").Atlas["framing"]} framing
   * @param {() => void} onchange
   */
  constructor({ fieldOfView }, onchange) {
    this.renderer = renderer ??= createRenderer({ antialias: !isSoftware(), alpha: true }, () => redraw());
    redraw = onchange;
    this.studio = studio(fieldOfView);

    const attributes = { class: "viewer", tabindex: 0, role: "img", "aria-label": words.viewerHelp };
    this.element = html("div", attributes, this.renderer.domElement);
    const move = (/** @type {import("../camera.js").Camera} */ orbit) => {
      this.#orbit = orbit;
      onchange();
    };
    listenForGestures(this.element, {
      drag: (right, down) => move(turned(this.#orbit, right, down)),
      zoom: (factor) => move(zoomed(this.#orbit, factor)),
    });
    new ResizeObserver(onchange).observe(this.element);
  }

  /**
   * @param {Shot[]} shots of dancers who are already posed
   * @param {boolean} mirrored each within its own pane
   * @param {boolean} isMoving if not, the frame is worth smooth edges on any machine
   */
  draw(shots, mirrored, isMoving) {
    const [{ renderer }, { scene, floor, camera }] = [this, this.studio];
    const { clientWidth: width, clientHeight: height } = this.element;
    const { domElement } = renderer;
    if (!width || !height) return;
    if (domElement.style.width !== `${width}px` || domElement.style.height !== `${height}px`)
      renderer.setSize(width, height);
    if (isSoftware() && renderer.getPixelRatio() !== (isMoving ? 1 : 2)) renderer.setPixelRatio(isMoving ? 1 : 2);
    floor.scale.x = mirrored ? -1 : 1;
    const paneWidth = (width + PANE_GAP) / shots.length - PANE_GAP;
    camera.aspect = paneWidth / height;
    camera.updateProjectionMatrix();
    renderer.autoClear = false;
    renderer.clear();

    shots.forEach(({ dancers, points, margin }, pane) => {
      const { yaw, pitch, zoom } = this.#orbit;
      const { target, distance } = fit(points, margin, camera);
      target.multiply(floor.scale);
      camera.position.setFromSpherical(new Spherical(distance / zoom, Math.PI / 2 - pitch, -yaw)).add(target);
      camera.lookAt(target);
      floor.clear().add(...dancers.map(({ root }) => root));
      renderer.setViewport(pane * (paneWidth + PANE_GAP), 0, paneWidth, height);
      renderer.render(scene, camera);
    });
  }
}
