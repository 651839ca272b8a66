import { HoldingScanner, PacedLearner, SCAN_MS, ScreenTapper } from "./support/access";
import { plan } from "./support/api";
import { clickAs, WAYS_TO_CLICK } from "./support/clicks";
import { ClubPlayer, seededMatch } from "./support/club-match";
import { expect, test } from "./support/play-fixtures";
import { setProfile } from "./support/profile";
import { assignSet, SetTable } from "./support/set";
import { addWalker, latestWalk, Walker } from "./support/space-walking";

test.use({ hasTouch: true });

class Clicker extends PacedLearner {
  select = (control) => control.click();
}

const WAYS = Object.entries(WAYS_TO_CLICK);
const SCANNING = { method: "auto_scan", scanIntervalMs: SCAN_MS, screenSwitch: true } as const;
const enabled = (control) => control.and(control.page().getByRole("button", { disabled: false }));

async function slideTab({ mouse }) {
  await mouse.move(18, 18);
  await mouse.down();
  await mouse.move(160, 20, { steps: 5 });
  await mouse.up();
}

test("every way that assistive technology clicks chooses once, in a game and its settings", async ({
  clinic,
  page,
}) => {
  const learner = new Clicker(page);
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 10 })]);
  await learner.open(url);
  await learner.press(learner.button("Settings"));
  const toggle = page.getByRole("button", { name: /^Large cards/ });
  for (const [index, [way, steps]] of WAYS.entries()) {
    await learner.wait(1_100);
    await clickAs(toggle, steps, () => learner.wait(400));
    await expect(toggle, way).toHaveAttribute("aria-pressed", `${index % 2 === 0}`);
  }

  // VoiceOver's pointer events can land on another control than its click.
  await learner.wait(1_100);
  const [down, up, click] = WAYS.find(([way]) => way.startsWith("VoiceOver"))[1];
  await clickAs(
    toggle,
    [down, up].map(([type, init]) => [type, { ...init, at: "centre" }]),
  );
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  await clickAs(learner.button("Done"), [click]);

  await learner.start("Find");
  for (const [way, steps] of WAYS) {
    await learner.waitFor(learner.openCards);
    await learner.wait(1_100);
    await clickAs(await learner.card("right"), steps);
    await expect(learner.openCards, way).toHaveCount(0);
  }
  await expect.poll(async () => (await clinic.playOf(id))[0]?.answers.length).toBe(WAYS.length);
});

test("each way also takes a step, and takes the floor and a card in the Club", async ({
  clinic,
  page,
}) => {
  const learner = new Clicker(page);
  const walker = new Walker(learner);
  await learner.open((await addWalker(clinic, {})).url);
  await walker.prepare();
  await walker.press("space.input.supporter", "ready.start");
  await learner.waitFor(enabled(walker.button("space.confirm.step")));
  for (const [index, [way, steps]] of WAYS.entries()) {
    await learner.wait(1_100);
    await clickAs(walker.button("space.confirm.step"), steps, () => learner.wait(600));
    await expect(walker.points(index + 1), way).toBeVisible();
  }

  const player = new ClubPlayer(page);
  const mode = { kind: "pass_and_play", players: 2, claiming: "tap_zones" } as const;
  await player.open(seededMatch(mode, { options: { pace: 10 } }));
  const zone = player.button(/^Player 2,/);
  await learner.waitFor(enabled(zone));
  await clickAs(zone, WAYS_TO_CLICK["a gaze browser, with mouse events alone"]);
  await expect(zone).toHaveAttribute("aria-current", "true");
  const card = player.table.cards.first();
  await learner.waitFor(enabled(card));
  for (const [index, [way, steps]] of WAYS.entries()) {
    await learner.wait(1_100);
    await clickAs(card, steps, () => learner.wait(400));
    await expect(card, way).toHaveAttribute("aria-pressed", `${index % 2 === 0}`);
  }
});

test("a minimum hold drops a brush or a brief key, at home and in play, but not Stop", async ({
  clinic,
  page,
}) => {
  const learner = new ScreenTapper(page);
  const hold = (control, ms) => learner.hold(control, () => learner.wait(ms));
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  await setProfile(clinic, id, { minimumHoldMs: 800 });
  await learner.open(url);
  await learner.tile("Find").tap();
  await hold(learner.tile("Find"), 700);
  await learner.wait(1_000);
  await expect(learner.heading("Today")).toBeVisible();
  await hold(learner.tile("Find"), 800);

  await learner.button("Start").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await learner.wait(1_000);
  await expect(learner.button("Start")).toBeEnabled();
  await page.keyboard.down("Enter");
  await learner.wait(800);
  await page.keyboard.up("Enter");

  await learner.waitFor(learner.openCards);
  await hold(await learner.card("wrong"), 300);
  await hold(await learner.card("right"), 900);
  await expect(learner.openCards).toHaveCount(0);
  await learner.button("Stop").tap();
  await expect
    .poll(() => clinic.playOf(id))
    .toMatchObject([{ stopReason: "learner_stop", answers: [{ outcome: "independent" }] }]);
});

