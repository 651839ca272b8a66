import {
  listPlaySessions,
  loadRoom,
  lockSignIn,
  openGroup,
  revokeLink,
  settleRoom,
  signIn,
  writePresence,
} from "@playpath/clinic";
import { clubResult, LEARNER, openTestWorld, PASSWORD, planFor } from "@playpath/clinic/testing";
import { DEFAULT_ACCESS_PROFILE, DEVICE_HEADER, PLAYER_HEADER } from "@playpath/game-core";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner, simulatedWalker } from "@playpath/game-core/simulation";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { serveContentFile, serveContentFiles } from "@/features/content/serve-file";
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

// The status that each caller gets. Any caller left out gets 401. The owner goes last.
const ONE_LEARNER = { colleague: 404, otherClinic: 404, admin: 403, owner: 200 };
const CASELOAD = { colleague: 200, otherClinic: 200, admin: 403, owner: 200 };
const ANY_STAFF = { ...CASELOAD, admin: 200 };
const DEVICES = { otherDevice: 200, revokedDevice: 403, ownDevice: 200 };
const PLAYERS = { player: 200 };
const everyone = (status) => ({ otherwise: status });

const byId = (extra) => [ONE_LEARNER, ({ ids }) => ({ ...ids, ...extra })];
/** For a procedure that reads one activity's play session, which `play` adds to the record. */
const playOf = (play) => [
  ONE_LEARNER,
  async ({ owner, learner }) => ({ playSessionId: await play(owner, learner) }),
];
async function walkOnce(owner, learner) {
  const walking = await world.addActivity(owner, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
  return (await walking.playAndUpload(simulatedWalker({ stepMs: 9_000 }))).playSession.id;
}
async function playSetOnce(owner, learner) {
  const set = await world.addActivity(owner, learner, setTherapy, DEFAULT_SET_SETTINGS);
  return (await set.playAndUpload(setLearner(() => SET_ABILITIES.fluent))).playSession.id;
}
const groupOf = ({ learnerId }) => ({
  learnerIds: [learnerId],
  cooperative: true,
  clinicianPlays: false,
  boardSize: 12,
  smallDeck: false,
  timeLimitMs: null,
  acknowledgePilot: true,
});
async function playInGroup(owner, { learnerId }) {
  const { operator } = world.service;
  const { roomId } = await openGroup(owner, groupOf({ learnerId }));
  const events = [
    { type: "dealt", round: 1, at: world.clock.now, present: [`learner:${learnerId}`] },
  ];
  await settleRoom(operator, roomId, { ...(await loadRoom(operator, roomId)), events });
  return (await listPlaySessions(owner, learnerId)).playSessions[0].id;
}
const NO_SAFEGUARDS = {
  excludedConcepts: [],
  excludedCategories: [],
  precaution: "",
  offlineDays: 14,
};
const NO_NEWS = { after: null, results: [], look: {} };
const DAILY = { date: "2026-03-01", version: 1, matchId: crypto.randomUUID(), claims: [] };
const SETUP = {
  clinicName: "C",
  timeZone: "UTC",
  name: "N",
  email: "n@example.org",
  password: PASSWORD,
};

/** Every procedure needs a line here: who may call it, and an input that names our learner. */
const CASES = {
  "club.dailyBoard": [everyone(200), () => DAILY],
  "club.dailyOutlook": [everyone(200), () => DAILY],
  "club.finishDaily": [PLAYERS, () => DAILY],
  "club.ratingBoard": [everyone(200)],
  "club.recover": [{ player: 404 }, () => ({ code: "not a code" })],
  "club.recoveryCode": [PLAYERS],
  "club.register": [everyone(200), () => ({ name: 0 })],
  "club.replaceRecoveryCode": [PLAYERS],
  "club.startDaily": [PLAYERS, () => DAILY],
  "club.sync": [PLAYERS, () => NO_NEWS],
  "concepts.playSession": byId(),
  "concepts.results": byId(),
  "concepts.sample": byId(),
  "content.library": [ANY_STAFF],
  "groups.list": [
    CASELOAD,
    ({ owner, ids }) => openGroup(owner, groupOf(ids)).then(() => undefined),
    "owner",
  ],
  "groups.open": [ONE_LEARNER, ({ ids }) => groupOf(ids)],
  "groups.playSession": playOf(playInGroup),
  "history.exclude": byId({ reason: "Unwell" }),
  "history.get": byId(),
  "history.list": byId(),
  "history.markConcernSeen": byId(),
  "history.setAside": byId(),
  "history.settleHeld": byId({ accept: true }),
  "learners.add": [CASELOAD, () => LEARNER],
  "learners.edit": byId(LEARNER),
  "learners.get": byId(),
  "learners.list": [CASELOAD, undefined, "owner"],
  "learners.needs": byId(),
  "learners.setAccessProfile": byId({ accessProfile: DEFAULT_ACCESS_PROFILE }),
  "learners.setSafeguards": byId(NO_SAFEGUARDS),
  "links.devices": byId(),
  "links.get": byId(),
  "links.playHere": byId(),
  "links.replace": byId(),
  "links.revoke": byId(),
  "live.content": [
    ONE_LEARNER,
    ({ ids: { learnerId }, played: { playSession } }) => {
      const { activity, language, settings, manifest } = playSession;
      const releases = manifest.map(({ checksum }) => checksum);
      return { learnerId, activity, language, settings, releases };
    },
  ],
  "live.overrides": byId(),
  "live.playingNow": [CASELOAD, undefined, "owner"],
  "live.ticket": [ANY_STAFF],
  "play.pair": [everyone(404), () => ({ token: "not a token" })],
  "play.program": [DEVICES, undefined, "ownDevice"],
  "play.received": [DEVICES, () => ({ fingerprint: "0".repeat(64) })],
  "play.upload": [{ ...DEVICES, revokedDevice: 200 }, ({ played }) => played],
  "programs.assign": byId({ activity: "concepts", plans: [planFor()], acknowledgePilot: true }),
  "programs.get": byId(),
  "programs.reorder": [ONE_LEARNER, ({ ids }) => ({ ...ids, order: [ids.assignmentId] })],
  "programs.revise": byId({ revision: 1, plan: planFor(), acknowledgePilot: true }),
  "programs.setLevel": byId({ level: 1 }),
  "programs.setPaused": byId({ paused: true }),
  "programs.setRemoved": byId({ removed: true }),
  "set.playSession": playOf(playSetOnce),
  "set.results": byId(),
  "setup.create": [everyone(409), () => SETUP],
  "setup.status": [everyone(200)],
  "signIn.profile": [ANY_STAFF],
  "signIn.unlock": [{ ...ANY_STAFF, locked: 200 }, () => ({ password: PASSWORD })],
  "spaceWalking.playSession": playOf(walkOnce),
  "spaceWalking.results": byId(),
  "today.get": [CASELOAD, undefined, "owner"],
};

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
