import { randomUUID } from "node:crypto";
import {
  issueTicket,
  letBack,
  programForDevice,
  readLiveStatus,
  readOverrides,
  readReport,
  readToday,
  stopForDistress,
} from "@playpath/clinic";
import { LEARNER, openTestWorld } from "@playpath/clinic/testing";
import { logEntryOf } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { afterAll, expect, it } from "vitest";
import { startRealtime } from "../server";
import { connectTo, next } from "../testing/sockets";

const world = await openTestWorld();
const realtime = await startRealtime({ service: world.service, port: 0 });
afterAll(async () => {
  await realtime.close();
  await world.close();
});
const { clinician, colleague } = await world.addClinic();
const { clinician: outsider } = await world.addClinic();

const frameOf = (playSessionId, changes = {}) => ({
  playSessionId,
  at: 0,
  scene: null,
  view: {},
  presentation: 1,
  offers: [{ name: "stop" }],
  log: [],
  ended: null,
  ...changes,
});

/** A device that sends a frame whenever it is told that it is watched, as a real one does. */
async function playing(learner, frame = frameOf(randomUUID())) {
  const socket = connectTo(realtime, "/", { credential: learner.credential });
  const device = { socket, frame, watched: null, commands: [], heard: [], answer: "done" };
  socket.onAny((_event, message) => device.heard.push(message));
  socket.on("live:watched", (watched) => {
    device.watched = watched;
    if (watched) socket.emit("live:frame", frame);
  });
  socket.on("live:command", (command, reply) => {
    device.commands.push(command);
    if (device.answer) reply(device.answer);
  });
  await next(socket, "live:watched");
  return device;
}

function watcher(actor) {
  const socket = connectTo(realtime, "/staff", { ticket: issueTicket(actor) });
  const frames = [];
  socket.on("live:frame", (learnerId, frame) => frames.push({ learnerId, frame }));
  async function ask(event, message) {
    const reply = await socket.emitWithAck(event, message);
    return reply.ok ? reply.value : reply.problem;
  }
  return {
    socket,
    frames,
    ask,
    watch: (...learners) => ask("live:watch", { learnerIds: learners.map((one) => one.learnerId) }),
    stop: ({ learnerId }, { frame: { playSessionId } }, id = randomUUID()) => {
      const order = { name: "stop", chosen: [] };
      const command = { id, learnerId, playSessionId, order, presentation: 1, expiresAt: 4_000 };
      return ask("live:command", command);
    },
  };
}

async function supervised() {
  const learner = await world.enrol(clinician);
  const [device, staff] = [await playing(learner), watcher(clinician)];
  await Promise.all([next(staff.socket, "live:frame"), staff.watch(learner)]);
  return { learner, device, staff };
}

const until = (read) => expect.poll(read, { timeout: 60_000 });

it("catches a late watcher up, relays and audits a command, and carries no name or seed", async () => {
  const learner = await world.enrol(clinician);
  const { playSession, events } = await learner.play({ seed: 987_654_321 });
  const log = events.flatMap((event) => logEntryOf(concepts, event) ?? []);
  const device = await playing(learner, frameOf(playSession.id, { log }));
  expect(device.watched).toBe(false);

  const staff = watcher(clinician);
  await Promise.all([next(staff.socket, "live:frame"), staff.watch(learner)]);
  expect(staff.frames).toEqual([{ learnerId: learner.learnerId, frame: device.frame }]);
  expect(log.length).toBeGreaterThan(0);
  const id = randomUUID();
  expect(await staff.stop(learner, device, id)).toBe("done");
  expect(device.commands).toMatchObject([{ id, by: clinician.id }]);

  await staff.watch(learner);
  const audited = await world.auditOf(learner.learnerId);
  expect(audited.filter(({ action }) => action.startsWith("live."))).toMatchObject([
    { action: "live.watched", actorId: clinician.id },
    { action: "live.commanded", actorId: clinician.id, subjectId: id },
  ]);
  const secrets = new RegExp(`${LEARNER.firstName}|${LEARNER.lastName}|seed|987654321`);
  expect(JSON.stringify([staff.frames, device.heard])).not.toMatch(secrets);
  staff.socket.close();
  await until(() => device.watched).toBe(false);
});

it("passes on one half of a double click, and the same order again when it is meant", async () => {
  const { learner, device, staff } = await supervised();
  const press = (at) =>
    staff.ask("live:command", {
      id: randomUUID(),
      learnerId: learner.learnerId,
      playSessionId: device.frame.playSessionId,
      order: { name: "next_prompt", chosen: [] },
      presentation: 1,
      expiresAt: 4_000 + at,
    });
  expect(await Promise.all([press(0), press(150)])).toEqual(["done", "ignored"]);
  expect([await press(300), device.commands.length]).toEqual(["ignored", 1]);
  expect([await press(1_000), device.commands.length]).toEqual(["done", 2]);
});

