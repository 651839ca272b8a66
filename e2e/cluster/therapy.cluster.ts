import { plan } from "../support/api";
import { Learner } from "../support/learner";
import { expect, test } from "./support/fixtures";
import { Seat, takeTurns } from "./support/players";

async function sendTo(context, route, url) {
  const [name, value] = route.split("=");
  await context.addCookies([{ name, value, url: `${url}/socket.io/` }]);
}

const outcomesOf = async (clinic, learnerId) =>
  (await clinic.playOf(learnerId)).map(({ answers }) => answers.map(({ seq }) => seq));

test("a clinician supervises a learner on another node, through a restart of Valkey", async ({
  stack,
  routes,
  clinic,
  page,
  browser,
}) => {
  const { id, url } = await clinic.addLearner([plan("discrimination", { trials: 10 })]);
  const tablet = await browser.newContext();
  await sendTo(tablet, routes.one, stack.url);
  await sendTo(page.context(), routes.two, stack.url);
  const learner = new Learner(await tablet.newPage());
  const sign = learner.page.getByRole("img", { name: "Your clinician is watching" });
  const log = page.getByRole("region", { name: "Trial log" }).getByRole("listitem");
  const latest = page.getByRole("log", { name: "Your latest commands" }).locator("> *").first();

  await learner.open(url);
  await learner.start("Which one?");
  await learner.choose("right");
  await page.goto(`/live/${id}`);
  await expect(sign).toBeVisible();
  await expect(log).toHaveCount(1);

  await stack.valkey.kill();
  await expect(sign).toHaveCount(0);
  await learner.choose("right");
  await stack.valkey.start();
  await expect(sign).toBeVisible();
  await expect(log).toHaveCount(2);

  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await expect(latest).toHaveText("Confirmed: Stop");
  await expect.poll(() => outcomesOf(clinic, id)).toEqual([[0, 1]]);
  await tablet.close();
});

test("a group's records hold each claim once, though a node is killed", async ({
  stack,
  routes,
  clinic,
  players,
}) => {
  const learners = [await clinic.addLearner([]), await clinic.addLearner([])];
  const { roomId } = await clinic.api.groups.open.mutate({
    learnerIds: learners.map(({ id }) => id),
    cooperative: true,
    clinicianPlays: false,
    boardSize: 12,
    smallDeck: false,
    timeLimitMs: null,
    acknowledgePilot: true,
  });
  const seats = [];
  for (const [index, { code }] of learners.entries()) {
    const auth = await clinic.api.play.pair.mutate({ code });
    const route = Object.values(routes)[index];
    seats.push(new Seat(players.connect("/", { credential: auth.credential }, route), roomId));
  }
  const ticket = await clinic.api.live.ticket.mutate();
  const leader = new Seat(players.connect("/staff", { ticket }, routes.two), roomId);
  await leader.until((view) => view.seats.every(({ status }) => status === "present"));
  await leader.room.send({ type: "start" });
  await takeTurns(seats, 4);

  const committed = stack.one.cable.withholdNextAnswerTo('INSERT INTO "RoomTick"');
  await seats[0].until(({ match }) => match.lastClaim.number === 4);
  const [claimed] = await Promise.all([seats[0].claim(), committed.then(() => stack.one.kill())]);
  expect(claimed).toBe("set");
  await takeTurns(seats);
  await players.expectAgreement(seats);

  for (const [index, { id: learnerId }] of learners.entries()) {
    await expect
      .poll(async () => (await clinic.api.history.list.query({ learnerId })).playSessions)
      .toMatchObject([{ stopReason: "completed", trials: seats[index].setsWon, missingEvents: 0 }]);
  }
});

test("at 250 ms and 5% loss, matches and learners' uploads all end in the server's state", async ({
  stack,
  routes,
  clinic,
  players,
  browser,
}) => {
  const trials = 5;
  async function atFirstTrial() {
    const { id, url } = await clinic.addLearner([plan("discrimination", { trials })]);
    const learner = new Learner(await browser.newPage());
    await learner.open(url);
    await learner.start("Which one?");
    return { id, learner };
  }
  const { one, two } = routes;
  const learners = await Promise.all([atFirstTrial(), atFirstTrial()]);
  const matches = await Promise.all(
    [one, two, one, two, one, two].map((route) => players.match(one, route)),
  );
  const seats = matches.flatMap((match) => match.seats);

  stack.network.become({ roundTripMs: 250, loss: 0.05 });
  try {
    await Promise.all([
      ...seats.map((seat) => seat.playToTheEnd()),
      ...learners.map(({ learner }) => learner.finish().then(() => learner.goHome())),
      // A poor line also breaks outright, with requests and answers on their way.
      seats[0].until(({ match }) => match.cardsInDeck < 45).then(stack.network.reset),
    ]);
    for (const match of matches) await players.expectAgreement(match.seats);
  } finally {
    stack.network.become({ roundTripMs: 0, loss: 0 });
  }
  expect(stack.network.packetsLost()).toBeGreaterThan(10);
  expect(seats.flatMap(({ told }) => told).join()).toMatch(/^((set|stale),?)+$/);
  for (const { id, learner } of learners) {
    expect(await outcomesOf(clinic, id)).toEqual([[...Array(trials).keys()]]);
    await learner.page.context().close();
  }
});
