import { FakeCamera } from "./support/camera";
import { ANSWERS, addWalker, latestWalk, Walker } from "./support/space-walking";
import { expect, test } from "./support/staff";

const CUES = Object.keys(ANSWERS);
const DAY_MS = 24 * 60 * 60 * 1000;

const timeRing = (page) => page.getByRole("img", { name: "Time left" });
const isTicking = (page) =>
  timeRing(page).evaluate((ring) => ring.getAnimations({ subtree: true }).length > 0);

/** Where the astronaut stands: -1 is the screen's left, 0 the middle and 1 its right. */
async function sideOfAstronaut(page) {
  const { x, width } = await page.locator("[data-astronaut]").boundingBox();
  const offCentre = x + width / 2 - page.viewportSize().width / 2;
  return Math.abs(offCentre) < width / 2 ? 0 : Math.sign(offCentre);
}

test.use({ serviceWorkers: "allow" });

// Without a graphics card, painting a large page takes the processor from the tracker.
test.beforeEach(({ page }) => page.setViewportSize({ width: 760, height: 540 }));

test("a round by camera: four steps and four head turns reach the clinician, and no pose does", async ({
  clinic,
  learner,
  server,
  staff,
}) => {
  test.slow();
  const { page } = learner;
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  const camera = await FakeCamera.install(page);
  const walker = new Walker(learner);
  const { id, url } = await addWalker(clinic, { startLevel: 4 });
  await learner.open(url);
  await walker.prepare();
  expect(await camera.isOn()).toBe(false);
  await walker.setUpCamera(camera, CUES);

  const answered = [];
  while (new Set(answered).size < CUES.length) {
    if ((await walker.nextCue()) === "Step left" && !answered.includes("Step left")) {
      const number = await walker.cue.getAttribute("data-cue");
      await camera.show("step-right");
      await expect.poll(() => sideOfAstronaut(page), { intervals: [100] }).toBe(1);
      await camera.show("centre");
      await expect.poll(() => sideOfAstronaut(page), { intervals: [100] }).toBe(0);
      await expect(walker.cue).toHaveAttribute("data-cue", number);
      await expect(page.locator("[data-lit=left]")).toBeVisible();
    }
    answered.push(await walker.answer(camera));
  }
  const steps = answered.filter((cue) => cue.startsWith("Step")).length;
  await expect(walker.points(steps)).toBeVisible();

  await camera.show("empty-room");
  await expect(page.getByText("We paused because you were out of the picture.")).toBeVisible();
  await walker.press("pause.carry_on");
  await expect(learner.heading("Come into the picture")).toBeVisible();
  await camera.show("centre");
  await walker.nextCue();

  await walker.press("game.stop");
  await expect(learner.heading("Do you feel dizzy now?")).toBeVisible();
  await expect.poll(() => camera.isOn()).toBe(false);
  await walker.press("space.rating.1");
  await expect(walker.points(steps)).toBeVisible();
  await expect(page.getByRole("list", { name: "Badges" })).toContainText("Every direction");
  await expect(page.locator("[data-stardust]")).toBeVisible();
  await learner.goHome();

  const walk = await latestWalk(clinic, id);
  expect(
    walk.moves.map(({ kind, direction }) => `${kind === "step" ? "step" : "turn"}-${direction}`),
  ).toEqual(answered.map((cue) => ANSWERS[cue]));
  expect(walk).toMatchObject({
    adultPresent: true,
    ratingBefore: 0,
    ratingAfter: 1,
    missingEvents: 0,
  });
  expect(walk.pauses.away).toBeGreaterThan(0);
  // Practice steps of 280 mm raise the clinician's 150.
  expect(walk.thresholds.outMm.left).toBeGreaterThan(150);
  // The three seconds of empty room before the pause are not on the clock.
  expect(walk.tracking.lostMs).toBeGreaterThanOrEqual(3000);
  expect(await clinic.pointsOf(id, "space_walking")).toMatchObject([
    { condition: { level: 4, inputs: ["camera"] }, score: steps },
  ]);
  expect(walk.stopReason).toBe("learner_stop");
  await staff.page.goto(`/learners/${id}`);
  await expect(
    staff.page.getByRole("definition").filter({ hasText: "not finished" }),
  ).toContainText(new RegExp(`^${steps} steps.*level 4.*Camera`, "i"));

  expect(requests.map((one) => one.url()).filter((to) => !to.includes(server.url))).toEqual([]);
  const uploads = requests.map((one) => one.postData() ?? "").join("\n");
  expect(uploads).toContain("head_turn");
  expect(uploads).not.toMatch(/xMm|zMm|yawDeg|pitchDeg|pose|box|brightness|data:image/);
});

