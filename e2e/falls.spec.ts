import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { LEASE_MS } from "@/learner/recording/journal";
import { D_PAD } from "@/shared/access/gamepad-presses";
import { connectGamepad, OneSwitch, pressGamepad, SCAN_MS } from "./support/access";
import { Clinic, plan } from "./support/api";
import { installClock } from "./support/clock";
import { layoutFaults } from "./support/layout";
import { Learner } from "./support/learner";
import { setProfile } from "./support/profile";
import { addWalker, latestWalk, Walker } from "./support/space-walking";
import { expect, test } from "./support/staff";
import { pairWalker } from "./support/walk-device";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Presses with the mouse, and moves the page's clock rather than wait for it. */
class Adult extends OneSwitch {
  async select(control) {
    const { x, y, width, height } = await control.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }
}

async function walking(page, url) {
  const adult = new Adult(page);
  const walker = new Walker(adult);
  await adult.open(url);
  await walker.prepare();
  return { adult, walker };
}

const concernsOf = async ({ api }, learnerId) =>
  (await api.history.list.query({ learnerId })).playSessions.map(({ concern }) => concern);

const expectHeld = (learner) =>
  expect(learner.tile("Space Walking")).toContainText("Waiting for your clinician");

test.use({ viewport: { width: 390, height: 720 }, serviceWorkers: "allow" });

// The server is shared, and an unseen concern would head every other test's staff pages.
test.afterEach(async ({ clinic: { api } }) => {
  for (const { playSessionId } of await api.today.concerns.query()) {
    await api.history.markConcernSeen.mutate({ playSessionId });
  }
});

test("an open report is on every staff page at once, and only the adult withdraws it", async ({
  clinic,
  page,
  staff,
}) => {
  const { id, url } = await addWalker(clinic, {});
  await setProfile(clinic, id, { method: "auto_scan", scanIntervalMs: SCAN_MS });
  await connectGamepad(page);
  await installClock(staff.page);
  await staff.page.goto("/account");
  const { adult, walker } = await walking(page, url);
  const before = (await clinic.api.today.concerns.query()).length;
  const banner = staff.page.getByRole("region", { name: "Safety concerns" });
  const bannerCount = async () => {
    await staff.page.clock.runFor(5_000);
    const [words] = await banner.allInnerTexts();
    return words ? Number.parseInt(words, 10) || 1 : 0;
  };

  await walker.press("space.incident.open");
  await expect.poll(bannerCount).toBe(before + 1);
  await walker.press("space.incident.withdraw", "space.withdraw.yes");
  await expect.poll(bannerCount).toBe(before);

  await walker.press("space.incident.open");
  for (const answer of ["fall", "near_fall", "withdraw"]) {
    await walker.button(`space.incident.${answer}`).focus();
    await adult.wait(SCAN_MS);
    await expect(page.locator("[data-scanned]")).toHaveText("Stop");
    await pressGamepad(adult, 0);
  }
  await expect(walker.heading("space.incident.title")).toBeVisible();
  await adult.hit();
  await expect(walker.heading("space.rest.title")).toBeVisible();
  await expect
    .poll(() => latestWalk(clinic, id))
    .toMatchObject({ concern: "possible_fall", stopReason: "learner_stop" });
});

const DEATHS = {
  "a reload": (page) => page.reload().then(() => page),
  async "a killed tab"(page) {
    const next = await page.context().newPage();
    await page.close();
    await next.goto(page.url());
    return next;
  },
};

for (const [name, die] of Object.entries(DEATHS)) {
  test(`an open report outlasts ${name}, offline`, async ({ clinic, learner, context }) => {
    const { id, url } = await addWalker(clinic, {});
    await learner.open(url);
    await expect(learner.page.getByText("Ready to play without a connection.")).toBeVisible();
    await context.setOffline(true);
    await new Walker(learner).press("space.title", "ready.start", "space.incident.open");
    await expect(learner.heading("What happened?")).toBeVisible();

    const after = new Learner(await die(learner.page));
    await expectHeld(after);
    expect(await concernsOf(clinic, id)).toEqual([]);

    await context.setOffline(false);
    await context.clock.setSystemTime(Date.now() + LEASE_MS);
    await after.page.reload();
    await expect
      .poll(() => latestWalk(clinic, id).catch(() => null))
      .toMatchObject({ concern: "possible_fall", stopReason: "interrupted" });
    await expectHeld(after);
  });
}

