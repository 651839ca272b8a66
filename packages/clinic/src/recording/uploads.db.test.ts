import { randomUUID } from "node:crypto";
import { replay } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { readToday } from "../caseload/today/today";
import { currentReleases } from "../content/releases";
import { replaceLink } from "../learners/links";
import { removeAssignment } from "../programs/assignments";
import { openTestWorld, UNFOLDED } from "../testing";
import { listPlaySessions } from "./play-sessions";
import { dismissQuarantined, readSetAside, recordUpload, settleHeldEvents } from "./uploads";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();
const { db } = backendOf(clinician);

const storedSeqs = async ({ playSession }) =>
  (
    await db.event.findMany({ where: { playSessionId: playSession.id }, orderBy: { seq: "asc" } })
  ).map((event) => event.seq);
const history = async ({ learnerId }) =>
  (await listPlaySessions(clinician, learnerId)).playSessions;
const part = (played, from, to) => ({ ...played, events: played.events.slice(from, to) });

async function fourTrials() {
  const learner = await world.enrol(clinician, { trials: 4 });
  const played = await learner.play();
  return { learner, played, upload: (batch) => recordUpload(learner.device, batch) };
}

describe("each event is stored once", () => {
  it("when a batch is uploaded twice", async () => {
    const { learner, played, upload } = await fourTrials();
    expect(await upload(played)).toMatchObject({ stored: 5, repeated: 0 });
    expect(await upload(played)).toMatchObject({ stored: 0, repeated: 5, quarantined: 0 });
    expect(await storedSeqs(played)).toEqual([0, 1, 2, 3, 4]);
    expect(await history(learner)).toMatchObject([
      { trials: 4, stopReason: "completed", pilot: true },
    ]);
  });

  it("when batches arrive out of order, and the gap shows until it is filled", async () => {
    const { learner, played, upload } = await fourTrials();
    await upload(part(played, 3));
    expect(await history(learner)).toMatchObject([{ trials: 1, missingEvents: 3 }]);
    await upload({ ...played, events: [2, 0, 3, 1, 0].map((seq) => played.events[seq]) });
    expect(await storedSeqs(played)).toEqual([0, 1, 2, 3, 4]);
    expect(await history(learner)).toMatchObject([{ trials: 4, missingEvents: 0 }]);
    const { summary } = await db.playSession.findUnique({ where: { id: played.playSession.id } });
    expect(summary).toEqual(concepts.summarise(played.events));
  });

  it("when overlapping batches arrive at the same moment", async () => {
    const { learner, played, upload } = await fourTrials();
    const batches = [part(played, 0, 2), part(played, 1, 4), part(played, 3), played];
    const receipts = await Promise.all(batches.map(upload));
    expect(receipts.reduce((sum, receipt) => sum + receipt.stored, 0)).toBe(5);
    expect(await history(learner)).toMatchObject([{ trials: 4, stopReason: "completed" }]);
  });
});

describe("a play session", () => {
  it("whose ending never arrives shows as such, and its trials count", async () => {
    const { learner, played, upload } = await fourTrials();
    await upload(part(played, 0, 3));
    expect(await history(learner)).toMatchObject([{ trials: 3, stopReason: null }]);
  });

  it("is taken even after its assignment was removed", async () => {
    const { learner, played, upload } = await fourTrials();
    await removeAssignment(clinician, learner.assignmentId, true);
    expect(await upload(played)).toMatchObject({ stored: 5 });
  });

  it("replays exactly from what the database holds", async () => {
    const learner = await world.enrol(clinician);
    const { playSession, events } = await learner.playAndUpload({ ability: "struggling" });
    const row = await db.playSession.findUnique({
      where: { id: playSession.id },
      include: { events: { orderBy: { seq: "asc" } } },
    });
    const { content } = concepts.loadContent({
      ...row,
      ...(await currentReleases(db, clinician)),
    }).value;
    expect(replay(concepts, { ...row, progress: row.startProgress }, content, row.events)).toEqual(
      events,
    );
  });

  it("is dated by the server when the device's clock is a year out", async () => {
    const { learner, played, upload } = await fourTrials();
    const yearOn = (time) => new Date(new Date(time).getTime() + 365 * 86_400_000).toISOString();
    const { startedAt } = played.playSession;
    const playSession = { ...played.playSession, startedAt: yearOn(startedAt) };
    await upload({ ...played, playSession, sentAt: yearOn(world.clock.now) });
    expect(await history(learner)).toMatchObject([{ startedAt }]);
  });
});

