// Small dancers, each over an element of its own, drawn on one canvas.
import { fit } from "./fit.js";
import { createRenderer, isSoftware } from "./renderer.js";
import { studio } from "./showcase.js";

const MARGIN = 0.4; // body sizes round the joints

/** @type {import("three").WebGLRenderer | undefined} Shared by every gallery, since browsers allow few contexts. */
let renderer;
/** Of the gallery that has the renderer now. */
let redraw = () => {};

export class Gallery {
  /**
   * @param {import("../data.js").Atlas["framing"]} framing
   * @param {HTMLElement} element which the canvas covers
   * @param {{dancer: import("./dancer.js").Dancer, place: HTMLElement}[]} tiles
   * @param {import("three").Vector3[]} points that every tile must hold, which gives them one scale
   * @param {() => void} onchange
   */
  constructor({ fieldOfView }, element, tiles, points, onchange) {
    // The buffer is kept, for a saved picture to copy.
    this.renderer = renderer ??= createRenderer({ antialias: true, alpha: true, preserveDrawingBuffer: true }, () =>
      redraw(),
    );
    redraw = onchange;
    this.studio = studio(fieldOfView);
    this.element = element;
    this.tiles = tiles;
    this.points = points;
    element.append(this.renderer.domElement);
    new ResizeObserver(onchange).observe(element);
  }

  /**
   * @param {boolean} mirrored each within its own tile
   * @param {boolean} isMoving if not, the frame is worth fine pixels on any machine
   */
  draw(mirrored, isMoving) {
    const [{ renderer, tiles }, { scene, floor, camera }] = [this, this.studio];
    const whole = this.element.getBoundingClientRect();
    const boxes = tiles.map(({ place }) => place.getBoundingClientRect());
    const [width, height] = [Math.round(whole.width), Math.round(whole.height)];
    if (!width || !height) return;
    const { style } = renderer.domElement;
    if (style.width !== `${width}px` || style.height !== `${height}px`) renderer.setSize(width, height);
    if (isSoftware() && renderer.getPixelRatio() !== (isMoving ? 1 : 2)) renderer.setPixelRatio(isMoving ? 1 : 2);
    floor.scale.x = mirrored ? -1 : 1;
    camera.aspect = boxes[0].width / boxes[0].height;
    camera.updateProjectionMatrix();
    const { target, distance } = fit(this.points, MARGIN, camera);
    camera.position.copy(target).setZ(target.z + distance);
    renderer.autoClear = false;
    renderer.clear();
    boxes.forEach((box, tile) => {
      floor.clear().add(tiles[tile].dancer.root);
      renderer.setViewport(box.left - whole.left, whole.bottom - box.bottom, box.width, box.height);
      renderer.render(scene, camera);
    });
  }
}
