// How a dancer on the stage is lit and projected: as if by a camera of its own, onto its spot.
import { Color, ShaderMaterial, Vector2, Vector3 } from "three";

// Lit at the vertices, which is all that a software GPU can afford. The dark rim softens jagged outlines.
const vertexShader = /* glsl */ `
  #include <skinning_pars_vertex>
  uniform vec2 stage;
  uniform vec3 spot;
  uniform vec2 depth;
  uniform float cameraDistance;
  uniform vec3 tint;
  uniform float light;
  varying vec3 shade;
  void main() {
    vec3 transformed = position;
    vec3 objectNormal = normal;
    #ifdef USE_SKINNING
      #include <skinbase_vertex>
      #include <skinnormal_vertex>
      #include <skinning_vertex>
    #endif
    transformed = (modelMatrix * vec4(transformed, 1.0)).xyz;
    objectNormal = mat3(modelMatrix) * objectNormal;
    vec3 n = normalize(objectNormal);
    float key = max(dot(n, vec3(-0.45, 0.6, 0.66)), 0.0);
    float fill = max(dot(n, vec3(0.8, -0.1, 0.6)), 0.0);
    shade = tint * (0.3 + 0.72 * key + 0.2 * fill) + 0.2 * pow(key, 14.0);
    shade = mix(vec3(0.03, 0.03, 0.045), shade, light * (0.72 + 0.28 * smoothstep(0.0, 0.5, n.z)));
    vec2 pixel = spot.xy + transformed.xy * vec2(1.0, -1.0) * spot.z / max(1.0 - transformed.z / cameraDistance, 0.2);
    gl_Position = vec4((2.0 * pixel / stage - 1.0) * vec2(1.0, -1.0), depth.x - depth.y * transformed.z / 4.0, 1.0);
  }`;
const fragmentShader = /* glsl */ `
  varying vec3 shade;
  void main() { gl_FragColor = vec4(shade, 1.0); }`;

/** @param {number} cameraDistance in body sizes */
export function stageMaterial(cameraDistance) {
  const uniforms = {
    stage: { value: new Vector2() }, // its size in pixels
    spot: { value: new Vector3() }, // x, y and pixels from head to hips
    depth: { value: new Vector2() }, // the middle and half the thickness of this dancer's slab of the depth buffer
    cameraDistance: { value: cameraDistance },
    tint: { value: new Color() },
    light: { value: 1 },
  };
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms });
}