test("each camera problem says what to do, and one in mid-round leads to the fallback", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const camera = await FakeCamera.install(page);
  const walker = new Walker(learner);
  const { id, url } = await addWalker(clinic, { stepDirections: ["left"] });
  await learner.open(url);
  await walker.prepare();
  const expectProblem = async (title, advice) => {
    await expect(learner.heading(title)).toBeVisible();
    await expect(page.getByText(advice)).toBeVisible();
    await expect(learner.button("Play without the camera")).toBeVisible();
  };

  await page.evaluate(() =>
    Object.defineProperty(window, "isSecureContext", { value: false, configurable: true }),
  );
  await walker.press("space.input.camera");
  await expectProblem("The camera needs a secure address", "only on an https address");
  await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: true }));
  for (const [access, title, advice] of [
    ["refused", "The camera is not allowed", "allow the camera"],
    ["missing", "No camera was found", "Plug in a webcam"],
    ["busy", "The camera is busy", "Close any video call"],
  ]) {
    camera.setAccess(access);
    await walker.press("app.try_again");
    await expectProblem(title, advice);
  }

  camera.setAccess("allowed");
  await page.evaluate(() => {
    const Real = Worker;
    globalThis.Worker = class extends Real {
      constructor() {
        super("/play/tracker/missing.js");
        globalThis.Worker = Real;
      }
    };
  });
  await walker.press("app.try_again");
  await expectProblem("Head tracking could not run", "Check this device's connection");
  expect(await camera.isOn()).toBe(false);

  await walker.press("space.camera.without");
  await walker.setUpCamera(camera, ["Step left"]);
  await walker.answer(camera);
  await camera.unplug();
  await expect(page.getByText("The camera has stopped")).toBeVisible();
  await walker.press("space.input.change", "space.input.supporter", "ready.start");
  await walker.press("space.confirm.step");
  await expect(walker.points(2)).toBeVisible();
  await walker.press("game.stop", "space.rating.unsure");
  await expect(walker.heading("space.rating.adult")).toBeVisible();
  await walker.press("space.rating.1");
  await learner.goHome();
  expect(await latestWalk(clinic, id)).toMatchObject({
    moves: [{ input: "camera" }, { input: "supporter" }],
    ratingAfter: 1,
    ratedByAdult: ["after"],
  });
});

test("a hidden tab stops the clock, and a fall holds the game until the clinician has looked", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const advice = "Ring the <b>balance</b> team.";
  const walker = new Walker(learner);
  const { id, url } = await addWalker(clinic, { advice });
  await learner.open(url);
  await walker.prepare();
  await walker.press("space.input.supporter", "ready.start", "space.confirm.step");
  await expect(walker.points(1)).toBeVisible();
  expect(await isTicking(page)).toBe(true);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await expect(page.getByText("The game is paused.")).toBeVisible();

  await page.context().setOffline(true);
  await walker.press("space.incident.open", "space.incident.fall");
  await expect(page.getByText(advice)).toBeVisible();
  await expect(page.getByText("waiting to be sent")).toBeVisible();
  await walker.press("app.home");
  await expect(learner.tile("Space Walking")).toContainText("Waiting for your clinician");
  await walker.press("space.title");
  await expect(learner.heading("Sit down and rest")).toBeVisible();
  await expect(page.getByText(advice)).toBeVisible();
  await expect(learner.button("Start")).toBeHidden();

  await page.context().setOffline(false);
  await expect
    .poll(() => latestWalk(clinic, id).catch(() => null))
    .toMatchObject({ concern: "fall", steps: 1, pauses: { asked: 1 } });
  await page.reload();
  await expect(learner.tile("Space Walking")).toContainText("Waiting for your clinician");

  const [fall] = (await clinic.api.history.list.query({ learnerId: id })).playSessions;
  await clinic.api.history.markConcernSeen.mutate({ playSessionId: fall.id });
  await page.reload();
  await expect(learner.tile("Space Walking")).not.toContainText("Waiting");
  await walker.press("space.title", "ready.start", "game.stop");
  await expect(learner.heading("We have stopped")).toBeVisible();
});

test("the camera works offline, but not on a program more than three days old", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const camera = await FakeCamera.install(page);
  const walker = new Walker(learner);
  await learner.open((await addWalker(clinic, {})).url);
  await expect(page.getByText("Ready to play without a connection.")).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.reload();

  await walker.prepare();
  await walker.press("space.input.camera", "space.camera.done");
  await expect(learner.heading("Step forward")).toBeVisible();
  await walker.press("space.try.skip");
  await expect(page.getByText("Step forward: skipped")).toBeAttached();
  await walker.press("game.stop", "app.home");
  expect(await camera.isOn()).toBe(false);

  await page.clock.setSystemTime(Date.now() + 3.1 * DAY_MS);
  await page.reload();
  await walker.press("space.title");
  await expect(learner.heading("Time to connect again")).toBeVisible();
});
