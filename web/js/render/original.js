// A dance's source file, played in full detail. Loaded on demand, since the loaders are large.
import { AnimationMixer, Group, LoadingManager, LoopOnce, Mesh } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACO_GLTF_CONFIG, DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { download } from "../downloads.js";

// A file may name textures elsewhere; only what it holds itself is loaded.
const selfContained = new LoadingManager().setURLModifier((url) => (/^(blob|data):/.test(url) ? url : "data:,"));
const loader = new GLTFLoader(selfContained)
  .setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(1))
  .setMeshoptDecoder(MeshoptDecoder);

/** @type {Map<string, Promise<import("three/addons/loaders/GLTFLoader.js").GLTF>>} */
const files = new Map();

/**
 * @param {string} name
 * @param {number} animation
 * @param {number} start where the clip starts on the file's clock
 */
export async function loadOriginal(name, animation, start) {
  const file =
    files.get(name) ?? download(name, (file) => file.arrayBuffer()).then((file) => loader.parseAsync(file, ""));
  files.set(name, file);
  const { scene, animations } = await file;
  // Pure metal only reflects, and there is nothing around the dancer for it to reflect.
  scene.traverse((part) => part instanceof Mesh && (part.material.metalness = Math.min(part.material.metalness, 0.4)));
  return new Original(clone(scene), animations[animation], start);
}

export class Original {
  /** @type {Mesh[]} */ meshes = [];
  root = new Group();

  /**
   * @param {import("three").Object3D} scene
   * @param {import("three").AnimationClip} clip
   * @param {number} start
   */
  constructor(scene, clip, start) {
    this.start = start;
    this.root.add(scene).matrixAutoUpdate = false;
    // The published file holds only the body and what hangs from its skeleton.
    scene.traverse((part) => {
      part.frustumCulled = false;
      if (part instanceof Mesh) this.meshes.push(part);
      else part.layers.disableAll();
    });
    this.mixer = new AnimationMixer(scene);
    this.action = this.mixer.clipAction(clip).setLoop(LoopOnce, 1).play();
  }

  /**
   * @param {number} time seconds from the clip's start
   * @param {import("three").Matrix4} placement
   */
  pose(time, placement) {
    this.action.time = this.start + time;
    this.mixer.update(0);
    this.root.matrix.copy(placement);
    this.root.matrixWorldNeedsUpdate = true;
  }
}
