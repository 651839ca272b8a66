import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ACTIVITIES } from "@/activities/playables";
import { sendUnsent } from "@/learner/recording/outbox";
import { ASSIGNMENT, CLOCKS, climb, programOf, testDevice } from "@/learner/test-device";
import {
  assignmentForFalls,
  doseToday,
  isHeld,
  progressOf,
  readAgenda,
  refreshProgram,
} from "./agenda";

beforeEach(() => vi.useFakeTimers({ toFake: [...CLOCKS] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function withProgram() {
  const device = await testDevice();
  const refresh = () => refreshProgram(device.store, device.api, "ash");
  const agenda = () => readAgenda(device.store, "ash");
  async function level() {
    const read = await agenda();
    return progressOf(read, read.program.assignments[0], climb).level;
  }
  await refresh();
  return { ...device, refresh, agenda, level };
}

const atLevel = (level, revision = 1) =>
  programOf("ash", { assignments: [{ ...ASSIGNMENT, revision, progress: { level } }] });

test("with no server, play resumes from the stored program and the device's own play", async () => {
  const { server, play, refresh, level } = await withProgram();
  server.failure = "unreachable";
  await play(4);
  vi.setSystemTime(Date.now() - 86_400_000);
  await play(2);
  await refresh();
  expect(await level()).toBe(2);
});

test("just trying it, and other assignments, leave the level alone", async () => {
  const { play, level } = await withProgram();
  await play(1);
  await play(3, { justTrying: true });
  await play(4, { assignmentId: "another" });
  expect(await level()).toBe(1);
});

test("a clinician's change outranks unsent play begun before it", async () => {
  const { api, play, refresh, level } = await withProgram();
  await play(4);
  api.program = async () => atLevel(1, 2);
  await refresh();
  expect(await level()).toBe(1);
});

test("play uploaded after the program was asked for still counts", async () => {
  const { store, api, play, refresh, level } = await withProgram();
  await play(3);
  api.program = () => sendUnsent(store, api).then(() => atLevel(null));
  await refresh();
  expect(await level()).toBe(3);
});

test("once a program includes the play, the server's level stands", async () => {
  const { store, api, play, refresh, level } = await withProgram();
  await play(3);
  await sendUnsent(store, api);
  api.program = async () => atLevel(1);
  await refresh();
  expect(await level()).toBe(1);
});

test("an older play session that is still open is not folded over a newer one", async () => {
  const { store, api, begin, play, refresh, level } = await withProgram();
  await begin().send({ type: "climb" });
  await play(3);
  await sendUnsent(store, api);
  api.program = async () => atLevel(3);
  await refresh();
  expect(await level()).toBe(3);
});

test("a concern holds its activity on the device until the server says that it was seen", async () => {
  const { store, db, api, play, refresh, agenda } = await withProgram();
  const held = async () => isHeld(await agenda(), (await agenda()).program.assignments[0]);
  await play(1, { justTrying: true });
  expect(await held()).toBe(false);
  const [sitting] = (await agenda()).sittings;
  await db.put("sittings", { ...sitting, summary: { ...sitting.summary, concern: "fall" } });
  await refresh();
  expect(await held()).toBe(true);

  await sendUnsent(store, api);
  for (const onServer of [true, false]) {
    api.program = async () =>
      programOf("ash", { assignments: [{ ...ASSIGNMENT, held: onServer }] });
    await refresh();
    expect(await held()).toBe(onServer);
  }
});

test("an unsent concern holds every activity with its hazard, and no other", async () => {
  const hazards = { tightrope: "fall", hopscotch: "fall", climb: null, chess: null };
  for (const [key, hazard] of Object.entries(hazards)) ACTIVITIES[key] = { hazard };
  onTestFinished(() => {
    for (const key of Object.keys(hazards)) delete ACTIVITIES[key];
  });
  const { db, api, server, play, refresh, agenda } = await withProgram();
  const assignments = ["chess", "hopscotch", "climb"].map((activity) => ({
    ...ASSIGNMENT,
    activity,
  }));
  api.program = async () => programOf("ash", { assignments });
  await refresh();
  server.failure = "unreachable";
  await play(1);
  const [sitting] = (await agenda()).sittings;
  async function heldByConcernIn(activity) {
    const summary = { ...sitting.summary, concern: "fall" };
    await db.put("sittings", { ...sitting, header: { ...sitting.header, activity }, summary });
    const read = await agenda();
    return assignments.filter((one) => isHeld(read, one)).map((one) => one.activity);
  }
  expect(await heldByConcernIn("tightrope")).toEqual(["hopscotch"]);
  expect(await heldByConcernIn("climb")).toEqual(["climb"]);
  expect(assignmentForFalls(await agenda()).activity).toBe("hopscotch");
});

test("a slow answer does not replace a newer one", async () => {
  const { api, refresh, level } = await withProgram();
  api.program = async () => {
    api.program = async () => atLevel(4);
    await refresh();
    return atLevel(1);
  };
  await refresh();
  expect(await level()).toBe(4);
});

test("a revoked link does not fall back on the stored program", async () => {
  const { server, refresh, agenda } = await withProgram();
  server.failure = "revoked";
  await expect(refresh()).rejects.toMatchObject({ kind: "revoked" });
  expect(await agenda()).toBeNull();
});

test("a tile rests after the daily maximum, counting each sitting with a trial once", async () => {
  const { api, play, refresh, agenda } = await withProgram();
  const dose = async () => doseToday(await agenda(), ASSIGNMENT, Date.now());
  await play(1, { id: "known" });
  await play(0);
  await play(1, { justTrying: true });
  const [{ header, summary }] = (await agenda()).sittings;
  api.program = async () => programOf("ash", { recentPlay: [{ ...header, ...summary }] });
  await refresh();
  expect(await dose()).toEqual({ done: false, resting: false });
  await play(1);
  expect(await dose()).toEqual({ done: false, resting: true });
});

test("a sitting that was cut short by accident uses no allowance", async () => {
  const { api, begin, play, refresh, agenda } = await withProgram();
  const elsewhere = { assignmentId: ASSIGNMENT.id, startedAt: new Date().toISOString(), trials: 3 };
  const recentPlay = ["interrupted", null].map((stopReason) => ({
    ...elsewhere,
    id: `${stopReason}`,
    stopReason,
  }));
  api.program = async () => programOf("ash", { recentPlay });
  await refresh();
  await begin().send({ type: "climb" });
  await play(1);
  expect(doseToday(await agenda(), ASSIGNMENT, Date.now()).resting).toBe(false);
});

test("the day's play counts on a device whose clock is years out", async () => {
  const { api, play, refresh, agenda } = await withProgram();
  const servedAt = Date.parse("2030-06-01T12:00:00+12:00");
  const sent = { assignmentId: ASSIGNMENT.id, trials: 3, stopReason: "completed" };
  const recentPlay = [{ ...sent, startedAt: new Date(servedAt).toISOString() }];
  api.program = async () => programOf("ash", { servedAt, recentPlay });
  await refresh();
  await play(1);
  expect(doseToday(await agenda(), ASSIGNMENT, Date.now())).toEqual({ done: true, resting: true });
});

test("the tick lasts until midnight in the learner's time zone", () => {
  const startedAt = "2026-06-01T09:00:00+12:00";
  const recentPlay = [{ assignmentId: ASSIGNMENT.id, startedAt, stopReason: "completed" }];
  const agenda = { program: programOf("ash", { recentPlay }), sittings: [], fetchedAt: Date.now() };
  const doneAt = (time) => doseToday(agenda, ASSIGNMENT, Date.parse(time)).done;
  expect(doneAt("2026-06-01T23:59:00+12:00")).toBe(true);
  expect(doneAt("2026-06-02T00:00:00+12:00")).toBe(false);
});
