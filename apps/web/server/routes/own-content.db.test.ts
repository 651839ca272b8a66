import * as clinic from "@playpath/clinic";
import { obfOf, openTestWorld, pictureOf, withConnection } from "@playpath/clinic/testing";
import { DEFAULT_ACCESS_PROFILE, DEVICE_HEADER } from "@playpath/game-core";
import { zipSync } from "fflate";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { afterAll, describe, expect, it, vi } from "vitest";
import { cookieName, cookieSecret } from "../context";
import { serveContentFile } from "./content";
import { serveAuditLog, serveLearnerExport } from "./exports";
import { receiveBoard, receivePhoto } from "./learners";

const world = await openTestWorld();
afterAll(world.close);
vi.stubEnv("DATABASE_URL", world.databaseUrl);
vi.stubEnv("PLAYPATH_SECRET", world.secret);
globalThis.playpathService = world.service;
const { clinician, colleague, admin } = await world.addClinic();

const addPhoto = async ({ learnerId }, colour, by = clinician) =>
  clinic.addOwnPhoto(
    by,
    { learnerId, conceptKey: "milk", role: "variation" },
    await pictureOf(colour),
  );
const milkOn = async ({ device }) =>
  (await clinic.programForDevice(device)).releases.find(({ key }) => key === "milk");
const picturesShown = async ({ playSession }) =>
  (await clinic.readPlaySessionResults(clinician, playSession.id)).own.entries.flatMap(
    ({ cards }) => cards.map(({ picture }) => picture),
  );

describe("a learner's own photograph", () => {
  it("is taught with, and stays in that play session's results and replay once removed", async () => {
    const learner = await world.enrol(clinician, { trials: 3, template: "single_choice" });
    const shared = await milkOn(learner);
    const { id: photoId, sha256 } = await addPhoto(learner, "red");
    const offline = await learner.play();
    await clinic.setPhotoRemoved(clinician, {
      learnerId: learner.learnerId,
      photoId,
      removed: true,
    });
    expect(await milkOn(learner)).toEqual(shared);

    expect(await clinic.recordUpload(learner.device, offline)).toMatchObject({ quarantined: 0 });
    expect(await picturesShown(offline)).toContain(sha256);
    expect(JSON.stringify(await clinic.readReplay(clinician, offline.playSession.id))).toContain(
      sha256,
    );
    expect(await picturesShown(await learner.playAndUpload())).not.toContain(sha256);
  });

  it("is no card in a probe, whose picture is still unfamiliar", async () => {
    const learner = await world.enrol(clinician, { trials: 2, template: "probe" });
    const { sha256 } = await addPhoto(learner, "orange");
    const played = await learner.playAndUpload();
    expect(await picturesShown(played)).not.toContain(sha256);
    const [first] = (await clinic.readPlaySessionResults(clinician, played.playSession.id)).own
      .entries;
    expect(first.firstExposure).toBe(true);
    const { picture } = first.cards.find(({ isTarget }) => isTarget);
    expect(JSON.stringify(await clinic.readResults(clinician, learner))).toContain(picture);
  });

  it("is in nothing that the clinic shares, and no other learner can claim to have played it", async () => {
    const [learner, other] = [await world.enrol(clinician), await world.enrol(clinician)];
    const shared = () =>
      Promise.all([
        clinic.readLibrary(clinician),
        clinic.readReviewQueue(clinician),
        milkOn(other),
      ]);
    const before = await shared();
    await addPhoto(learner, "yellow");
    expect(await shared()).toEqual(before);

    const { manifest } = (await learner.play()).playSession;
    const played = await other.play();
    const claimed = { ...played, playSession: { ...played.playSession, manifest } };
    expect(await clinic.recordUpload(other.device, claimed)).toMatchObject({ stored: 0 });
  });

  it("cannot be added twice", async () => {
    const learner = await world.enrol(clinician);
    await addPhoto(learner, "green");
    await expect(addPhoto(learner, "green")).rejects.toThrow("already has");
  });
});