test("a fall is reported from home, offline, with the game paused and the program out of date", async ({
  clinic,
  learner,
  staff,
}) => {
  const { page } = learner;
  const { id, url } = await addWalker(clinic, { advice: "Ring the balance team." });
  const [{ id: assignmentId, revision }] = await clinic.api.programs.get.query({ learnerId: id });
  await clinic.api.programs.setPaused.mutate({ assignmentId, revision, paused: true });
  await learner.open(url);
  await expect(page.getByText("Ready to play without a connection.")).toBeVisible();
  await page.context().setOffline(true);
  await page.clock.setSystemTime(Date.now() + 60 * DAY_MS);
  await page.reload();
  await expect(learner.heading("Time to connect again")).toBeVisible();

  const walker = new Walker(new Learner(page));
  await walker.button("space.incident.open").click();
  await expect(async () => {
    await walker.button("space.incident.near_fall").click({ timeout: 1_000 });
    await expect(page.getByText("Ring the balance team.")).toBeVisible({ timeout: 1_000 });
  }).toPass();
  await page.context().setOffline(false);
  await page.reload();
  await expect.poll(() => concernsOf(clinic, id)).toEqual(["near_fall"]);

  const [report] = (await clinic.api.history.list.query({ learnerId: id })).playSessions;
  await staff.page.goto(`/learners/${id}/play-sessions/${report.id}`);
  await expect(staff.page.getByText("This report was made outside a game")).toBeVisible();
  await expect(staff.page.getByRole("region", { name: "Safety concerns" })).toBeVisible();
  await staff.expectAccessible();
  await staff.button("I have looked: lift the hold").click();
  await expect(staff.page.getByText("A clinician looked at this")).toBeVisible();
});

test("where mail is set up, a fall is emailed to the care team", async ({
  request,
  startServer,
}) => {
  const inbox = [];
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      inbox.push((await text(stream)).replaceAll("=\r\n", ""));
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1").unref(), "listening");
  const SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
  const { url } = await startServer({ env: { SMTP_URL } });
  const clinic = new Clinic(request, url);
  await clinic.setUp();
  const { id, code } = await addWalker(clinic, {});
  const walk = await pairWalker(url, code);
  await walk({ stepMs: 1_000, after: { steps: 2, comes: "fall" } }, new Date());
  await expect
    .poll(() => inbox)
    .toEqual([expect.stringContaining(`/learners/${id}/play-sessions/`)]);
});

test("taps on Step done as time ends, or after a pause for stillness, answer nothing", async ({
  clinic,
  page,
}) => {
  const { id, url } = await addWalker(clinic, { promotionSteps: [5, 10, 15] });
  const { adult, walker } = await walking(page, url);
  await walker.press("space.input.supporter", "ready.start");
  await adult.waitFor(
    walker.button("space.confirm.step").and(page.locator(":not([aria-disabled])")),
  );
  const { x, y, width, height } = await walker.button("space.confirm.step").boundingBox();
  let taps = 0;
  async function tap(thenMs) {
    await page.mouse.click(x + width * [0.2, 0.3][taps++ % 2], y + height / 2);
    await adult.wait(thenMs);
  }
  async function tapOnAt(heading) {
    for (const thenMs of [400, 1_400, 1_400, 2_000, 2_000]) await tap(thenMs);
    await expect(heading).toBeVisible();
    await expect(walker.button("game.stop")).toBeEnabled();
    await expect(walker.button("space.incident.open")).toBeEnabled();
  }

  await adult.waitFor(walker.heading("pause.title"));
  await tapOnAt(walker.heading("pause.title"));
  await walker.press("pause.carry_on");
  await adult.waitFor(walker.cue);
  const question = walker.heading("space.rating_after");
  while (!(await question.isVisible())) await tap(2_400);
  await tapOnAt(question);

  await walker.press("space.rating.unsure");
  await adult.waitFor(walker.heading("space.rating.adult"));
  await walker.press("space.rating.0");
  await expect(page.getByText("Next time: level 2")).toBeVisible();
  await expect(walker.button("app.home")).toBeDisabled();
  await expect
    .poll(() => latestWalk(clinic, id))
    .toMatchObject({ concern: null, ratingAfter: 0, ratedByAdult: ["after"], verdict: "met" });
});

