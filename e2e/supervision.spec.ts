import { setTimeout as delay } from "node:timers/promises";
import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import arabic from "../content/locales/ar/strings.json" with { type: "json" };
import { plan } from "./support/api";
import { addWalker, MOVE, Walker } from "./support/space-walking";
import { expect, test } from "./support/staff";

/** Stands between a page and the realtime service, to hear what it sends and to cut it off. */
async function tap(page) {
  const line = { sent: [], isCut: false, cut };
  const open = [];
  await page.context().route("**/socket.io/**", (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, async (socket) => {
    // A refused attempt would keep the client waiting out its own time limit.
    while (line.isCut) await delay(50);
    const server = socket.connectToServer();
    open.push(socket, server);
    socket.onMessage((message) => {
      line.sent.push(message);
      server.send(message);
    });
  });
  async function cut() {
    line.isCut = true;
    await Promise.all(open.splice(0).map((end) => end.close()));
  }
  return line;
}

test("a clinician supervises each activity, stops it, and finds the overrides in the record", async ({
  clinic,
  learner,
  staff,
}) => {
  test.slow();
  const { page } = staff;
  const { id: learnerId, url } = await addWalker(clinic, {});
  const concept = plan("discrimination", { trials: 10 });
  for (const [activity, { settings }] of [
    ["concepts", concept],
    ["set", { settings: DEFAULT_SET_SETTINGS }],
  ]) {
    const plans = [{ ...concept, settings }];
    await clinic.api.programs.assign.mutate({ learnerId, activity, plans, acknowledgePilot: true });
  }
  const line = await tap(learner.page);
  const sign = learner.page.getByRole("img", { name: "Your clinician is watching" });
  const mirror = page.frameLocator("iframe");
  const log = staff.section("Trial log").getByRole("listitem");
  const latest = page.getByRole("log", { name: "Your latest commands" }).locator("> *").first();
  const choice = (group, name) =>
    page.getByRole("group", { name: group }).getByRole("button", { name });
  async function order(control, status) {
    await control.click();
    await expect(latest).toHaveText(status);
  }
  async function expectRecord(overrides) {
    await staff.link("Open the play session").click();
    await expect(staff.section("Clinician overrides").getByRole("listitem")).toContainText(
      overrides,
    );
    await expect(page.getByText("Stopped by the clinician")).toBeVisible();
    await expect(sign).toHaveCount(0);
  }

  await test.step("a concept game, joined late", async () => {
    await learner.open(url);
    await learner.start("Which one?");
    await learner.choose("right");
    await expect(sign).toHaveCount(0);
    await page.goto("/live");
    await expect(sign).toBeVisible();
    await page.locator(`a[href="/live/${learnerId}"]`).click();
    await expect(log).toContainText(["Right"]);

    await order(choice("Cards in the field", "3"), "Confirmed: Field size 3");
    await expect(learner.openCards).toHaveCount(3);
    await expect(mirror.locator("button[data-asset]")).toHaveCount(3);
    await staff.button("Show the next prompt").dblclick();
    await expect(latest).toHaveText("No effect: Next prompt");
    await staff.expectAccessible();
  });

  await test.step("play goes on while its socket is cut", async () => {
    await line.cut();
    await expect(sign).toHaveCount(0);
    await order(staff.button("Stop"), "Undelivered: Stop");
    await learner.choose("right");
    await expect(page.getByText("Out of touch with the learner’s device")).toBeVisible();
    line.isCut = false;
    await expect(log.first()).toContainText("Right, prompted");
    await expect(learner.openCards).toHaveCount(3);
    await order(staff.button("Stop"), "Confirmed: Stop");
    await expectRecord(["Field size 3", "Next prompt", "Stop"]);
    await expect(page.getByText("Clinician override", { exact: true })).toHaveCount(1);
  });

  await test.step("SET", async () => {
    await learner.goHome();
    await page.goto(`/live/${learnerId}`);
    await learner.press(learner.tile("SET"));
    await learner.press(learner.button("Start"));
    await expect(mirror.locator("[data-presentation]")).toBeVisible();
    await order(staff.button("Pause"), "Confirmed: Pause");
    await expect(learner.page.locator("[data-presentation]")).toHaveCount(0);
    await order(staff.button("Resume"), "Confirmed: Resume");
    await order(choice("Record a response", "the answer").first(), /^Confirmed: Observed card/);
    await expect(log.first()).toContainText("Right");
    await order(staff.button("Stop"), "Confirmed: Stop");
    await expectRecord(["Pause", "Resume", "Observed card", "Stop"]);
  });

  await test.step("Space Walking", async () => {
    await learner.goHome();
    await page.goto(`/live/${learnerId}`);
    const walker = new Walker(learner);
    await walker.prepare();
    await walker.press("space.input.keys", "ready.start");
    // On a slow machine the round may pause itself for stillness first.
    await expect(async () => {
      const briefly = { timeout: 5_000 };
      if (await staff.button("Resume").isVisible()) await staff.button("Resume").click();
      await expect(mirror.locator("[data-cue]")).toHaveText(MOVE, briefly);
      await staff.button("Count the movement").click(briefly);
    }).toPass();
    await expect(walker.points(1)).toBeVisible();
    await walker.press("space.incident.open");
    await expect(mirror.getByText("What happened?")).toBeVisible();
    await expect(page.getByText("The adult is reporting a fall")).toBeVisible();
    await expect(staff.button("Resume")).toHaveCount(0);
    await order(staff.button("Stop"), "Confirmed: Stop");
    await walker.press("space.incident.withdraw", "space.withdraw.yes", "space.rating.0");
    await expectRecord(["Observed movement", "Stop"]);
  });

  const frames = line.sent.filter((message) => message.includes("live:frame"));
  const { firstName } = await clinic.api.learners.get.query({ learnerId });
  expect(frames.length).toBeGreaterThan(0);
  expect(frames.join()).not.toMatch(new RegExp(`seed|"random"|${firstName}`));
});

async function addSetPlayer(clinic, about) {
  const added = await clinic.addLearner([], about);
  const plans = [
    { ...plan("discrimination"), settings: { ...DEFAULT_SET_SETTINGS, startingRung: 8 } },
  ];
  await clinic.api.programs.assign.mutate({
    learnerId: added.id,
    activity: "set",
    plans,
    acknowledgePilot: true,
  });
  return added;
}

/** The cards' names row by row, from the left. */
const rowsOf = (cards) =>
  cards.evaluateAll((all) => {
    const seen = all.map((card) => ({ card, ...card.getBoundingClientRect().toJSON() }));
    const tops = [...new Set(seen.map(({ top }) => Math.round(top)))].sort((a, b) => a - b);
    return tops.map((top) =>
      seen
        .filter((one) => Math.round(one.top) === top)
        .sort((a, b) => a.left - b.left)
        .map(({ card }) => card.dataset.choice ?? card.dataset.place),
    );
  });

test("SET's picker lies as the learner's table does, and an entry can be taken back", async ({
  clinic,
  learner,
  staff,
}) => {
  const { id, url } = await addSetPlayer(clinic, { language: "ar" });
  await learner.page.goto(url);
  await learner.press(learner.page.getByRole("listitem").getByRole("button"));
  await learner.press(learner.button(arabic["ready.start"]));
  await staff.page.goto(`/live/${id}`);
  const table = learner.page.locator("[data-slot]");
  const picker = staff.page.getByRole("group", { name: "Record a response" });
  const shapes = new Set();
  for (const size of [
    { width: 1280, height: 720 },
    { width: 390, height: 800 },
  ]) {
    await learner.page.setViewportSize(size);
    await expect(async () => {
      const rows = await rowsOf(table);
      expect(rows.flat()).toHaveLength(12);
      expect(shapes).not.toContain(rows.length);
      expect(await rowsOf(picker.locator("[data-place]"))).toEqual(rows);
      shapes.add(rows.length);
    }).toPass();
  }

  const before = await table.evaluateAll((cards) => cards.map((card) => card.dataset.card));
  for (const card of await picker.getByRole("button", { name: "the answer" }).all())
    await card.click();
  const status = staff.section("This trial").getByRole("heading");
  await expect(status).toContainText("1 set found");
  await staff.button("Take back the last entry").click();
  await expect(status).toContainText("0 sets found");
  await expect(table.and(learner.page.getByRole("button", { disabled: false }))).toHaveCount(12);
  expect(await table.evaluateAll((cards) => cards.map((card) => card.dataset.card))).toEqual(
    before,
  );

  await learner.page.reload();
  await expect(staff.link("Open the play session")).toBeVisible();
  await expect(staff.page.getByText("Interrupted")).toBeVisible();
});

test("a picture game's pickers lie as its cards do, also from right to left", async ({
  clinic,
  learner,
  staff,
}) => {
  const plans = [plan("discrimination", { fieldSize: 4 })];
  const { id, url } = await clinic.addLearner(plans, { language: "ar" });
  await learner.page.setViewportSize({ width: 600, height: 1000 });
  await learner.page.goto(url);
  await learner.press(learner.page.getByRole("listitem").getByRole("button"));
  await learner.press(learner.button(arabic["ready.start"]));
  const cards = learner.page.locator("[data-choice]");
  await expect(cards).toHaveCount(4);
  await learner.page.keyboard.press("Shift+S");
  await staff.page.goto(`/live/${id}`);
  await expect(async () => {
    const rows = await rowsOf(cards);
    expect(rows[0].at(-1)).toBe("0");
    for (const page of [learner.page, staff.page]) {
      expect(await rowsOf(page.locator("[data-place]"))).toEqual(rows);
    }
  }).toPass();
});

test("distress stops a learner who is out of touch, until they are let back", async ({
  clinic,
  learner,
  staff,
}) => {
  const lastName = `Rest${Date.now()}`;
  const { id, url } = await clinic.addLearner([plan("discrimination")], { lastName });
  const line = await tap(learner.page);
  await learner.open(url);
  await learner.start("Which one?");
  await staff.page.goto(`/live/${id}`);
  await expect(staff.button("Pause")).toBeEnabled();
  await line.cut();
  await staff.button("Distress").click();
  await expect(staff.button("Let back")).toBeVisible();
  line.isCut = false;
  await expect(learner.heading("We have stopped")).toBeVisible();
  await learner.goHome();
  await learner.page.reload();
  await expect(learner.page.getByText("Time for a rest")).toBeVisible();
  await expect(learner.tile("Which one?")).toHaveCount(0);
  expect(await clinic.playOf(id)).toMatchObject([{ stopReason: "distress" }]);

  await staff.page.goto("/");
  const flags = staff.section("Needs you").getByRole("listitem").filter({ hasText: lastName });
  await expect(flags).toHaveText([/stopped for distress.*wait until you let them back/]);
  await flags.getByRole("link", { name: "Decide" }).click();
  await staff.button("Let back").click();
  await expect(learner.tile("Which one?")).toBeVisible();
});
