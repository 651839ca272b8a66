import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { issueTicket, loadRoom, openGroup } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import { openTestWorld } from "@playpath/clinic/testing";
import { NAMESPACES, SOCKET_LIMITS } from "@playpath/game-core";
import { nextStarts, readSchedule } from "@playpath/game-core/cards/online";
import { damagedJson, damagedText, fuzz, oddValue } from "@playpath/game-core/fuzzing";
import fc from "fast-check";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { startRealtime } from "../server";
import { seatBot } from "../testing/bot";
import { connectTo, next } from "../testing/sockets";

// Or the limit on messages, which other tests cover, would hold these to 20 a second.
const { messagesASecond } = SOCKET_LIMITS;
SOCKET_LIMITS.messagesASecond = 1e6;

const world = await openTestWorld();
const tournaments = readSchedule("12:00");
const node = await startRealtime({ service: world.service, port: 0, tournaments });
const errors = vi.spyOn(log, "error");
afterEach(() => expect(errors).not.toHaveBeenCalled());
afterAll(async () => {
  SOCKET_LIMITS.messagesASecond = messagesASecond;
  errors.mockRestore();
  await node.close();
  await world.close();
});
const { clinician } = await world.addClinic();

const ID = "00000000-0000-4000-8000-000000000001";
const ACTIONS = [
  { type: "claim", round: 0, cards: [0, 1, 2] },
  { type: "claim", round: 1, cards: [0, 1, 2] },
  { type: "dismiss", seat: 1, reason: "fatigue" },
  ...["start", "pause", "resume", "rematch"].map((type) => ({ type })),
];

/** Sound messages by their names, for a participant who is in a room. */
const messagesFor = ({ roomId, learnerId = ID, assignmentId = ID }) => ({
  "room:join": [{ roomId }, { roomId, patches: true }],
  "room:command": ACTIONS.map((action) => ({ roomId, id: ID, action })),
  "room:part": [null],
  playing: [assignmentId],
  "live:frame": [
    {
      playSessionId: ID,
      at: 0,
      scene: null,
      view: {},
      presentation: 1,
      offers: [{ name: "stop" }],
      log: [],
      ended: null,
    },
  ],
  "live:watch": [{ learnerIds: [learnerId] }],
  "live:command": [
    {
      id: ID,
      learnerId,
      playSessionId: ID,
      presentation: 1,
      order: { name: "stop", chosen: [] },
      expiresAt: 0,
    },
  ],
  "lobby:status": [null],
  "private:open": [{ boardSize: 12, penalty: "none", timeLimitMs: 60_000, targetScore: 3 }],
  "private:find": [{ code: "ABCDEF" }],
  "rating:change": [{ roomId }],
  "queue:join": [{ queue: "quick" }],
  "queue:leave": [null],
  "tournament:list": [null],
  "tournament:entry": [{ startsAt: nextStarts(tournaments, world.clock.now, 1)[0], entered: true }],
});

const ROOM = ["room:join", "room:command", "room:command", "room:part"];
const UNANSWERED = ["playing", "live:frame"];
const ALL = Object.keys(messagesFor({}));
const SERVED = {
  device: [...ROOM, ...UNANSWERED],
  staff: [...ROOM, "live:watch", "live:command"],
  club: [...ROOM, ...ALL.filter((name) => /^(lobby|private|rating|queue|tournament):/.test(name))],
};

async function inGroup() {
  const learners = [await world.enrol(clinician), await world.enrol(clinician)];
  const { roomId } = await openGroup(clinician, {
    learnerIds: learners.map(({ learnerId }) => learnerId),
    cooperative: true,
    clinicianPlays: true,
    boardSize: 9,
    smallDeck: true,
    timeLimitMs: null,
    acknowledgePilot: true,
  });
  return { ...learners[0], roomId };
}

async function inMatch() {
  const players = [await world.addPlayer(), await world.addPlayer()];
  const roomId = await world.pair(
    "quick",
    players.map(({ player }) => player),
  );
  await seatBot(connectTo(node, NAMESPACES.club, { credential: players[1].credential }), roomId);
  return { credential: players[0].credential, roomId };
}

const SEAT = {
  device: inGroup,
  staff: async () => ({ ...(await inGroup()), ticket: issueTicket(clinician) }),
  club: inMatch,
};

