// One or two dancers in a picture of their own, which the visitor can orbit.
import { DirectionalLight, Group, HemisphereLight, PerspectiveCamera, Scene, Spherical, Vector3 } from "three";
import { FITTED, turned, zoomed } from "../camera.js";
import { html } from "../dom.js";
import { listenForGestures } from "../gestures.js";
import { words } from "../language.js";
import { createRenderer } from "./renderer.js";

/**
 * @typedef {object} Shot one of the panes that share the picture's width
 * @property {import("./dancer.js").Dancer[]} dancers
 * @property {Vector3} [target]
 * @property {number} [closeness] how many times closer than the whole body needs
 */

const PANE_GAP = 6;

/** @type {import("three").WebGLRenderer | undefined} Shared by every card, since browsers allow few contexts. */
let renderer;

export class Showcase {
  mirrored = false;
  #orbit = FITTED;
  #scene = new Scene();
  #floor = new Group();

  /**
   * @param {import("../data.js").Atlas["framing"]} framing
   * @param {() => void} onchange
   */
  constructor({ fieldOfView, cameraDistance }, onchange) {
    this.renderer = renderer ??= createRenderer({ antialias: true, alpha: true });
    this.distance = cameraDistance;
    this.camera = new PerspectiveCamera(fieldOfView, 1, 0.05, 100);
    for (const [intensity, x, y, z] of [
      [2.2, -3, 4, 4],
      [1.4, 4, 1, -4],
    ]) {
      const light = new DirectionalLight("#ffffff", intensity);
      light.position.set(x, y, z);
      this.camera.add(light, light.target);
    }
    this.#scene.add(this.camera, this.#floor, new HemisphereLight("#ffffff", "#403848", 1.1));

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

  /** @param {Shot[]} shots of dancers who are already posed */
  draw(shots) {
    const { renderer, camera } = this;
    const { clientWidth: width, clientHeight: height } = this.element;
    const { domElement } = renderer;
    if (!width || !height) return;
    if (domElement.style.width !== `${width}px` || domElement.style.height !== `${height}px`)
      renderer.setSize(width, height);
    this.#floor.scale.x = this.mirrored ? -1 : 1;
    const paneWidth = (width + PANE_GAP) / shots.length - PANE_GAP;
    camera.aspect = paneWidth / height;
    camera.updateProjectionMatrix();
    renderer.autoClear = false;
    renderer.clear();

    (this.mirrored ? shots.toReversed() : shots).forEach(({ dancers, target = new Vector3(), closeness = 1 }, pane) => {
      const { yaw, pitch, zoom } = this.#orbit;
      const distance = this.distance / (closeness * zoom * Math.min(camera.aspect / 0.8, 1));
      target.multiply(this.#floor.scale);
      camera.position.setFromSpherical(new Spherical(distance, Math.PI / 2 - pitch, -yaw)).add(target);
      camera.lookAt(target);
      this.#floor.clear().add(...dancers.map(({ root }) => root));
      renderer.setViewport(pane * (paneWidth + PANE_GAP), 0, paneWidth, height);
      renderer.render(this.#scene, camera);
    });
  }
}