test("holding the whole screen scans, and letting go chooses, from home to SET's Stop", async ({
  clinic,
  page,
}) => {
  const learner = new HoldingScanner(page);
  const { id, url } = await clinic.addLearner([]);
  await assignSet(clinic, id);
  await setProfile(clinic, id, { ...SCANNING, holdToScan: true });
  await learner.open(url);
  await learner.wait(3 * SCAN_MS);
  await expect(page.locator("[data-scanned]")).toHaveCount(0);
  await learner.press(learner.tile("SET"));
  await learner.press(learner.button("Start"));
  const cards = enabled(new SetTable(page).cards);
  await learner.waitFor(cards);
  await expect(learner.button("Stop")).toBeInViewport({ ratio: 1 });
  await learner.press(cards.first());
  await expect(learner.strip).not.toBeEmpty();
  await learner.press(learner.button("Stop"));
  await expect
    .poll(async () => (await clinic.api.history.list.query({ learnerId: id })).playSessions)
    .toMatchObject([{ stopReason: "learner_stop" }]);
});

test("a tap anywhere is the switch, and an adult's control needs the adult's slide", async ({
  clinic,
  page,
}) => {
  const learner = new ScreenTapper(page);
  const walker = new Walker(learner);
  const { id, url } = await addWalker(clinic, {});
  await setProfile(clinic, id, SCANNING);
  await learner.open(url);
  await walker.press("space.title", "ready.start", "space.space.done");

  const present = walker.button("space.adult.done");
  await learner.waitFor(enabled(present));
  await learner.scanTo(learner.button("Pause"));
  await learner.hold(present, () => learner.wait(3_000));
  await learner.press(learner.button("Carry on").first());
  await learner.waitFor(enabled(present));

  const tab = page.locator("[data-adults-turn]");
  await learner.hold(tab, () => learner.wait(3_000));
  await expect(tab).toHaveText("Adult: slide to use");
  await slideTab(page);
  await expect(tab).toHaveText("Tap to give back");
  await present.tap();
  await learner.waitFor(walker.button("space.rating.0"));
  await learner.wait(100);
  await expect(tab).toHaveText("Adult: slide to use");
  await learner.press(learner.button("Stop"));
  await learner.waitFor(learner.button("Home"));
});

test("where a tap is the switch, a tap still reports a fall, and withdrawing needs the slide", async ({
  clinic,
  page,
}) => {
  const learner = new ScreenTapper(page);
  const walker = new Walker(learner);
  const report = walker.heading("space.incident.title");
  async function tap(...keys) {
    for (const key of keys) {
      await learner.waitFor(enabled(walker.button(key)));
      await learner.wait(1_100);
      await walker.button(key).tap();
    }
  }
  async function withdraw() {
    await learner.waitFor(report);
    await slideTab(page);
    await tap("space.incident.withdraw", "space.withdraw.yes");
  }
  const { id, url } = await addWalker(clinic, {});
  await setProfile(clinic, id, SCANNING);
  await learner.open(url);
  await tap("space.incident.open");
  await withdraw();
  await learner.waitFor(walker.heading("space.withdraw.done"));
  await learner.wait(10_000);
  await learner.press(learner.button("Home"));

  await walker.press("space.title", "ready.start", "space.space.done");
  await slideTab(page);
  await tap("space.adult.done");
  await learner.wait(100);
  await walker.press("space.rating.0", "space.input.supporter", "ready.start");
  await learner.waitFor(walker.cue);
  await tap("space.incident.open");
  await learner.waitFor(report);
  await learner.scanTo(learner.button("Stop"));
  await report.tap();
  await withdraw();
  await learner.wait(10_000);
  await walker.press("game.stop", "space.rating.0");

  await tap("space.incident.open", "space.incident.withdraw");
  await expect(walker.button("space.incident.withdraw").getByText("First slide")).toBeVisible();
  await slideTab(page);
  await tap("space.incident.withdraw");
  await learner.wait(10_000);
  await tap("space.withdraw.yes");
  await expect(walker.button("space.withdraw.yes").getByText("First slide")).toBeVisible();
  await tap("space.withdraw.no");
  await learner.wait(20_000);
  await tap("space.incident.near_fall");
  await learner.waitFor(walker.heading("space.rest.title"));
  await expect.poll(() => latestWalk(clinic, id)).toMatchObject({ concern: "near_fall" });
  // The server is shared, and an unseen concern would head every other test's staff pages.
  const { playSessions } = await clinic.api.history.list.query({ learnerId: id });
  await clinic.api.history.markConcernSeen.mutate({ playSessionId: playSessions[0].id });
});