describe("an invalid event is quarantined, shown, and blocks nothing", () => {
  const withPayload = (change) => (event) => ({
    ...event,
    payload: { ...event.payload, ...change },
  });

  it.each([
    ["a score that its cards do not bear out", withPayload({ correct: false }), /does not follow/],
    ["a name", withPayload({ "name\u0000\ud800": "Ash" }), /Unrecognized key/],
    [
      "another play session's id",
      withPayload({ session_id: randomUUID() }),
      /another play session/,
    ],
    ["a version from the future", (event) => ({ ...event, version: 2 }), /version/],
    ["a number too large to store", (event) => ({ ...event, seq: 2 ** 40 }), /seq/],
    ["no content at all", () => null, /expected object/],
  ])("with %s", async (_name, spoil, reason) => {
    const { learner, played, upload } = await fourTrials();
    const batch = { ...played, events: played.events.with(1, spoil(played.events[1])) };
    expect(await upload(batch)).toMatchObject({ stored: 4, quarantined: 1 });
    await upload(batch);

    const { quarantined } = await readSetAside(clinician, learner.learnerId);
    expect(quarantined).toMatchObject({
      events: 1,
      latest: [{ reason: expect.stringMatching(reason) }],
    });
    expect(JSON.parse(quarantined.latest[0].raw).events).toEqual([batch.events[1]]);
    expect((await readToday(clinician, UNFOLDED)).attention).toContainEqual({
      reason: "quarantined_events",
      learner: expect.objectContaining({ id: learner.learnerId }),
    });
  });

  it("until its notice is dismissed, which keeps it and hides no later one", async () => {
    const { learner, played, upload } = await fourTrials();
    const { learnerId } = learner;
    const spoil = (at) => upload({ ...played, events: [{ ...played.events[at], version: 2 }] });
    const notice = async () => (await readSetAside(clinician, learnerId)).quarantined;
    const onToday = async () =>
      (await readToday(clinician, UNFOLDED)).attention.some(
        (one) => one.reason === "quarantined_events" && one.learner.id === learnerId,
      );
    await spoil(0);
    const [seen] = (await notice()).latest;
    await dismissQuarantined(clinician, learnerId, seen.receivedAt);
    expect((await world.auditOf(learnerId)).at(-1).action).toBe("events.quarantine_dismissed");
    await spoil(0);
    expect([await notice(), await onToday()]).toEqual([{ events: 0, latest: [] }, false]);

    world.clock.now += 1000;
    await spoil(1);
    await dismissQuarantined(clinician, learnerId, seen.receivedAt);
    expect([(await notice()).events, await onToday()]).toEqual([1, true]);
    expect(await backendOf(clinician).db.quarantinedEvent.count({ where: { learnerId } })).toBe(2);
  });

  it("when it would replace a stored event", async () => {
    const { played, upload } = await fourTrials();
    await upload(played);
    const events = [withPayload({ latency_ms: 1 })(played.events[0])];
    expect(await upload({ ...played, events })).toMatchObject({ stored: 0, quarantined: 1 });
  });

  it("when it claims another learner's assignment or play session", async () => {
    const { learner, played, upload } = await fourTrials();
    const other = await world.enrol(clinician);
    await upload(part(played, 0, 1));
    const asOwn = { ...played.playSession, assignmentId: other.assignmentId };
    for (const playSession of [played.playSession, asOwn]) {
      const receipt = await recordUpload(other.device, { ...played, playSession });
      expect(receipt).toMatchObject({ stored: 0, quarantined: 5 });
    }
    expect(await storedSeqs(played)).toEqual([0]);
    expect((await readSetAside(clinician, learner.learnerId)).quarantined.events).toBe(0);
  });
});

describe("uploads from a revoked link", () => {
  it.each([true, false])("are held until a clinician decides (accept: %s)", async (accept) => {
    const { learner, played } = await fourTrials();
    await replaceLink(clinician, learner.learnerId);
    const revoked = await world.service.device(learner.credential);
    await recordUpload(revoked, part(played, 0, 3));
    await recordUpload(revoked, played);
    expect(await history(learner)).toEqual([]);
    expect((await readSetAside(clinician, learner.learnerId)).held.events).toBe(5);

    await settleHeldEvents(clinician, learner.learnerId, accept);
    expect(await storedSeqs(played)).toEqual(accept ? [0, 1, 2, 3, 4] : []);
    expect((await readSetAside(clinician, learner.learnerId)).held.events).toBe(0);
  });
});

it("pages through a long history without a gap or a repeat", async () => {
  const learner = await world.enrol(clinician, { trials: 1 });
  const ids = [];
  for (let day = 0; day < 27; day++) ids.unshift((await learner.playAndUpload()).playSession.id);
  const first = await listPlaySessions(clinician, learner.learnerId);
  const second = await listPlaySessions(clinician, learner.learnerId, first.nextCursor);
  expect([...first.playSessions, ...second.playSessions].map(({ id }) => id)).toEqual(ids);
  expect(second.nextCursor).toBeNull();
});
