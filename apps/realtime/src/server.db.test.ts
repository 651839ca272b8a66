import { issueTicket, lockSignIn, playingNow, revokeLink, writePresence } from "@playpath/clinic";
import { openTestWorld } from "@playpath/clinic/testing";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { startRealtime } from "./server";
import { connectTo, next } from "./testing/sockets";

const world = await openTestWorld();
const realtime = await startRealtime({ service: world.service, port: 0 });
afterAll(async () => {
  await realtime.close();
  await world.close();
});
const { clinician } = await world.addClinic();

const playing = async () => (await playingNow(clinician)).map((row) => row.learner.id);
const untilPlaying = (learners) =>
  expect.poll(playing, { timeout: 60_000 }).toEqual(learners.map(({ learnerId }) => learnerId));

const connect = ({ credential }, options = {}) => connectTo(realtime, "/", { credential }, options);

describe("presence", () => {
  it("shows a learner from the start of play until it ends or the device goes", async () => {
    const learner = await world.enrol(clinician);
    const socket = connect(learner);
    for (const leave of [() => socket.emit("playing", null), () => socket.close()]) {
      socket.emit("playing", learner.assignmentId);
      await untilPlaying([learner]);
      leave();
      await untilPlaying([]);
    }
  });

  it("ends, with the socket, when the link is revoked", async () => {
    const learner = await world.enrol(clinician);
    const socket = connect(learner).emit("playing", learner.assignmentId);
    await untilPlaying([learner]);
    const dropped = next(socket, "disconnect");
    await revokeLink(clinician, learner.learnerId);
    expect(await dropped).toBe("io server disconnect");
    await untilPlaying([]);
    expect((await next(connect(learner), "connect_error")).message).toMatch(/no working link/);
  });

  it("cannot be claimed for another learner, and lapses if its node dies", async () => {
    const [learner, other] = [await world.enrol(clinician), await world.enrol(clinician)];
    const rows = [learner, other].map(({ assignmentId }) => ({
      deviceId: learner.device.id,
      assignmentId,
    }));
    await writePresence(world.service.operator, { playing: rows, left: [] });
    expect(await playing()).toEqual([learner.learnerId]);
    world.clock.now += 10_000;
    expect(await playing()).toEqual([]);
  });
});

describe("a socket is turned away", () => {
  it.each([undefined, "forged", { not: "text" }])("with the credential %j", async (credential) => {
    expect((await next(connect({ credential }), "connect_error")).message).toMatch(
      /no working link/,
    );
  });

  it("once its sign-in is locked, and for a ticket that is old, forged or an admin's", async () => {
    const { clinician, admin } = await world.addClinic();
    const staff = (ticket) => connectTo(realtime, "/staff", { ticket });
    const old = issueTicket(clinician);
    world.clock.now += 61_000;
    for (const ticket of [old, "forged", issueTicket(admin)]) {
      expect((await next(staff(ticket), "connect_error")).message).toMatch(/Sign in/);
    }
    const socket = staff(issueTicket(clinician));
    await next(socket, "connect");
    const dropped = next(socket, "disconnect");
    await lockSignIn(clinician);
    expect(await dropped).toBe("io server disconnect");
  });

  it("from every room, queue and tournament while the Club is off", async () => {
    const closed = await startRealtime({ service: world.service, port: 0, clubIsOpen: false });
    onTestFinished(closed.close);
    const { credential } = await world.addPlayer();
    const refusal = await next(connectTo(closed, "/club", { credential }), "connect_error");
    expect(refusal.message).toBe("The Club is closed.");
    await next(connectTo(realtime, "/club", { credential }), "connect");
  });

  it("from another site's page", async () => {
    const learner = await world.enrol(clinician);
    const from = (origin) => connect(learner, { extraHeaders: { origin } });
    expect(await next(from("https://elsewhere.example"), "connect_error")).toBeInstanceOf(Error);
    await next(from(`http://127.0.0.1:${realtime.port}`), "connect");
  });

  it.each([
    ["a message over 16 KB", ["x".repeat(17_000)]],
    ["a message that is as large, in binary parts", [[Buffer.alloc(9_000), Buffer.alloc(9_000)]]],
    ["a flood of messages", Array(200).fill(null)],
  ])("after %s", async (_name, messages) => {
    const socket = connect(await world.enrol(clinician));
    await next(socket, "connect");
    for (const message of messages) socket.emit("playing", message);
    expect(await next(socket, "disconnect")).toMatch(/transport/);
  });
});
