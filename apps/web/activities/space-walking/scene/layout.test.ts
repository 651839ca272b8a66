import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { AT_REST } from "@/kits/movement/input/follow";
import { ASTRONAUT_HEIGHT, CAMERA, FRAME, footing, project, TILES, tileDesign } from "./layout";

const half = Math.max(...tileDesign("centre", "lit", false).slab.outline.map(([x]) => x));

describe("the stage's layout", () => {
  it.each(TILES)("draws the $tile tile flat where the 3D camera sees it", ({ x, z }) => {
    const camera = new PerspectiveCamera(CAMERA.fov, FRAME.width / FRAME.height);
    camera.position.set(...CAMERA.position);
    camera.rotation.set(...CAMERA.rotation);
    camera.updateMatrixWorld();
    const seen = new Vector3(x, -0.3, z).project(camera);
    expect(project(x, -0.3, z).x).toBeCloseTo(((1 + seen.x) * FRAME.width) / 2);
    expect(project(x, -0.3, z).y).toBeCloseTo(((1 - seen.y) * FRAME.height) / 2);
  });

  it("keeps the astronaut's helmet off the face of the forward tile", () => {
    const feet = project(0, 0, footing(AT_REST).z);
    const forward = Math.min(...TILES.map(({ z }) => z));
    expect(feet.y - feet.scale * ASTRONAUT_HEIGHT).toBeGreaterThan(project(0, 0, forward + half).y);
  });
});
