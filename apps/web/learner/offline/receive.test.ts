import { releaseChecksum, sha256Hex } from "@playpath/game-core";
import { expect, test, vi } from "vitest";
import { downloader, fileReader } from "@/learner/content/files";
import { programOf, testDevice } from "@/learner/test-device";
import { receiveProgram } from "./readiness";

/** A program of 100 files that no other test's device has seen. */
async function delivery(name, assignments = []) {
  const { store, db, api, server } = await testDevice();
  const contents = Array.from({ length: 100 }, (_, n) => new TextEncoder().encode(`${name} ${n}`));
  const served = new Map(contents.map((bytes) => [sha256Hex(bytes), bytes]));
  const files = Object.fromEntries([...served.keys()].map((sha256, n) => [`${n}.svg`, sha256]));
  const releases = [{ kind: "concept", key: name, files, checksum: releaseChecksum(files) }];
  const program = programOf("ash", { releases, assignments, fingerprint: name });
  const fetchFiles = vi.fn(async () => {
    // Answers once the device has looked for every file in its own store.
    await db.count("files");
    return served;
  });
  const read = fileReader(store, downloader(fetchFiles));
  const received = vi.spyOn(api, "received");
  const receive = () => receiveProgram(api, "credential", program, read);
  return { db, server, served, last: files["99.svg"], fetchFiles, received, receive };
}

test("content comes in a few requests, and the clinic is told once", async () => {
  const { db, fetchFiles, received, receive } = await delivery("whole");
  expect([await receive(), await receive()]).toEqual([true, true]);
  expect(await db.count("files")).toBe(100);
  expect(fetchFiles.mock.calls.map(([batch]) => batch.length)).toEqual([1, 40, 40, 19]);
  expect(received.mock.calls).toEqual([["credential", "whole"]]);
});

test.each(["missing", "damaged"])("the clinic is not told while a file is %s", async (fault) => {
  const { served, last, received, receive } = await delivery(fault);
  if (fault === "missing") served.delete(last);
  else served.set(last, new Uint8Array(1));
  expect(await receive()).toBe(false);
  expect(received).not.toHaveBeenCalled();
});

test("the clinic is told of a program with a game whose content it has withdrawn", async () => {
  const { received, receive } = await delivery("withdrawn", [{ manifest: null }]);
  expect(await receive()).toBe(false);
  expect(received).toHaveBeenCalledOnce();
});

test("word that did not reach the clinic is sent again", async () => {
  const { server, received, receive } = await delivery("unheard");
  server.failure = "unreachable";
  expect(await receive()).toBe(true);
  server.failure = null;
  await receive();
  await receive();
  expect(received).toHaveBeenCalledTimes(2);
});
