import { lockSignIn, revokeLink, signIn, writePresence } from "@playpath/clinic";
import { clubResult, LEARNER, openTestWorld, PASSWORD } from "@playpath/clinic/testing";
import { DEVICE_HEADER, PLAYER_HEADER } from "@playpath/game-core";
import { damagedJson, fuzz } from "@playpath/game-core/fuzzing";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { serveContentFile, serveContentFiles } from "@/features/content/serve-file";
import { receivePack, receivePackPreview, servePack } from "@/features/packs/routes";
import { serveGamesList } from "@/features/reviews/serve-games-list";
import { receiveImport, receivePreview } from "@/features/roster/receive-roster";
import { ADMINS, CASELOAD } from "./access-walk/callers";
import { NO_NEWS } from "./access-walk/cases/club";
import { handleApi } from "./handle-api";
import { appRouter } from "./router";
import { cookieName, cookieSecret } from "./sign-in-cookie";

const world = await openTestWorld();
afterAll(world.close);
vi.stubEnv("DATABASE_URL", world.databaseUrl);
vi.stubEnv("PLAYPATH_SECRET", world.secret);
globalThis.playpathService = world.service;

const procedures = appRouter._def.procedures;

function request(path, headers, input) {
  const url = `http://localhost/api/trpc/${path}`;
  const body = JSON.stringify(input);
  if (procedures[path]._def.type === "query") {
    return new NextRequest(body ? `${url}?input=${encodeURIComponent(body)}` : url, { headers });
  }
  const json = { "content-type": "application/json", ...headers };
  return new NextRequest(url, { method: "POST", headers: json, body });
}

async function call(path, headers, input) {
  const response = await handleApi(request(path, headers, input));
  return { status: response.status, text: await response.text() };
}

const asStaff = async ({ signInId: sub }) => ({
  cookie: `${cookieName("sign-in")}=${await encode({ token: { sub }, secret: cookieSecret() })}`,
});
const asDevice = ({ credential }) => ({ [DEVICE_HEADER]: credential });
const asPlayer = ({ credential }) => ({ [PLAYER_HEADER]: credential });

const [here, elsewhere] = [await world.addClinic(), await world.addClinic()];
const signInAgain = () => signIn(world.visitor, { email: here.email, password: PASSWORD });

/** A learner of the owner's, who has played and is playing, and everyone who might ask about them. */
async function scene() {
  const owner = await signInAgain();
  const learner = await world.enrol(owner, { trials: 1 });
  const [neighbour, revoked] = [await world.enrol(owner), await world.enrol(owner)];
  await revokeLink(owner, revoked.learnerId);
  const locked = await signInAgain();
  await lockSignIn(locked);
  const played = await learner.playAndUpload();
  world.clock.now = Date.parse(played.playSession.startedAt) + 1;
  const playing = [{ deviceId: learner.device.id, assignmentId: learner.assignmentId }];
  await writePresence(world.service.operator, { playing, left: [] });

  const { learnerId, assignmentId } = learner;
  return {
    ids: { learnerId, assignmentId, playSessionId: played.playSession.id },
    world,
    here,
    elsewhere,
    owner,
    learner,
    played,
    callers: {
      owner: await asStaff(owner),
      colleague: await asStaff(here.colleague),
      admin: await asStaff(here.admin),
      otherClinic: await asStaff(elsewhere.clinician),
      locked: await asStaff(locked),
      ownDevice: asDevice(learner),
      otherDevice: asDevice(neighbour),
      revokedDevice: asDevice(revoked),
      player: asPlayer(await world.addPlayer()),
      forged: {
        cookie: `${cookieName("sign-in")}=forged`,
        [DEVICE_HEADER]: "forged",
        [PLAYER_HEADER]: "forged",
      },
      stranger: {},
    },
  };
}

/** Every procedure needs a case: who may call it, and an input that names our learner. */
const CASES = Object.assign(
  {},
  ...Object.values(import.meta.glob("./access-walk/cases/*.ts", { eager: true, import: "cases" })),
);

