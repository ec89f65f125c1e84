// Copies the files that the pages use, unmodified, from the pinned npm packages into web/vendor/.
import { cpSync, rmSync } from "node:fs";

const FILES = {
  three: [
    "LICENSE",
    "build/three.core.min.js",
    "build/three.module.min.js",
    "examples/jsm/libs/draco/README.md",
    "examples/jsm/libs/draco/gltf/draco_decoder.wasm",
    "examples/jsm/libs/draco/gltf/draco_wasm_wrapper.js",
    "examples/jsm/libs/meshopt_decoder.module.js",
    "examples/jsm/loaders/DRACOLoader.js",
    "examples/jsm/loaders/GLTFLoader.js",
    "examples/jsm/utils/BufferGeometryUtils.js",
    "examples/jsm/utils/SkeletonUtils.js",
  ],
  "modern-screenshot": ["LICENSE", "dist/index.mjs"],
  "@fontsource-variable/noto-sans-thai": [
    "LICENSE",
    "files/noto-sans-thai-latin-wght-normal.woff2",
    "files/noto-sans-thai-thai-wght-normal.woff2",
  ],
};

rmSync("web/vendor", { recursive: true, force: true });
for (const [name, files] of Object.entries(FILES)) {
  for (const file of files) {
    // Not every host serves .mjs as JavaScript.
    cpSync(`node_modules/${name}/${file}`, `web/vendor/${name.split("/").at(-1)}/${file.replace(/\.mjs$/, ".js")}`);
  }
}
