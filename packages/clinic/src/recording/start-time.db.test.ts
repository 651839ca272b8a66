import { afterAll, describe, expect, it } from "vitest";
import { readCaseload } from "../caseload/caseload";
import { revokeLink } from "../learners/links";
import { readReport } from "../outcomes/reports/report";
import { programForDevice } from "../programs/delivery";
import { openTestWorld } from "../testing";
import { csvRowsIn, exported } from "../testing/exports";
import { listPlaySessions } from "./play-sessions";
import { recordUpload, settleHeldEvents } from "./uploads";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;
const iso = (time) => new Date(time).toISOString();

/** Plays on three days offline, and uploads on the fourth. Each error is the device clock's. */
async function threeDays({ atContact, inPlay, atUpload, released = false, held = false }) {
  const learner = await world.enrol(clinician, { trials: 4 });
  const send = (device, played, error, contact) => {
    const startedAt = iso(Date.parse(played.playSession.startedAt) + error.inPlay);
    const playSession = { ...played.playSession, startedAt };
    const sentAt = iso(world.clock.now + error.atUpload);
    return recordUpload(device, { ...played, playSession, sentAt, contact });
  };
  if (released && atContact !== undefined) {
    await send(learner.device, await learner.play(), { inPlay: atContact, atUpload: atContact });
  }
  const { servedAt } = await programForDevice(learner.device);
  const contact = released ? undefined : { serverAt: servedAt, deviceAt: servedAt + atContact };

  const sittings = [];
  for (let day = 0; day < 3; day++) {
    world.clock.now += DAY;
    sittings.push(await learner.play());
  }
  world.clock.now += DAY;
  if (held) await revokeLink(clinician, learner.learnerId);
  const device = await world.service.device(learner.credential);
  for (const played of sittings) await send(device, played, { inPlay, atUpload }, contact);
  if (held) await settleHeldEvents(clinician, learner.learnerId, true);

  const { playSessions } = await listPlaySessions(clinician, learner.learnerId);
  const stored = sittings.map(({ playSession }) =>
    playSessions.find(({ id }) => id === playSession.id),
  );
  return { ...learner, stored, truth: sittings.map(({ playSession }) => playSession.startedAt) };
}

describe("play is given its true date", () => {
  it.each([
    ["years behind, and put right before the upload", -7 * YEAR, -7 * YEAR, 0],
    ["a year ahead, and put right before the upload", YEAR, YEAR, 0],
    ["right, and years behind by the upload", 0, 0, -7 * YEAR],
    ["right, and a year ahead by the upload", 0, 0, YEAR],
    ["years behind, and put right before the play", -7 * YEAR, 0, 0],
    ["right, and then five days ahead", 0, 5 * DAY, 5 * DAY],
    ["two days behind throughout", -2 * DAY, -2 * DAY, -2 * DAY],
  ])("with a clock that is %s", async (_name, atContact, inPlay, atUpload) => {
    for (const way of [{}, { released: true }, { held: true }]) {
      const { stored, truth } = await threeDays({ atContact, inPlay, atUpload, ...way });
      expect(stored).toMatchObject(truth.map((startedAt) => ({ startedAt, dateUncertain: false })));
    }
  });
});

describe("play is marked as of uncertain date", () => {
  it("when either clock could have been the one, and takes that of the last contact", async () => {
    const { stored, truth } = await threeDays({ atContact: -DAY, inPlay: -DAY, atUpload: 0 });
    expect(stored).toMatchObject(truth.map((startedAt) => ({ startedAt, dateUncertain: true })));
  });

  it.each([
    ["the clock went wrong and was put right, both offline", { atContact: 0 }],
    ["nothing says how the clock stood", { released: true }],
  ])("when %s, and is dated by its arrival", async (_name, way) => {
    const { stored, learnerId } = await threeDays({ ...way, inPlay: -7 * YEAR, atUpload: 0 });
    const arrived = { startedAt: iso(world.clock.now), dateUncertain: true, trials: 4 };
    expect(stored).toMatchObject([arrived, arrived, arrived]);
    const listed = (await readCaseload(clinician)).learners.find(({ id }) => id === learnerId);
    expect(listed).toMatchObject({ lastDateUncertain: true });
  });
});

it("carries the mark into the report and the exports", async () => {
  const { learnerId, truth } = await threeDays({ atContact: -DAY, inPlay: -DAY, atUpload: 0 });
  expect((await readReport(clinician, { learnerId })).uncertainStarts).toEqual(truth);
  const exportOf = (format) => exported(clinician, { format, learnerIds: [learnerId] });
  for (const format of ["trials", "summaries"]) {
    const marks = csvRowsIn(await exportOf(format)).map((row) => row.date_uncertain);
    expect(new Set(marks)).toEqual(new Set(["TRUE"]));
  }
  expect((await exportOf("fhir")).text).toContain('"code":"date-uncertain"');
});

it("takes an upload whose contact is nonsense", async () => {
  const learner = await world.enrol(clinician, { trials: 4 });
  for (const contact of ["noon", { serverAt: 9e15, deviceAt: -9e15 }]) {
    const receipt = await recordUpload(learner.device, { ...(await learner.play()), contact });
    expect(receipt).toMatchObject({ stored: 5, quarantined: 0 });
  }
});