describe("each caller reaches only what is theirs", () => {
  it("has a case for every procedure", () => {
    expect(Object.keys(CASES).sort()).toEqual(Object.keys(procedures).sort());
  });

  it.each(Object.keys(CASES))("%s", async (path) => {
    const [statuses, inputFor, shownTo] = CASES[path];
    const setting = await scene();
    const { owner, ...others } = setting.callers;
    const input = await inputFor?.(setting);

    for (const [caller, headers] of Object.entries({ ...others, owner })) {
      const { status, text } = await call(path, headers, input);
      expect({ caller, status }).toEqual({
        caller,
        status: statuses[caller] ?? statuses.otherwise ?? 401,
      });
      if (caller === shownTo) expect(text).toContain(setting.ids.learnerId);
      if (caller === "owner" || caller === "ownDevice") continue;
      for (const id of Object.values(setting.ids)) expect(text).not.toContain(id);
    }

    // A scene is costly, so the same one shows that damaged input is never the server's error.
    if (input === undefined) return;
    const allowed = Object.keys(statuses).findLast((caller) => statuses[caller] === 200);
    await fuzz(damagedJson(input), 5, async (damaged) => {
      const { status } = await call(path, setting.callers[allowed] ?? {}, damaged);
      expect(status).toBeLessThan(500);
    });
  });

  it("gives a Club player their own save and no other, even for another's bookmark", async () => {
    const [one, other] = [asPlayer(await world.addPlayer()), asPlayer(await world.addPlayer())];
    const sync = async (player, page) =>
      JSON.parse((await call("club.sync", player, { ...NO_NEWS, ...page })).text).result.data;
    const [first, second] = [clubResult("first"), clubResult("second")];
    const { after } = await sync(one, { results: [first], look: { back: "waves" } });
    expect((await sync(one, { after, results: [second] })).results).toEqual([second]);
    expect(await sync(other, { after })).toMatchObject({ results: [], look: { back: null } });
  });

  it("gives a picture only to staff and to linked devices, and never as script", async () => {
    const { callers } = await scene();
    const { text } = await call("content.library", callers.owner);
    const { sha256 } = JSON.parse(text).result.data.concepts[0].pictures[0];
    const fetchAs = (headers) =>
      serveContentFile(new NextRequest("http://localhost", { headers }), sha256);

    for (const caller of ["locked", "revokedDevice", "forged", "stranger"]) {
      expect((await fetchAs(callers[caller])).status).toBe(401);
    }
    for (const caller of ["owner", "ownDevice"]) {
      const { status, headers } = await fetchAs(callers[caller]);
      expect([status, headers.get("content-security-policy")]).toEqual([
        200,
        expect.stringContaining("sandbox"),
      ]);
    }
  });

  it("gives the games list only to staff", async () => {
    const { callers } = await scene();
    const fetchAs = (headers) => serveGamesList(new NextRequest("http://localhost", { headers }));
    for (const caller of ["locked", "ownDevice", "player", "forged", "stranger"]) {
      expect((await fetchAs(callers[caller])).status).toBe(401);
    }
    expect(await (await fetchAs(callers.admin)).text()).toContain("milk_find,milk,");
  });

  it("gives several files at once by the same rules", async () => {
    const { callers } = await scene();
    const { text } = await call("content.library", callers.owner);
    const known = JSON.parse(text).result.data.concepts[0].pictures.map(({ sha256 }) => sha256);
    const fetchAs = (headers, files = [...known, "0".repeat(64)]) =>
      serveContentFiles(new NextRequest(`http://localhost?files=${files}`, { headers }));

    for (const caller of ["locked", "revokedDevice", "forged", "stranger"]) {
      expect((await fetchAs(callers[caller])).status).toBe(401);
    }
    for (const caller of ["owner", "ownDevice"]) {
      const parts = await (await fetchAs(callers[caller])).formData();
      expect(new Set(parts.keys())).toEqual(new Set(known));
    }
    for (const files of [[], ["milk"], Array(41).fill(known[0])]) {
      expect((await fetchAs(callers.ownDevice, files)).status).toBe(400);
    }
  });
});

