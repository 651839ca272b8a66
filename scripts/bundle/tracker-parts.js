import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { root } from "../checkout/root.js";

const { resolve } = createRequire(join(root, "apps/web/package.json"));

// The plain SIMD build of LiteRT, which is the one that Safari can run too.
const liteRt = (/** @type {string} */ name) =>
  join(dirname(resolve("@litertjs/core")), "../wasm", name);
const faceMesh = resolve("@mediapipe/face_mesh/face_mesh_solution_packed_assets.data");

/** @type {{ role: string, extension: string, from: string, range?: [number, number], sha256: string }[]} */
const PARTS = [
  {
    role: "loader",
    extension: "js",
    from: liteRt("litert_wasm_compat_internal.js"),
    sha256: "4d8f894b7883654fd6e8439730aa41e79ceaab7d19184fc4f1f0b0f1a2a2c8a5",
  },
  {
    role: "runtime",
    extension: "wasm",
    from: liteRt("litert_wasm_compat_internal.wasm"),
    sha256: "5255c8ad06eabdbd2522cdebf6b22fc10faf74625c23a49b9e072570cd1fa41c",
  },
  {
    role: "detector",
    extension: "tflite",
    from: resolve("@mediapipe/face_detection/face_detection_full_range.tflite"),
    sha256: "99bf9494d84f50acc6617d89873f71bf6635a841ea699c17cb3377f9507cfec3",
  },
  {
    role: "landmarks",
    extension: "tflite",
    from: faceMesh,
    range: [2495952, 3737848],
    sha256: "c603fa6149219a3e9487dc9abd7a0c24474c77263273d24868378cdf40aa26d1",
  },
  {
    role: "canonicalFace",
    extension: "binarypb",
    from: faceMesh,
    range: [3737848, 3757224],
    sha256: "bdbcda96dfcb7da883da124aaa2c55dee49770d934f0fcc71747f8c21bdc75b4",
  },
];

/** The head tracker's runtime and models, out of the packages that hold them. */
export function readTrackerParts() {
  return Promise.all(
    PARTS.map(async ({ role, extension, from, range = [], sha256 }) => {
      const bytes = (await readFile(from)).subarray(...range);
      const found = createHash("sha256").update(bytes).digest("hex");
      if (found !== sha256) {
        throw new Error(
          `The head tracker's ${role} in ${from} has SHA-256 ${found}, not ${sha256}. Run npm ci, or see docs/developers/head-tracking.md to upgrade it.`,
        );
      }
      return { role, extension, bytes };
    }),
  );
}
