import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asHeavyStep, inArchiveTurn } from "@playpath/clinic";
import { openTestWorld } from "@playpath/clinic/testing";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { cookieName, cookieSecret } from "./context";
import { PLACES, receiveArchive, receiveUpload, SILENCE_MS, spool } from "./upload";

const world = await openTestWorld();
const folder = mkdtempSync(join(tmpdir(), "playpath-uploads-"));
afterAll(world.close);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.useRealTimers());
vi.stubEnv("DATABASE_URL", world.databaseUrl);
vi.stubEnv("PLAYPATH_SECRET", world.secret);
vi.stubEnv("PLAYPATH_SCRATCH_FOLDER", folder);
globalThis.playpathService = world.service;
const { clinician, colleague } = await world.addClinic();

const FILE = { what: "A file", maxBytes: 100 };
const lengthOf = async (_staff, { length }) => length;

async function send(receiver, body, receive = lengthOf, { signInId: sub } = clinician) {
  const cookie = `${cookieName("sign-in")}=${await encode({ token: { sub }, secret: cookieSecret() })}`;
  const headers = { cookie, "content-type": "application/octet-stream" };
  const request = new NextRequest("http://localhost", { method: "POST", headers, body });
  const response = await receiver(request, FILE, receive);
  return [response.status, await response.json()];
}

/** A body that has begun. `arrived` resolves once the server has taken that much and wants more. */
function unfinished() {
  const sender = {};
  sender.arrived = new Promise((resolve) => {
    const start = (controller) => {
      controller.enqueue(new Uint8Array(3));
      sender.controller = controller;
    };
    sender.body = new ReadableStream({ start, pull: resolve }, { highWaterMark: 0 });
  });
  return sender;
}

/** Takes the turn, until the function that it gives is called. */
const hold = (inTurn) => new Promise((held) => inTurn(() => new Promise((end) => held(end))));

it.each([
  ["files", receiveUpload],
  ["archives", receiveArchive],
])("reads %s one at a time, and goes on after one fails", async (_, receiver) => {
  let [now, most] = [0, 0];
  async function receive(_staff, file) {
    most = Math.max(most, ++now);
    await world.service.ping();
    now--;
    if (file.length === 2) throw new Error("A reader's own fault");
    return Buffer.from(await file.subarray()).toString();
  }
  const answers = await Promise.all(
    ["a", "bb", "c", "d"].map((one) => send(receiver, one, receive)),
  );
  expect(answers).toEqual([
    [200, "a"],
    [500, expect.anything()],
    [200, "c"],
    [200, "d"],
  ]);
  expect(most).toBe(1);
});

it("reads a small file while an archive has its turn", async () => {
  const end = await hold(inArchiveTurn);
  expect(await send(receiveUpload, "abc")).toEqual([200, 3]);
  end();
});

it("takes in the whole of a file that must wait, and gives it no name on disk", async () => {
  const end = await hold(asHeavyStep);
  const sender = unfinished();
  const answer = send(receiveUpload, sender.body);
  await sender.arrived;
  sender.controller.close();
  expect(readdirSync(folder)).toEqual([]);
  end();
  expect(await answer).toEqual([200, 3]);
});

it("lets a stalled sender fill only their own places, and frees them when they go", async () => {
  const stalled = Array.from({ length: PLACES.each }, unfinished);
  const answers = stalled.map(({ body }) => send(receiveArchive, body));
  await Promise.all(stalled.map(({ arrived }) => arrived));

  const full = { message: expect.stringContaining("10 files on their way") };
  expect(await send(receiveArchive, "abc")).toEqual([429, full]);
  expect(await send(receiveArchive, "abc", lengthOf, colleague)).toEqual([200, 3]);

  for (const { controller } of stalled) controller.error(new Error("Connection lost"));
  const stopped = { message: expect.stringContaining("stopped arriving") };
  expect(await Promise.all(answers)).toEqual(stalled.map(() => [400, stopped]));
  expect(await send(receiveArchive, "abc")).toEqual([200, 3]);
});

it("gives up on a sender who falls silent", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const spooled = spool({ body: new ReadableStream() }, { length: 0 }, 100);
  vi.advanceTimersByTime(SILENCE_MS);
  expect(await spooled).toBe("broken_off");
});
