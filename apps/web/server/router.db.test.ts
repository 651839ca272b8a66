import { randomUUID } from "node:crypto";
import { types } from "node:util";
import {
  answerOnce,
  eraseLearner,
  listLearners,
  lockSignIn,
  openService,
  revokeLink,
  signIn,
  startEdit,
  sweep,
  writePresence,
} from "@playpath/clinic";
import { LANE_HEADER } from "@playpath/clinic/club-traffic";
import {
  clubResult,
  LEARNER,
  obfOf,
  openTestWorld,
  PASSWORD,
  pictureOf,
  withConnection,
} from "@playpath/clinic/testing";
import { DEVICE_HEADER, PLAYER_HEADER } from "@playpath/game-core";
import { damagedJson, fuzz } from "@playpath/game-core/fuzzing";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { isRepeatable, REQUEST_KEY_HEADER } from "@/shared/api/request-keys";
import { ADMINS, CASELOAD } from "./access-walk/callers";
import { NO_NEWS } from "./access-walk/cases/club";
import { CANNOT_REPEAT, RETRIES } from "./access-walk/retries";
import { cookieName, cookieSecret } from "./context";
import { handleApi } from "./handle-api";
import { appRouter } from "./router";
import {
  receivePack,
  receivePackPreview,
  serveContentFile,
  serveContentFiles,
  serveGamesList,
  servePack,
} from "./routes/content";
import { receiveRoster, receiveRosterPreview } from "./routes/learners";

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

const query = (sql) =>
  withConnection(world.databaseUrl, async (connection) => (await connection.query(sql)).rows);
const tables = await query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");

/** Each table's count of rows, and the last transaction that wrote one. */
const stored = () =>
  query(
    tables
      .map(({ tablename: table }) => table)
      .map((table) => `SELECT '${table}' AS table, count(*), max(xmin::text::int8) FROM "${table}"`)
      .join(" UNION ALL ")
      .concat(" ORDER BY 1"),
  );

const keyed = (headers) => ({ ...headers, [REQUEST_KEY_HEADER]: randomUUID() });

/** Sends two at once, as a double click does, and one more, as a retry does. Nothing follows the first. */
async function sendAgain(send) {
  const [first, twin] = await Promise.all([send(), send()]);
  const after = await stored();
  expect([twin, await send()]).toEqual([first, first]);
  expect(await stored()).toEqual(after);
  return first;
}

async function callForOneEffect(path, caller, input) {
  const headers = keyed(caller);
  const send = () => call(path, headers, input);
  if (isRepeatable(`/${path}`)) {
    const rows = async () =>
      (await stored()).flatMap(({ table, count }) => (table === "AuditEntry" ? [] : count));
    const [first, after] = [await send(), await rows()];
    expect([(await send()).status, await rows()]).toEqual([first.status, after]);
    return first;
  }
  const procedure = procedures[path];
  const runs = vi.fn(procedure);
  procedures[path] = Object.assign((...given) => runs(...given), procedure);
  const answer = await sendAgain(send).finally(() => {
    procedures[path] = procedure;
  });
  expect(runs).toHaveBeenCalledOnce();
  return answer;
}

const asStaff = async ({ signInId: sub }) => ({
  cookie: `${cookieName("sign-in")}=${await encode({ token: { sub }, secret: cookieSecret() })}`,
});
const asDevice = ({ credential }) => ({ [DEVICE_HEADER]: credential });
const asPlayer = ({ credential }) => ({ [PLAYER_HEADER]: credential });

const [here, elsewhere] = [await world.addClinic(), await world.addClinic()];
const signInAgain = () => signIn(world.visitor, { email: here.email, password: PASSWORD });

// No case is about these two, so every scene has the same.
const [neighbour, revoked] = [await world.enrol(here.clinician), await world.enrol(here.clinician)];
await revokeLink(here.clinician, revoked.learnerId);