it("has a sound message for every handler", () => {
  const folder = new URL("..", import.meta.url);
  const handled = readdirSync(folder, { recursive: true })
    .filter((path) => /(?<!\.test)\.ts$/.test(path) && !path.startsWith("testing"))
    .flatMap((path) => [
      ...readFileSync(new URL(path, folder), "utf8").matchAll(/(?:socket\.on|answer)\(\s*"(.+?)"/g),
    ])
    .map(([, name]) => name);
  expect(new Set(handled)).toEqual(new Set([...ALL, "disconnect"]));
});

const REFUSALS = ["invalid", "forbidden", "not_found", "conflict", "throttled"];

it.each(Object.keys(SERVED))(
  "a %s socket's damaged messages are served or refused",
  async (kind) => {
    const seat = await SEAT[kind]();
    const sound = messagesFor(seat);
    const socket = connectTo(node, NAMESPACES[kind], {
      credential: seat.credential,
      ticket: seat.ticket,
    });
    // Whatever the server asks of this client gets nonsense back.
    socket.onAny((...heard) => typeof heard.at(-1) === "function" && heard.at(-1)({ no: [] }));
    const ask = (name, message) => socket.timeout(60_000).emitWithAck(name, message);
    const join = () => ask("room:join", { roomId: seat.roomId });

    const messages = fc
      .constantFrom(...SERVED[kind], ...SERVED[kind], ...ALL, "error", "__proto__")
      .chain((name) => {
        const samples = Object.hasOwn(sound, name) ? sound[name] : [null];
        const message = fc.oneof(
          { weight: 4, arbitrary: fc.oneof(...samples.map(damagedJson)) },
          fc.constantFrom(...samples),
          oddValue,
        );
        return fc.record({ name: fc.constant(name), message, awaited: fc.nat(5).map(Boolean) });
      });

    const outcomes = new Set();
    await join();
    await fuzz(messages, 120, async ({ name, message, awaited }) => {
      if (message?.id === ID) message = { ...message, id: randomUUID() };
      if (awaited && SERVED[kind].includes(name) && !UNANSWERED.includes(name)) {
        const reply = await ask(name, message);
        outcomes.add(reply.ok);
        if (!reply.ok) {
          expect(REFUSALS).toContain(reply.problem);
          expect(reply.message).toMatch(/^.{5,200}$/s);
        }
      } else socket.emit(name, message, "in place of a callback");
      if (name === "room:part") expect((await join()).ok).toBe(true);
    });

    expect(outcomes.size).toBe(2);
    const { value: joined } = await join();
    const saved = await loadRoom(world.service.operator, seat.roomId);
    expect(saved.seq).toBeGreaterThanOrEqual(joined.update.seq);
  },
);

it("a damaged handshake is turned away from every namespace", async () => {
  const { credential } = await world.addPlayer();
  const knocks = fc.tuple(
    fc.constantFrom(...Object.values(NAMESPACES)),
    damagedJson({ credential: `${credential}x`, ticket: "a ticket" }),
  );
  await fuzz(knocks, 40, async ([namespace, auth]) => {
    const socket = connectTo(node, namespace, { ...auth });
    expect((await next(socket, "connect_error")).message).toMatch(/link|Sign in|player/);
    socket.close();
  });
});

it("a damaged frame costs at most its own connection", async () => {
  const { credential, roomId } = await inMatch();
  const bystander = connectTo(node, NAMESPACES.club, {
    credential: (await world.addPlayer()).credential,
  });
  const frames = [
    `2/club,1["room:join",{"roomId":"${roomId}"}]`,
    '51-/club,2["room:part",{"_placeholder":true,"num":0}]',
    '0/staff,{"ticket":"a ticket"}',
    '3/club,0["an answer"]',
  ];
  await fuzz(fc.oneof(...frames.map(damagedText)), 60, async (frame) => {
    const socket = connectTo(node, NAMESPACES.club, { credential });
    await next(socket, "connect");
    socket.io.engine.write(frame);
    await Promise.race([
      next(socket, "disconnect"),
      new Promise((answered) => socket.emit("queue:leave", null, answered)),
    ]);
    socket.close();
    expect((await bystander.emitWithAck("lobby:status", null)).ok).toBe(true);
  });
});