describe("a request is refused by its cause", () => {
  it("past the limits on an upload", async () => {
    const { callers } = await scene();
    const upload = (events) => call("play.upload", callers.ownDevice, { events });
    expect(await upload(Array(501).fill(0))).toEqual({
      status: 400,
      text: expect.stringContaining("500 events"),
    });
    expect(await upload(["x".repeat(1e6)])).toEqual({
      status: 413,
      text: expect.stringContaining("1 MB"),
    });
  });

  it("when the Club is switched off", async () => {
    const player = asPlayer(await world.addPlayer());
    vi.stubEnv("PLAYPATH_CLUB", "off");
    onTestFinished(() => void vi.stubEnv("PLAYPATH_CLUB", "on"));
    for (const path of Object.keys(procedures).filter((path) => path.startsWith("club."))) {
      expect(await call(path, player), path).toEqual({
        status: 403,
        text: expect.stringContaining("switched off"),
      });
    }
  });

  it("when a Club player sends a name of their own", async () => {
    const name = "Typed Name";
    const player = asPlayer(await world.addPlayer());
    expect((await call("club.register", {}, { name })).status).toBe(400);
    expect((await call("club.sync", player, { ...NO_NEWS, look: { name } })).status).toBe(400);
  });

  it("when it is a form, as another site could send", async () => {
    const headers = { ...(await scene()).callers.owner, "content-type": "text/plain" };
    expect((await call("learners.add", headers, LEARNER)).status).toBe(415);
  });

  it("field by field, for input that cannot be stored", async () => {
    const input = { ...LEARNER, firstName: " ", lastName: "a\u0000b", timeZone: "Mars/Olympus" };
    const { text } = await call("learners.add", (await scene()).callers.owner, input);
    expect(Object.keys(JSON.parse(text).error.data.fields)).toEqual([
      "firstName",
      "lastName",
      "timeZone",
    ]);
  });
});

describe("rosters and packs", () => {
  const FILE = { "content-type": "application/octet-stream" };
  const post = (route, headers, body) =>
    route(new NextRequest("http://localhost", { method: "POST", headers, body }));

  async function expectStatuses(callers, statuses, send) {
    for (const [caller, headers] of Object.entries(callers)) {
      const { status } = await send(headers);
      expect({ caller, status }).toEqual({ caller, status: statuses[caller] ?? 401 });
    }
  }

  it("takes a roster only from a clinician, from our own pages and within the limit", async () => {
    const { callers } = await scene();
    for (const route of [receivePreview, receiveImport]) {
      await expectStatuses(callers, CASELOAD, (headers) =>
        post(route, { ...headers, ...FILE }, "name\nSam Lee"),
      );
      expect((await post(route, callers.owner, "name\nA Form")).status).toBe(415);
      const large = await post(route, { ...callers.owner, ...FILE }, "x".repeat(5e6 + 1));
      expect([large.status, await large.text()]).toEqual([413, expect.stringContaining("5 MB")]);
    }
  });

  it("gives and takes a pack only for an admin", async () => {
    const { callers } = await scene();
    const get = (headers) =>
      servePack(new NextRequest("http://localhost?kind=concept&key=milk", { headers }));
    await expectStatuses(callers, ADMINS, get);
    const pack = await (await get(callers.admin)).arrayBuffer();
    for (const route of [receivePackPreview, receivePack]) {
      await expectStatuses(callers, ADMINS, (headers) =>
        post(route, { ...headers, ...FILE }, pack),
      );
      const declared = { ...callers.admin, ...FILE, "content-length": "200000001" };
      expect((await post(route, declared, pack)).status).toBe(413);
    }
  });
});
