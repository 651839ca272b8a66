import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import { plan } from "./support/api";
import { addWalker, MOVE, Walker } from "./support/space-walking";
import { expect, test } from "./support/staff";

/** Stands between a page and the realtime service, to hear what it sends and to cut it off. */
async function tap(page) {
  const line = { sent: [], isCut: false, cut };
  const open = [];
  await page.context().route("**/socket.io/**", (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (line.isCut) return socket.close();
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
    await order(staff.button("Show the next prompt"), "Confirmed: Next prompt");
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
