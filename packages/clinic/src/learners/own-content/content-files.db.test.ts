import { afterAll, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { openTestWorld } from "../../testing";
import { readContentFile, readContentFiles } from "./photos";

const world = await openTestWorld();
afterAll(world.close);

it("keeps a clinic's own files from another clinic's devices, singly or in bulk", async () => {
  const [{ clinician }, elsewhere] = [await world.addClinic(), await world.addClinic()];
  const [own, other] = [await world.enrol(clinician), await world.enrol(elsewhere.clinician)];
  const blob = { sha256: "a".repeat(64), bytes: Uint8Array.of(1, 2, 3) };
  await backendOf(clinician).db.release.create({
    data: {
      clinicId: clinician.clinicId,
      kind: "concept",
      key: "own",
      checksum: "b".repeat(64),
      isCurrent: false,
      createdAt: new Date(),
      files: { create: { path: "images/own.png", blob: { create: blob } } },
    },
  });

  expect(await readContentFiles(own.device, [blob.sha256])).toEqual([
    { sha256: blob.sha256, blob: { bytes: blob.bytes } },
  ]);
  expect(await readContentFiles(other.device, [blob.sha256])).toEqual([]);
  await expect(readContentFile(other.device, blob.sha256)).rejects.toThrow(/not found/i);
});