describe("a learner's own board", () => {
  const links = {
    drinks: { load_board: { path: "drinks.obf" } },
    people: { load_board: { path: "people.obf" } },
  };
  const OBZ = zipSync({
    "manifest.json": Buffer.from('{ "root": "home.obf" }'),
    "home.obf": obfOf(
      [
        ["BALL!", null],
        ["drinks", "people"],
      ],
      links,
      { name: "Family board" },
    ),
    "drinks.obf": obfOf([["moo", "I am Test", "leche"]], {}, { locale: "es_ES" }),
    "people.obf": obfOf([["Grandma"]]),
  });

  it("reaches the device matched by label, with no names and no page that it does not need", async () => {
    const { learnerId, device } = await world.enrol(clinician);
    const delivered = () => clinic.programForDevice(device);
    await clinic.importOwnBoard(clinician, learnerId, OBZ);
    expect((await delivered()).board).toBeNull();

    await clinic.setAccessProfile(clinician, learnerId, {
      ...DEFAULT_ACCESS_PROFILE,
      method: "aac",
    });
    const { board, fingerprint } = await delivered();
    expect(board.routes).toEqual({
      "ball.label": [{ page: 0, cell: 0 }],
      "milk.label": [
        { page: 0, cell: 2 },
        { page: 1, cell: 2 },
      ],
    });
    expect(JSON.stringify(board)).not.toMatch(/Test|Family|Grandma/);

    const { importedAt } = await clinic.readOwnBoard(clinician, learnerId);
    const correct = (page, cell, meaning) =>
      clinic.setButtonMeaning(clinician, { learnerId, importedAt, page, cell, meaning });
    await correct(1, 0, "concept:milk");
    await correct(0, 0, "nothing");
    await expect(correct(0, 2, "concept:milk")).rejects.toThrow("opens another board");
    const corrected = await delivered();
    expect(corrected.board.routes).toEqual({
      "milk.label": [
        { page: 0, cell: 2 },
        { page: 1, cell: 0 },
      ],
    });
    expect(corrected.fingerprint).not.toBe(fingerprint);

    await expect(clinic.importOwnBoard(clinician, learnerId, OBZ.slice(0, 99))).rejects.toThrow(
      "damaged",
    );
    expect((await delivered()).board).toEqual(corrected.board);
    await clinic.removeOwnBoard(clinician, learnerId);
    expect((await delivered()).board).toBeNull();
    await expect(correct(1, 0, "hidden")).rejects.toThrow("replaced or removed");
  });
});

describe("a board's controls", () => {
  const answersOf = async (learnerId) => (await clinic.readOwnBoard(clinician, learnerId)).concepts;
  async function match(learnerId, cell, meaning) {
    const { importedAt } = await clinic.readOwnBoard(clinician, learnerId);
    return clinic.setButtonMeaning(clinician, { learnerId, importedAt, page: 0, cell, meaning });
  }

  it("answer for no concept, by their labels or by hand", async () => {
    const { learnerId } = await world.enrol(clinician);
    const obf = obfOf([["milk", "ball"]], { milk: { action: ":clear" } });
    await clinic.importOwnBoard(clinician, learnerId, obf);
    expect(await answersOf(learnerId)).toEqual(["ball"]);
    await expect(match(learnerId, 0, "concept:milk")).rejects.toThrow("with an action");
  });

  it("are guessed from their labels on a board that was stored without its actions", async () => {
    const { learnerId } = await world.enrol(clinician);
    const stored = { picture: null, colour: null, opens: null, meaning: "by_label" };
    const cells = [
      { ...stored, label: "Clear", speech: "ball" },
      { ...stored, label: ":milk", speech: ":milk" },
    ];
    const pages = [{ name: "", language: "en", columns: 2, cells, problems: [] }];
    await withConnection(world.databaseUrl, (client) =>
      client.query('INSERT INTO "OwnBoard" VALUES ($1, $2, now())', [
        learnerId,
        JSON.stringify(pages),
      ]),
    );
    expect(await clinic.readOwnBoard(clinician, learnerId)).toMatchObject({
      lacksActions: true,
      concepts: ["milk"],
      pages: [{ cells: [{ concept: null }, { label: "milk", speech: "milk" }] }],
    });
    await match(learnerId, 0, "concept:ball");
    expect(await answersOf(learnerId)).toEqual(["ball", "milk"]);
  });
});

