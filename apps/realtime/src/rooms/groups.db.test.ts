import {
  eraseLearner,
  excludePlaySession,
  issueTicket,
  listGroups,
  listPlaySessions,
  loadRoom,
  openGroup,
  playingNow,
  readConsents,
  readGroupPlaySession,
  readToday,
  recordConsent,
  revokeLink,
  settleRoom,
  stopForDistress,
  withdrawConsent,
} from "@playpath/clinic";
import { LEARNER, openTestWorld } from "@playpath/clinic/testing";
import { isSet } from "@playpath/game-core/cards";
import { afterAll, expect, it } from "vitest";
import { startRealtime } from "../server";
import { seatBot } from "../testing/bot";
import { connectTo, next } from "../testing/sockets";

const world = await openTestWorld();
const node = await startRealtime({ service: world.service, port: 0 });
afterAll(async () => {
  await node.close();
  await world.close();
});
const { clinician, colleague } = await world.addClinic();

const SLOWLY = { timeout: 60_000 };
const OPTIONS = {
  cooperative: true,
  clinicianPlays: false,
  boardSize: 9,
  smallDeck: true,
  timeLimitMs: null,
  acknowledgePilot: true,
};
const device = ({ credential }) => connectTo(node, "/", { credential });
const staff = (actor) => connectTo(node, "/staff", { ticket: issueTicket(actor) });
const history = async ({ learnerId }) =>
  (await listPlaySessions(clinician, learnerId)).playSessions;
const endings = async (learner) => (await history(learner)).map(({ stopReason }) => stopReason);
const recordOf = async (learner) => readGroupPlaySession(clinician, (await history(learner))[0].id);

async function group(count, options = {}) {
  const learners = [];
  while (learners.length < count) learners.push(await world.enrol(clinician));
  const learnerIds = learners.map(({ learnerId }) => learnerId);
  const { roomId } = await openGroup(clinician, { ...OPTIONS, ...options, learnerIds });
  const leader = await seatBot(staff(clinician), roomId);
  const bots = await Promise.all(learners.map((learner) => seatBot(device(learner), roomId)));
  await leader.act({ type: "start" });
  world.clock.now = leader.view().startsAt;
  await Promise.all([leader, ...bots].map((bot) => bot.until(({ match }) => match)));
  return { learners, roomId, leader, bots };
}

it("writes each learner's own claims to their record once, and tells nobody a name", async () => {
  const { learners, roomId, leader, bots } = await group(2, { clinicianPlays: true });
  const [a, b, ...others] = bots[0].view().match.board;
  expect(2 + others.length + bots[0].view().match.cardsInDeck).toBe(27);
  await bots[0].claim([a, b, others.find((c) => !isSet([a, b, c]))]);
  await bots[0].claim();
  let theirs = 0;
  await leader.until(() => leader.scores()[0] === 1);
  for (; leader.view().phase === "playing"; theirs++) await leader.claim();
  await expect
    .poll(() => Promise.all(learners.map(endings)), SLOWLY)
    .toEqual([["completed"], ["completed"]]);

  await settleRoom(world.service.operator, roomId, await loadRoom(world.service.operator, roomId));
  const [first, second] = await Promise.all(learners.map(recordOf));
  expect(first.events.map(({ kind }) => kind)).toEqual(["claim", "claim", "stop"]);
  expect(first.summary).toMatchObject({ trials: 2, setsFound: 1, groupSets: theirs + 1 });
  expect(second.summary).toMatchObject({ trials: 0, groupSets: theirs + 1 });
  const [{ id: playSessionId, pilot }] = await history(learners[0]);
  expect(pilot).toBe(true);
  await excludePlaySession(clinician, { playSessionId, reason: "A sibling played" });

  const said = JSON.stringify([leader, ...bots].map(({ heard }) => heard));
  expect(said).toContain(`"avatar":"${LEARNER.avatar}"`);
  for (const secret of [LEARNER.firstName, learners[0].learnerId, '"deck"', '"seed"']) {
    expect(said).not.toContain(secret);
  }
});

it("starts no round with the second half of a double click on Finish", async () => {
  const { leader } = await group(1);
  expect(await leader.act({ type: "finish" })).toBe("done");
  for (const type of ["finish", "start"]) expect(await leader.act({ type })).toBe("refused");
  world.clock.now += 1_000;
  expect(await leader.act({ type: "start" })).toBe("done");
});

it("ends each play session for its own reason, with the clinician's overrides", async () => {
  const { learners, leader, bots } = await group(4);
  await bots[0].act({ type: "leave", reason: "learner_stop" });
  await leader.act({ type: "pause" });
  await leader.act({ type: "dismiss", seat: 2, reason: "distress" });
  bots[2].socket.close();
  await leader.until(({ seats }) => seats[2].status === "away");
  await leader.act({ type: "finish" });
  await expect
    .poll(async () => (await Promise.all(learners.map(endings))).flat(), SLOWLY)
    .toEqual(["learner_stop", "distress", "interrupted", "clinician_stop"]);
  expect((await recordOf(learners[1])).events).toMatchObject([
    { kind: "override", payload: { action: "pause" } },
    { kind: "override", payload: { action: "stop" } },
    { kind: "stop" },
  ]);
});

