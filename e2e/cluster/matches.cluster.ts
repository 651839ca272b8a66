import { loadRoom } from "@playpath/clinic";
import { cardsAt, findSets } from "@playpath/game-core/cards";
import { enter } from "@playpath/game-core/cards/online";
import { expect, test } from "./support/fixtures";
import { Seat, takeTurns } from "./support/players";

/** One ranked match between equals moves 20 points, or none for a draw. */
async function expectRatedOnce({ seats, ratings }) {
  const lead = Math.sign(seats[0].setsWon - seats[1].setsWon);
  await expect.poll(ratings).toEqual([1200 + 20 * lead, 1200 - 20 * lead]);
}

test("the proxy sends plain HTTP to HTTPS, and keeps metrics inside", async ({ stack }) => {
  const plain = await fetch(`${stack.plainUrl}/play`, { redirect: "manual" });
  expect(plain.headers.get("location")).toMatch(/^https:.*\/play$/);
  expect((await fetch(`${stack.url}/play`)).status).toBe(200);
  expect(await (await fetch(`${stack.url}/metrics`)).text()).toBe("404 page not found\n");
});

test("players queued on different nodes are paired, and race through one match", async ({
  players,
  routes,
}) => {
  const pair = [await players.add(routes.one), await players.add(routes.two, "polling")];
  const matched = pair.map(({ socket }) => new Promise((hear) => socket.once("matched", hear)));
  for (const { socket } of pair) await socket.emitWithAck("queue:join", { queue: "ranked" });
  const [roomId, otherRoomId] = await Promise.all(matched);
  expect(otherRoomId).toBe(roomId);

  const seats = pair.map(({ socket }) => new Seat(socket, roomId));
  await Promise.all(seats.map((seat) => seat.until(({ phase }) => phase === "playing")));
  await takeTurns(seats, 6);
  await Promise.all(seats.map((seat) => seat.playToTheEnd()));
  expect(seats.flatMap(({ told }) => told).join()).toMatch(/^((set|stale),?)+$/);
  await players.expectAgreement(seats);
  await expectRatedOnce({ seats, ratings: () => Promise.all(pair.map(({ rating }) => rating())) });
});

test("a killed node's players carry on, and the other node covers for those who do not", async ({
  stack,
  players,
  routes,
  service,
}) => {
  const [match, deserted] = await Promise.all([
    players.match(routes.one, routes.two),
    players.match(routes.one, routes.one),
  ]);
  await takeTurns(match.seats, 4);
  for (const { socket } of deserted.seats) socket.io.reconnection(false);
  const [claimed] = await Promise.all([match.seats[0].claim(), stack.one.kill()]);
  expect(claimed).toBe("set");
  await takeTurns(match.seats, 4);

  const seatsOf = async ({ seats }) =>
    (await loadRoom(service.operator, seats[0].roomId)).state.seats;
  await Promise.all([
    stack.one.start(),
    expect.poll(() => seatsOf(deserted)).toMatchObject([{ status: "away" }, { status: "away" }]),
  ]);
  await takeTurns(match.seats);
  await players.expectAgreement(match.seats);
  await expectRatedOnce(match);
  const { state, events } = await loadRoom(service.operator, match.seats[1].roomId);
  const stayed = state.seats.find(({ number }) => number === match.seats[1].room.state().seat);
  expect(events.filter(({ type, who }) => type === "dropped" && who === stayed.who)).toEqual([]);
});

test("a node killed between the last move's commit and its broadcast", async ({
  stack,
  players,
  routes,
  service,
}) => {
  const match = await players.match(routes.one, routes.two);
  const [mover] = match.seats;
  async function isLastMove() {
    const log = await loadRoom(service.operator, mover.roomId);
    const { board } = mover.view.match;
    const claim = { type: "claim", round: 1, cards: cardsAt(board, findSets(board)[0]) };
    const entry = { ...claim, id: "", who: log.state.seats[0].who, at: Date.now() };
    return enter(log, entry).log.state.closed;
  }
  while (!(await isLastMove())) expect(await mover.claim()).toBe("set");

  const committed = stack.one.cable.withholdNextAnswerTo('INSERT INTO "RoomTick"');
  const last = mover.claim();
  await committed;
  await stack.one.kill();
  expect((await loadRoom(service.operator, mover.roomId)).state.closed).toBe(true);
  expect(await last).toBe("set");
  await players.expectAgreement(match.seats);
  await expectRatedOnce(match);
});

test("a frozen node loses its players, and doubles nothing when it thaws", async ({
  stack,
  players,
  routes,
}) => {
  const match = await players.match(routes.one, routes.two);
  const [stranded, other] = match.seats;
  await takeTurns(match.seats, 4);
  stack.one.signal("SIGSTOP");
  try {
    expect(await other.claim()).toBe("set");
    // It goes to the frozen node, for cards that have gone, and later to the other one as well.
    expect(await stranded.claim()).toBe("stale");
    await takeTurns(match.seats, 4);
  } finally {
    stack.one.signal("SIGCONT");
  }
  await stack.heal();
  await takeTurns(match.seats);
  await players.expectAgreement(match.seats);
  await expectRatedOnce(match);
});

test("claims wait while PostgreSQL is down, and count once it is back", async ({
  stack,
  players,
  routes,
}) => {
  const match = await players.match(routes.one, routes.two);
  await takeTurns(match.seats, 4);
  stack.postgres.halt();
  const racing = match.seats.map((seat) => seat.claim());
  try {
    await expect.poll(async () => (await fetch(`${stack.two.url}/healthz`)).status).toBe(503);
    expect(match.seats.map(({ told }) => told.length)).toEqual([2, 2]);
  } finally {
    stack.postgres.start();
  }
  expect((await Promise.all(racing)).sort()).toEqual(["set", "stale"]);
  await takeTurns(match.seats);
  await players.expectAgreement(match.seats);
  await expectRatedOnce(match);
});

test("a match goes on without Valkey, and after it is back", async ({ stack, players, routes }) => {
  const match = await players.match(routes.one, routes.two);
  await takeTurns(match.seats, 2);
  await stack.valkey.kill();
  await takeTurns(match.seats, 4);
  await stack.valkey.start();
  await takeTurns(match.seats);
  await players.expectAgreement(match.seats);
  await expectRatedOnce(match);
});