describe("the routes that carry a learner's files", async () => {
  const [learner, neighbour] = [await world.enrol(clinician), await world.enrol(clinician)];
  const { learnerId } = learner;
  const params = Promise.resolve({ learnerId });
  const asStaff = async ({ signInId: sub }) => ({
    cookie: `${cookieName("sign-in")}=${await encode({ token: { sub }, secret: cookieSecret() })}`,
  });
  const callers = {
    stranger: {},
    otherDevice: { [DEVICE_HEADER]: neighbour.credential },
    ownDevice: { [DEVICE_HEADER]: learner.credential },
    otherClinic: await asStaff((await world.addClinic()).clinician),
    colleague: await asStaff(colleague),
    admin: await asStaff(admin),
    owner: await asStaff(clinician),
  };
  const get = (headers, query = "") => new NextRequest(`http://localhost/?${query}`, { headers });
  const post = (headers, body) =>
    new NextRequest("http://localhost/?conceptKey=milk&role=variation", {
      method: "POST",
      headers: { "content-type": "application/octet-stream", ...headers },
      body,
    });
  async function statusesOf(call) {
    const statuses = [];
    for (const headers of Object.values(callers)) statuses.push((await call(headers)).status);
    return statuses;
  }
  const CARE_TEAM_ONLY = [401, 401, 401, 404, 404, 403, 200];

  it("take uploads from the care team, and show them to it and to the learner's device only", async () => {
    const picture = await pictureOf("blue");
    const images = [{ id: 1, data: `data:image/png;base64,${picture.toString("base64")}` }];
    const obf = obfOf([["cup"]], { cup: { image_id: 1 } }, { images });
    expect(await statusesOf((headers) => receivePhoto(post(headers, picture), { params }))).toEqual(
      CARE_TEAM_ONLY,
    );
    expect(await statusesOf((headers) => receiveBoard(post(headers, obf), { params }))).toEqual(
      CARE_TEAM_ONLY,
    );

    const [photo] = await clinic.listOwnPhotos(clinician, learnerId);
    const [button] = (await clinic.readOwnBoard(clinician, learnerId)).pages[0].cells;
    for (const sha256 of [photo.sha256, button.picture]) {
      const fetchAs = (headers) => serveContentFile(get(headers), sha256);
      expect(await statusesOf(fetchAs)).toEqual([401, 404, 200, 404, 404, 404, 200]);
      expect((await fetchAs(callers.owner)).headers.get("cache-control")).toBe("no-store");
      expect(await clinic.readContentFiles(learner.device, [sha256])).toHaveLength(1);
      expect(await clinic.readContentFiles(neighbour.device, [sha256])).toEqual([]);
    }
  });

  it("give the whole record to the care team, and the audit log to an admin", async () => {
    expect(await statusesOf((headers) => serveLearnerExport(get(headers), { learnerId }))).toEqual(
      CARE_TEAM_ONLY,
    );
    const log = (headers) =>
      serveAuditLog(get(headers, `learnerId=${learnerId}&what=learner.added`));
    expect(await statusesOf(log)).toEqual([401, 401, 401, 403, 403, 200, 403]);
    expect((await (await log(callers.admin)).text()).trim().split("\r\n")).toEqual([
      expect.stringContaining("time_utc,who,what,learner,"),
      expect.stringContaining(
        `Test Staff,Added the learner,,,learner.added,staff,${clinician.id},${learnerId}`,
      ),
    ]);
    expect((await serveAuditLog(get(callers.admin, "from=yesterday"))).status).toBe(400);
  });
});
