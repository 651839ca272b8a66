import { expect, test } from "vitest";
import { admitLearner } from "@/learner/storage/learners";
import { purgeErased } from "./purge";
import { programOf, testDevice } from "./test-device";

test("an erased learner leaves the device with their unsent play and files, and nobody else does", async () => {
  const { store, db, api, server, play } = await testDevice();
  await admitLearner(store, api, { token: "bo" });
  for (const learnerId of ["ash", "bo"]) {
    await play(2, { learnerId, id: `${learnerId}'s play` });
    const releases = [{ files: { shared: "milk", own: `${learnerId}'s photo` } }];
    const board = { files: { key: `${learnerId}'s button` } };
    await db.put("programs", { program: programOf(learnerId, { releases, board }) });
    for (const file of ["milk", `${learnerId}'s photo`, `${learnerId}'s button`]) {
      await db.put("files", new Uint8Array(1), file);
    }
  }

  server.erased = ["ash"];
  await purgeErased(store, api);
  expect(await db.getAllKeys("learners")).toEqual(["bo"]);
  expect(await db.getAllKeys("programs")).toEqual(["bo"]);
  expect(await db.getAllKeys("sittings")).toEqual(["bo's play"]);
  expect(await db.getAllKeys("outbox")).toEqual([0, 1, 2].map((seq) => ["bo's play", seq]));
  expect(await db.getAllKeys("files")).toEqual(["bo's button", "bo's photo", "milk"]);
});