/** A learner of the owner's, who has played and is playing, and everyone who might ask about them. */
async function scene() {
  const owner = await signInAgain();
  const learner = await world.enrol(owner, { trials: 1 });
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

/** For whatever only reads. A scene costs more than most tests. */
const sharedScene = await scene();

/** Every procedure needs a case: who may call it, and an input that names our learner. */
const CASES = Object.assign(
  {},
  ...Object.values(import.meta.glob("./access-walk/cases/*.ts", { eager: true, import: "cases" })),
);

const isMutation = (path) => procedures[path]._def.type === "mutation";

describe("each caller reaches only what is theirs, and a repeat does nothing", () => {
  it("has a case for every procedure", () => {
    expect(Object.keys(CASES).sort()).toEqual(Object.keys(procedures).sort());
  });

  it.each(Object.keys(CASES))("%s", async (path) => {
    const [statuses, inputFor, shownTo] = CASES[path];
    // An input that is awaited arranges something, and a list must show a learner playing just now.
    const needsItsOwn = isMutation(path) || types.isAsyncFunction(inputFor) || shownTo;
    const setting = needsItsOwn ? await scene() : sharedScene;
    const { owner, ...others } = setting.callers;
    const input = await inputFor?.(setting);
    let mustRepeat = isMutation(path) && !(path in CANNOT_REPEAT);

    for (const [caller, headers] of Object.entries({ ...others, owner })) {
      const repeats = mustRepeat && (statuses[caller] ?? statuses.otherwise) === 200;
      if (repeats) mustRepeat = false;
      const { status, text } = await (repeats ? callForOneEffect : call)(path, headers, input);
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
    const { callers } = sharedScene;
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
    const { callers } = sharedScene;
    const fetchAs = (headers) => serveGamesList(new NextRequest("http://localhost", { headers }));
    for (const caller of ["locked", "ownDevice", "player", "forged", "stranger"]) {
      expect((await fetchAs(callers[caller])).status).toBe(401);
    }
    expect(await (await fetchAs(callers.admin)).text()).toContain("milk_find,milk,");
  });

  it("gives several files at once by the same rules", async () => {
    const { callers } = sharedScene;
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

describe("a save of something that two people can edit", () => {
  const OLD_VERSION = { version: "0".repeat(64) };
  const OLD_REVISION = { revision: 0 };

  it.each(
    Object.entries({
      "account.rename": { from: "An earlier name" },
      "learners.edit": OLD_VERSION,
      "learners.setAccessProfile": OLD_VERSION,
      "learners.setSafeguards": OLD_VERSION,
      "ownContent.setButtonMeaning": { from: "hidden" },
      "people.edit": OLD_VERSION,
      "people.setSecurity": { from: 5 },
      "privacy.setRetention": { from: 5 },
      "programs.reorder": { from: [randomUUID()] },
      "programs.revise": OLD_REVISION,
      "programs.setLevel": OLD_REVISION,
      "programs.setPaused": OLD_REVISION,
      "programs.setRemoved": OLD_REVISION,
    }),
  )("is refused without its version, or with a stale one: %s", async (path, stale) => {
    const [statuses, inputFor] = CASES[path];
    const setting = await scene();
    const input = await inputFor(setting);
    const caller = setting.callers[statuses.owner === 200 ? "owner" : "admin"];
    const [field] = Object.keys(stale);
    expect(await call(path, caller, { ...input, [field]: undefined })).toEqual({
      status: 400,
      text: expect.stringContaining("as you last read it"),
    });
    expect((await call(path, caller, { ...input, ...stale })).status).toBe(409);
  });

  it("keeps a colleague's reason for an exclusion", async () => {
    const { callers, ids } = await scene();
    const exclude = (reason) => call("history.exclude", callers.owner, { ...ids, reason });
    expect([(await exclude("Unwell")).status, (await exclude("Tired")).status]).toEqual([200, 409]);
  });
});

describe("a request that is sent again", () => {
  const add = (headers, firstName) => call("learners.add", headers, { ...LEARNER, firstName });
  const count = async (firstName) =>
    (await listLearners(here.clinician, { q: firstName })).filter(
      (one) => one.firstName === firstName,
    ).length;
  const signedIn = async () => keyed(await asStaff(await signInAgain()));

  it("has a case that succeeds for every mutation", () => {
    const refusedToAll = Object.keys(procedures)
      .filter((path) => isMutation(path) && !Object.values(CASES[path][0]).includes(200))
      .filter((path) => !isRepeatable(`/${path}`) && !(path in CANNOT_REPEAT));
    expect(Object.keys(RETRIES).sort()).toEqual(refusedToAll.sort());
  });

  it.each(Object.keys(RETRIES))("has one effect: %s", async (path) => {
    const { staff, headers, input } = await RETRIES[path](await scene());
    const answer = await callForOneEffect(path, headers ?? (await asStaff(staff)), input);
    expect(answer).toMatchObject({ status: 200 });
  });

  it("has one effect on every upload route", async () => {
    const { callers, ids } = await scene();
    const { draftId } = await startEdit(here.admin, { kind: "concept", key: "milk" });
    const language = await startEdit(here.admin, { kind: "locale", key: "ar" });
    const exporting = "http://localhost?kind=concept&key=milk";
    const pack = await servePack(new NextRequest(exporting, { headers: callers.admin }));
    const [packed, picture] = [await pack.arrayBuffer(), await pictureOf("red")];
    const uploads = {
      "drafts/[draftId]/pictures": [callers.admin, picture, "shape=card"],
      "drafts/[draftId]/recordings": [callers.admin, "RIFF\0\0\0\0WAVEfmt "],
      "drafts/[draftId]/sheet": [
        callers.admin,
        "part,key,english,translation\na,b,c,d",
        "",
        language,
      ],
      "learners/[learnerId]/board": [callers.owner, obfOf([["drink"]])],
      "learners/[learnerId]/photos": [callers.owner, picture, "conceptKey=milk&role=variation"],
      "packs/import": [callers.admin, packed],
      "packs/preview": [callers.admin, packed],
      "pictures/preview": [callers.owner, picture],
      "roster/import": [callers.owner, "name\nTwice Sent"],
      "roster/preview": [callers.owner, "name\nTwice Sent"],
    };

    const walked = [];
    for (const [file, load] of Object.entries(import.meta.glob("../app/api/**/route.ts"))) {
      const route = file.slice("../app/api/".length, -"/route.ts".length);
      // An export is a download that a form asks for.
      const { POST } = /^(auth|trpc|exports)\b/.test(route) ? {} : await load();
      if (!POST) continue;
      expect(Object.keys(uploads)).toContain(route);
      const [caller, body, search = "", params = { ...ids, draftId }] = uploads[route];
      const headers = keyed({ ...caller, "content-type": "application/octet-stream" });
      async function send() {
        const url = `http://localhost/api/${route}?${search}`;
        const sent = new NextRequest(url, { method: "POST", headers, body });
        const response = await POST(sent, { params: Promise.resolve(params) });
        return { status: response.status, text: await response.text() };
      }
      const answer = await (isRepeatable(`/${route}`) ? send() : sendAgain(send));
      expect(answer, `${route} ${answer.text}`).toMatchObject({ status: 200 });
      walked.push(route);
    }
    expect(walked.sort()).toEqual(Object.keys(uploads));
  });

  it("is done again with a new key, by someone else, or after a refusal", async () => {
    const headers = await signedIn();
    const colleague = { ...headers, ...(await asStaff(here.colleague)) };
    const answers = [headers, keyed(headers), colleague].map((each) => add(each, "Meant"));
    expect(new Set((await Promise.all(answers)).map(({ text }) => text)).size).toBe(3);
    expect(await count("Meant")).toBe(2);

    const before = await query(`SELECT id FROM "Receipt" ORDER BY id`);
    expect((await add(headers, " ")).status).toBe(400);
    expect(await query(`SELECT id FROM "Receipt" ORDER BY id`)).toEqual(before);
    expect(await add({ ...headers, [REQUEST_KEY_HEADER]: "1" }, "Guessable")).toEqual({
      status: 400,
      text: expect.stringContaining("random id"),
    });
  });

  it("has one effect across two nodes", async () => {
    const headers = await signedIn();
    const other = openService({ ...world, now: world.service.now });
    onTestFinished(other.close);
    const staff = await signInAgain();
    const work = vi.fn(async () => ({ status: 200, body: randomUUID(), isEmpty: false }));
    const [one, two] = await Promise.all(
      [staff, await other.staff(staff.signInId)].map((asker) =>
        answerOnce(asker, headers[REQUEST_KEY_HEADER], work),
      ),
    );
    expect([one, work.mock.calls.length]).toEqual([two, 1]);
  });

  it("says that it may have been saved if its first node died at work", async () => {
    const staff = await signInAgain();
    await new Promise((started) => answerOnce(staff, "cut", () => new Promise(started)));
    world.clock.now += 61_000;
    const work = vi.fn();
    await expect(answerOnce(staff, "cut", work)).rejects.toThrow("may have been saved");
    expect(work).not.toHaveBeenCalled();
  });

  it("gets no answer through a sign-in that has since been locked", async () => {
    const staff = await signInAgain();
    const headers = keyed(await asStaff(staff));
    await add(headers, "Private");
    await lockSignIn(staff);
    expect((await add(headers, "Private")).status).toBe(401);
  });

  it("is kept sealed, emptied by an erasure, and deleted after 12 hours", async () => {
    const headers = await signedIn();
    const { id: learnerId, name } = JSON.parse((await add(headers, "Zebulon")).text).result.data;
    const receipts = () =>
      query(`SELECT * FROM "Receipt" WHERE "clinicId" = '${here.admin.clinicId}'`);
    const readable = (await receipts()).map(({ answer }) => Buffer.from(answer ?? "", "base64"));
    expect(`${JSON.stringify(await receipts())} ${readable}`).not.toContain("Zebulon");

    await eraseLearner({ ...here.clinician, isAdmin: true }, { learnerId, confirmation: name });
    expect((await receipts()).filter(({ answer }) => answer)).toEqual([]);
    expect(await add(headers, "Zebulon")).toEqual({
      status: 409,
      text: expect.stringContaining("already saved"),
    });
    expect(await count("Zebulon")).toBe(0);

    const { now } = world.clock;
    world.clock.now += 12 * 60 * 60_000 + 1;
    await sweep(world.service.operator);
    world.clock.now = now;
    expect(await receipts()).toEqual([]);
  });
});

describe("a request is refused by its cause", () => {
  it("past the limits on an upload", async () => {
    const { callers } = sharedScene;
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

  it("when a call to the Club has gone ahead with the clinic's", async () => {
    const ahead = { ...asPlayer(await world.addPlayer()), [LANE_HEADER]: "clinic" };
    for (const path of Object.keys(procedures).filter((path) => path.startsWith("club."))) {
      expect((await call(path, ahead)).text, path).toContain("at its own address");
    }
  });

  it("when a Club player sends a name of their own", async () => {
    const name = "Typed Name";
    const player = asPlayer(await world.addPlayer());
    expect((await call("club.register", {}, { name })).status).toBe(400);
    expect((await call("club.sync", player, { ...NO_NEWS, look: { name } })).status).toBe(400);
  });

  it("when it is a form, as another site could send", async () => {
    const headers = { ...sharedScene.callers.owner, "content-type": "text/plain" };
    expect((await call("learners.add", headers, LEARNER)).status).toBe(415);
  });

  it("field by field, for input that cannot be stored", async () => {
    const input = { ...LEARNER, firstName: " ", lastName: "a\u0000b", timeZone: "Mars/Olympus" };
    const { text } = await call("learners.add", sharedScene.callers.owner, input);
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
    for (const route of [receiveRosterPreview, receiveRoster]) {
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
