import { lockSignIn, startEdit } from "@playpath/clinic";
import { openTestWorld, pictureOf } from "@playpath/clinic/testing";
import { DEVICE_HEADER } from "@playpath/game-core";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { afterAll, expect, test, vi } from "vitest";
import { cookieName, cookieSecret } from "../context";
import {
  receivePicture,
  receiveRecording,
  receiveSheet,
  serveDraftFile,
  serveSheet,
} from "./content";

const world = await openTestWorld();
afterAll(world.close);
vi.stubEnv("DATABASE_URL", world.databaseUrl);
vi.stubEnv("PLAYPATH_SECRET", world.secret);
globalThis.playpathService = world.service;

const asStaff = async ({ signInId: sub }) => ({
  cookie: `${cookieName("sign-in")}=${await encode({ token: { sub }, secret: cookieSecret() })}`,
});
const [here, elsewhere] = [await world.addClinic(), await world.addClinic()];
await lockSignIn(here.colleague);
const callers = {
  admin: await asStaff(here.admin),
  clinician: await asStaff(here.clinician),
  otherAdmin: await asStaff(elsewhere.admin),
  locked: await asStaff(here.colleague),
  device: { [DEVICE_HEADER]: (await world.enrol(here.clinician)).credential },
  stranger: {},
};
const { draftId } = await startEdit(here.admin, { kind: "locale", key: "es" });
const picture = await pictureOf("red");

function call(route, caller, { body, type = "application/octet-stream", sha256 } = {}) {
  const headers = { ...caller, "content-type": type };
  const init = { method: body ? "POST" : "GET", headers, body };
  const params = Promise.resolve({ draftId, sha256 });
  return route(new NextRequest("http://localhost/?shape=card", init), { params });
}

async function statusesOf(route, request?) {
  const statuses = {};
  for (const [name, caller] of Object.entries(callers)) {
    statuses[name] = (await call(route, caller, request)).status;
  }
  return statuses;
}

const OUTSIDERS = { otherAdmin: 404, locked: 401, device: 401, stranger: 401 };

test.each([
  ["a picture", receivePicture, picture, 25],
  ["a recording", receiveRecording, "RIFF....WAVEfmt ", 10],
  ["a spreadsheet", receiveSheet, "part,key,english,translation\n", 5],
])("only the clinic's admins send %s, within its limit", async (_, route, body, megabytes) => {
  expect(await statusesOf(route, { body })).toEqual({ admin: 200, clinician: 403, ...OUTSIDERS });
  expect((await call(route, callers.admin, { body, type: "text/plain" })).status).toBe(415);
  const tooLarge = await call(route, callers.admin, { body: new Uint8Array(megabytes * 1e6 + 1) });
  expect([tooLarge.status, await tooLarge.text()]).toEqual([
    413,
    expect.stringContaining(`${megabytes} MB`),
  ]);
});

test("only the clinic's staff see a draft's files, and never as script", async () => {
  const { file } = await (await call(receivePicture, callers.admin, { body: picture })).json();
  const sha256 = file.slice(0, 64);
  const staffOnly = { admin: 200, clinician: 200, ...OUTSIDERS };
  expect(await statusesOf(serveDraftFile, { sha256 })).toEqual(staffOnly);
  expect(await statusesOf(serveSheet)).toEqual(staffOnly);
  const { headers } = await call(serveDraftFile, callers.clinician, { sha256 });
  expect(headers.get("content-type")).toBe("image/webp");
  expect(headers.get("content-security-policy")).toContain("sandbox");
});