test("in a picture game too, a pause and an ending wait for the tapping to stop", async ({
  clinic,
  page,
}) => {
  const adult = new Adult(page);
  await adult.open((await clinic.addLearner([plan("single_choice")])).url);
  await adult.press(adult.tile("Find"));
  await adult.press(adult.button("Start"));
  await adult.waitFor(adult.openCards);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  const distress = page.getByRole("group").getByRole("button").first();
  for (let taps = 0; taps < 5; taps++) {
    await expect(distress).toBeDisabled();
    await adult.select(distress);
    await adult.wait(700);
  }
  await adult.select(adult.button("Stop"));
  await expect(adult.button("Home")).toBeDisabled();
  await adult.press(adult.button("Home"));
  await expect(adult.heading("Today")).toBeVisible();
});

test("a pad counts as a mat only once the adult, and not the pad, has said so", async ({
  clinic,
  page,
}) => {
  const { id, url } = await addWalker(clinic, { stepDirections: ["left"] });
  await connectGamepad(page);
  const { adult, walker } = await walking(page, url);
  async function stepBy(answer) {
    await walker.press(answer, "space.skip");
    await adult.waitFor(walker.cue.filter({ hasText: "Step left" }));
    const cue = await walker.cue.getAttribute("data-cue");
    await expect(async () => {
      await adult.wait(400);
      await pressGamepad(adult, D_PAD.left);
      await expect(walker.cue).not.toHaveAttribute("data-cue", cue, { timeout: 500 });
    }).toPass();
  }
  await walker.press("space.input.mat");
  await walker.button("space.floor.yes").focus();
  await adult.wait(400);
  await pressGamepad(adult, 0);
  await stepBy("space.floor.no");
  await expect(page.getByText("handheld pad does not count")).toBeVisible();
  await walker.press("game.pause", "space.input.change", "space.input.mat");
  await stepBy("space.floor.yes");
  await expect
    .poll(() => latestWalk(clinic, id))
    .toMatchObject({ moves: [{ input: "pad" }, { input: "mat" }] });
});

for (const language of ["en", "ar"]) {
  test(`the ratings, the report and the advice keep every control in view at 200% in ${language}`, async ({
    clinic,
    page,
  }) => {
    const { id, url } = await addWalker(clinic, {}, language);
    await setProfile(clinic, id, { textScale: 200 });
    const adult = new Adult(page);
    const walker = new Walker(adult, language);
    await page.setViewportSize({ width: 1000, height: 1400 });
    await adult.open(url);
    await walker.press("space.title", "ready.start", "space.space.done", "space.adult.done");

    async function expectInView(heading, ...keys) {
      await adult.waitFor(walker.heading(heading));
      for (const [width, height] of [
        [360, 640],
        [360, 540],
        [640, 360],
        [640, 300],
        [844, 340],
        [768, 950],
        [1366, 650],
        [390, 664],
      ]) {
        await page.setViewportSize({ width, height });
        const where = `${heading} at ${width}×${height}`;
        for (const key of keys) {
          await expect
            .soft(walker.button(key), `${key} in ${where}`)
            .toBeInViewport({ ratio: 0.99, timeout: 200 });
        }
        expect.soft(await layoutFaults(page), where).toEqual([]);
      }
    }
    const ratings = [0, 1, 2, 3, 4].map((rating) => `space.rating.${rating}`);
    await expectInView("space.rating_before", ...ratings, "space.rating.unsure", "game.stop");
    await walker.press("space.rating.unsure");
    await expectInView("space.rating.adult", ...ratings, "space.rating.adult.unsure", "game.stop");
    await walker.press("space.incident.open");
    const answers = ["fall", "near_fall", "withdraw"].map((answer) => `space.incident.${answer}`);
    await expectInView("space.incident.title", ...answers, "game.stop");
    await walker.press("space.incident.withdraw");
    await expectInView(
      "space.withdraw.title",
      "space.withdraw.yes",
      "space.withdraw.no",
      "game.stop",
    );
    await walker.press("space.withdraw.no", "space.incident.fall");
    await expectInView("space.rest.title", "app.home");
  });
}