it("shows nothing to, and takes nothing from, a colleague or another clinic", async () => {
  const { learner, device, staff } = await supervised();
  const strangers = [watcher(colleague), watcher(outsider)];
  for (const stranger of strangers) expect(await stranger.watch(learner)).toEqual([]);
  device.socket.emit("live:frame", device.frame);
  await next(staff.socket, "live:frame");
  for (const stranger of strangers) {
    expect(await stranger.stop(learner, device)).toBe("not_found");
    expect(stranger.frames).toEqual([]);
  }
  expect(device.commands).toEqual([]);
});

it("keeps a device from posing as another learner's play session", async () => {
  const { learner, device, staff } = await supervised();
  const other = await world.enrol(clinician);
  const poser = await playing(other, device.frame);
  await Promise.all([next(staff.socket, "live:frame"), staff.watch(learner, other)]);
  expect(staff.frames.map((one) => one.learnerId)).toEqual([learner.learnerId, other.learnerId]);
  expect(await staff.stop(learner, device)).toBe("done");
  expect([device.commands.length, poser.commands.length]).toEqual([1, 0]);
});

it("queues nothing for a device that is away, and catches up when it is back", async () => {
  const { learner, device, staff } = await supervised();
  device.socket.close();
  expect(await staff.stop(learner, device)).toBe("undelivered");

  const caughtUp = next(staff.socket, "live:frame");
  const back = await playing(learner, device.frame);
  await caughtUp;
  back.answer = "late";
  expect(await staff.stop(learner, back)).toBe("late");
  expect(back.commands).toHaveLength(1);
});

it("calls a command undelivered when the device does not answer", async () => {
  const { learner, device, staff } = await supervised();
  device.answer = null;
  expect(await staff.stop(learner, device)).toBe("undelivered");
});

it("ends the watch of a clinician who has left the care team", async () => {
  const { learner, device, staff } = await supervised();
  const barred = next(staff.socket, "live:barred");
  await world.emptyCareTeam(learner.learnerId);
  expect(await barred).toBe(learner.learnerId);
  await until(() => device.watched).toBe(false);
  device.socket.emit("live:frame", device.frame);
  expect(await staff.stop(learner, device)).toBe("not_found");
  expect(staff.frames).toHaveLength(1);
});

it("refuses malformed messages, and carries on", async () => {
  const { learner, device, staff } = await supervised();
  const named = { ...device.frame, log: [{ seq: 0, what: "wrong", subject: "Test Learner" }] };
  for (const frame of [null, "frame", named, { ...device.frame, seed: 1 }, device.frame]) {
    device.socket.emit("live:frame", frame);
  }
  await next(staff.socket, "live:frame");
  expect(staff.frames.map(({ frame }) => frame)).toEqual([device.frame, device.frame]);
  expect(await staff.ask("live:watch", { learnerIds: ["everyone"] })).toBe("invalid");
  expect(await staff.ask("live:command", { learnerId: learner.learnerId })).toBe("invalid");
  expect(await staff.stop(learner, device)).toBe("done");
});

it("keeps a stop for distress that no device heard, until the learner is let back", async () => {
  const learner = await world.enrol(clinician, { trials: 1 });
  const { learnerId, credential } = learner;
  const watched = { learnerId, playSessionId: (await learner.playAndUpload()).playSession.id };
  await Promise.all([stopForDistress(clinician, watched), stopForDistress(clinician, watched)]);
  const flags = async () =>
    (await readToday(clinician)).attention.filter((flag) => flag.learner.id === learnerId);
  expect(await flags()).toMatchObject([{ reason: "distress_hold" }]);
  expect(await readLiveStatus(clinician, watched)).toEqual({
    stopped: true,
    linked: true,
    ending: "completed",
  });
  expect((await programForDevice(learner.device)).learner.stopped).toBe(true);

  const socket = connectTo(realtime, "/", { credential });
  expect(await next(socket, "live:stopped")).toBe(true);
  const lifted = next(socket, "live:stopped");
  await letBack(clinician, learnerId);
  expect(await lifted).toBe(false);
  expect(await flags()).toEqual([]);
  expect((await programForDevice(learner.device)).learner.stopped).toBeUndefined();
  expect(await readOverrides(clinician, watched.playSessionId)).toMatchObject([
    { order: { name: "distress" } },
  ]);
  const { incidents } = await readReport(clinician, { learnerId });
  expect(incidents).toMatchObject([{ what: "distress" }]);
});
