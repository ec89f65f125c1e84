// All the dancers, drawn into one canvas.
import { Camera, Scene } from "three";
import { loadPack } from "../pack.js";
import { avatarLevels } from "./body.js";
import { Dancer } from "./dancer.js";
import { Motion } from "./motion.js";
import { createRenderer, isSoftware } from "./renderer.js";

const TRIANGLES = { software: 50_000, hardware: 400_000 }; // for all moving dancers together
const REACH = 2.5; // body sizes from the centre, beyond which no limb goes

/**
 * @param {import("../data.js").Atlas} atlas
 * @param {(share: number) => void} onProgress
 */
export function loadDancers({ dances, framing }, onProgress) {
  const names = new Set(dances.map((dance) => dance.avatar));
  const avatars = Object.fromEntries([...names].map((name) => [name, loadPack(name).then(avatarLevels)]));
  let loaded = 0;
  return Promise.all(
    dances.map(async (dance) => {
      const [pack, levels] = await Promise.all([loadPack(dance.motion), avatars[dance.avatar]]);
      onProgress(++loaded / dances.length);
      return new Dancer(dance, new Motion(pack), levels, framing.cameraDistance);
    }),
  );
}

export class Crowd {
  /** @type {Dancer[]} */ dancers = [];
  /** @type {{dancer: Dancer, size: number}[]} */ #shown = [];
  #scene = new Scene();
  #camera = new Camera();
  #size = { width: 0, height: 0 };

  constructor() {
    this.renderer = createRenderer({ antialias: !isSoftware() });
  }

  /**
   * @param {(import("./dancer.js").Spot & {index: number})[]} spots from back to front
   * @param {{width: number, height: number}} size
   */
  arrange(spots, { width, height }) {
    if (width !== this.#size.width || height !== this.#size.height) this.renderer.setSize(width, height, false);
    this.#size = { width, height };
    const visible = spots.filter(({ x, y, size }) => Math.min(x, y, width - x, height - y) > -REACH * size);
    this.#scene.clear();
    this.#shown = visible.map((spot, layer) => {
      const dancer = this.dancers[spot.index];
      dancer.place(spot, (layer + 0.5) / visible.length, 1 / visible.length, this.#size);
      this.#scene.add(dancer.mesh);
      return { dancer, size: spot.size };
    });
  }

  /**
   * @param {number} elapsed seconds of playback
   * @param {boolean} still whether this frame will stay, and so is worth every triangle
   */
  draw(elapsed, still) {
    const budget = still ? Infinity : isSoftware() ? TRIANGLES.software : TRIANGLES.hardware;
    const area = this.#shown.reduce((sum, { size }) => sum + size * size, 0);
    const perPixel = Math.min(budget / area, isSoftware() && !still ? 2 : 8);
    for (const { dancer, size } of this.#shown) dancer.pose(dancer.timeAt(elapsed), perPixel * size * size);
    this.renderer.render(this.#scene, this.#camera);
  }
}