it("flags distress between rounds, and keeps the learner out until they are let back", async () => {
  const { learners, roomId, leader, bots } = await group(2);
  const [upset] = learners;
  await leader.act({ type: "finish" });
  bots[0].socket.close();
  await leader.until(({ seats }) => seats[0].status === "away");
  await leader.act({ type: "dismiss", seat: 1, reason: "distress" });
  const flags = async () =>
    (await readToday(clinician)).attention.filter(({ learner }) => learner.id === upset.learnerId);
  await expect.poll(flags, SLOWLY).toMatchObject([{ reason: "distress" }]);

  const socket = device(upset);
  const invitation = next(socket, "invited");
  await seatBot(socket, roomId);
  expect(await invitation).toBeNull();
  world.clock.now += 1_000;
  await leader.act({ type: "start" });
  world.clock.now = leader.view().startsAt;
  await leader.until(({ round }) => round === 2);
  expect(leader.view().seats[0]).toMatchObject({ status: "out", player: null });

  const again = next(socket, "invited");
  await leader.act({ type: "let_back", seat: 1 });
  expect(await again).toBe(roomId);
  await settleRoom(world.service.operator, roomId, await loadRoom(world.service.operator, roomId));
  expect((await endings(upset)).toSorted()).toEqual(["clinician_stop", "distress"]);
});

it("records distress that reaches the room after it has closed", async () => {
  const { learners, roomId, leader, bots } = await group(1);
  bots[0].socket.close();
  await leader.until(({ seats }) => seats[0].status === "away");
  await leader.act({ type: "close" });
  await (await seatBot(device(learners[0]), roomId)).act({ type: "leave", reason: "distress" });
  await expect
    .poll(async () => (await endings(learners[0])).toSorted(), SLOWLY)
    .toEqual(["distress", "interrupted"]);
});

it("shows who is playing in a group, and whose link has gone", async () => {
  const { learners, roomId } = await group(2);
  const playing = async () =>
    (await playingNow(clinician)).filter((row) => row.group?.roomId === roomId);
  const rows = await Promise.all(
    learners.map(async (learner) => {
      await expect.poll(() => history(learner), SLOWLY).toHaveLength(1);
      return { learner: { id: learner.learnerId }, playSessionId: (await history(learner))[0].id };
    }),
  );
  await expect.poll(playing, SLOWLY).toMatchObject(rows);
  expect(await playingNow(colleague)).toEqual([]);

  await revokeLink(clinician, learners[0].learnerId);
  await expect.poll(playing, SLOWLY).toMatchObject([rows[1]]);
  const { seats } = (await listGroups(clinician)).find((one) => one.roomId === roomId);
  expect(seats.map(({ linked }) => linked)).toEqual([false, true]);
});

it("says why a learner cannot be given a seat", async () => {
  const enrol = async () => (await world.enrol(clinician)).learnerId;
  const open = (learnerId) => openGroup(clinician, { ...OPTIONS, learnerIds: [learnerId] });
  const [seated, withdrawn, stopped] = [await enrol(), await enrol(), await enrol()];
  const [first, second] = await Promise.allSettled([open(seated), open(seated)]);
  expect([first.status, second.status].toSorted()).toEqual(["fulfilled", "rejected"]);
  await expect(open(seated)).rejects.toThrow("Test Learner already has a seat in one of your");

  const consent = { givenBy: "A parent", relationship: "parent", givenOn: "2020-01-01", note: "" };
  await recordConsent(clinician, { ...consent, learnerId: withdrawn, purposes: ["practice"] });
  const [{ id }] = await readConsents(clinician, withdrawn);
  await withdrawConsent(clinician, withdrawn, id);
  await expect(open(withdrawn)).rejects.toThrow("consent to practice was withdrawn");
  await stopForDistress(clinician, { learnerId: stopped, playSessionId: null });
  await expect(open(stopped)).rejects.toThrow("was stopped for distress");
});

it("invites only the chosen learners, and is the care team's alone", async () => {
  const [chosen, other] = [await world.enrol(clinician), await world.enrol(clinician)];
  const input = { ...OPTIONS, learnerIds: [chosen.learnerId] };
  await expect(openGroup(colleague, input)).rejects.toThrow("not found");
  await expect(openGroup(clinician, { ...input, acknowledgePilot: false })).rejects.toThrow(
    "pilot",
  );
  const { roomId } = await openGroup(clinician, input);
  const [socket, bystander] = [device(chosen), device(other)];
  expect(await Promise.all([next(socket, "invited"), next(bystander, "invited")])).toEqual([
    roomId,
    null,
  ]);

  for (const intruder of [bystander, staff(colleague)]) {
    expect((await seatBot(intruder, roomId)).joined).toMatchObject({ problem: "not_found" });
  }
  expect(await listGroups(colleague)).toEqual([]);
  const withdrawn = next(socket, "invited");
  await (await seatBot(staff(clinician), roomId)).act({ type: "close" });
  expect(await withdrawn).toBeNull();
});

it("plays on when one learner is erased mid-round, and never writes their id again", async () => {
  const { learners, roomId, leader, bots } = await group(2);
  const [{ learnerId }, other] = learners;
  await bots[0].claim();
  await bots[1].until(() => bots[1].scores()[0] === 1);
  const cutOff = next(bots[0].socket, "disconnect");
  await eraseLearner({ ...clinician, isAdmin: true }, { learnerId, confirmation: "Test Learner" });
  await bots[1].claim();
  await cutOff;
  expect((await seatBot(staff(clinician), roomId)).joined.ok).toBe(true);
  await leader.act({ type: "finish" });
  await expect.poll(() => endings(other), SLOWLY).toEqual(["clinician_stop"]);

  const log = await loadRoom(world.service.operator, roomId);
  expect(JSON.stringify(log)).not.toContain(learnerId);
  expect(log.events.filter(({ type }) => type === "claimed")).toHaveLength(2);
  expect((await recordOf(other)).summary).toMatchObject({ setsFound: 1, groupSets: 2 });
});
