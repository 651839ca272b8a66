import {
  addLearnerWith,
  connectGamepad,
  DWELL_MS,
  GamepadPlayer,
  Gazer,
  OneSwitch,
  pressGamepad,
  SCAN_MS,
  TwoSwitches,
} from "./support/access";
import { expectNoViolations } from "./support/axe";
import { expect, test } from "./support/play-fixtures";
import { setProfile } from "./support/profile";

const WAYS = [
  { name: "one switch", Player: OneSwitch, method: "auto_scan", responseMode: "switch" },
  { name: "two switches", Player: TwoSwitches, method: "step_scan", responseMode: "switch" },
  { name: "dwell", Player: Gazer, method: "dwell", responseMode: "eye_gaze" },
  { name: "a gamepad", Player: GamepadPlayer, method: "direct", responseMode: "gamepad" },
];

for (const { name, Player, method, responseMode } of WAYS) {
  test(`with only ${name}, a learner plays from home to home, uses the settings and stops`, async ({
    clinic,
    page,
  }) => {
    test.slow();
    const { id, url } = await addLearnerWith(clinic, { method });
    const learner = new Player(page);
    if (Player === GamepadPlayer) await connectGamepad(page);
    await learner.open(url);
    await learner.play("Find");

    await learner.start("Find");
    await learner.press(learner.button("Settings"));
    await learner.press(page.getByRole("button", { name: "Mute" }));
    await expect(page.getByRole("button", { name: "Mute", pressed: true })).toBeVisible();
    await learner.press(learner.button("Done"));
    await learner.press(learner.button("Carry on"));
    await learner.waitFor(learner.openCards);
    await learner.press(learner.button("Stop"));
    await learner.goHome();

    const answer = { responseMode, promptLevel: "independent" };
    expect(await clinic.playOf(id)).toMatchObject([
      { stopReason: "completed", answers: [answer, answer] },
      { stopReason: "learner_stop", trials: 0 },
    ]);
  });
}

test("a held switch is one press, and touch, mouse and keyboard work beside it", async ({
  clinic,
  newDevice,
}) => {
  const { id, url } = await addLearnerWith(clinic, { method: "step_scan" });
  const page = await newDevice({ hasTouch: true });
  const learner = new TwoSwitches(page);
  await learner.open(url);
  await learner.tile("Find").tap();
  await learner.wait(300);
  await learner.button("Start").click();
  await learner.waitFor(learner.openCards);

  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Space");
    await learner.wait(400);
  }
  await page.keyboard.up("Space");
  await expect(learner.cards.first()).toHaveAttribute("data-scanned");

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(learner.cards.last()).toHaveAttribute("aria-current");
  await learner.button("Stop").click();
  await learner.goHome();
  expect(await clinic.playOf(id)).toMatchObject([
    { trials: 1, answers: { 0: { responseMode: "keyboard" } } },
  ]);
});

test("a stare answers once, and resting eyes choose nothing", async ({ clinic, page }) => {
  const { url } = await addLearnerWith(clinic, { method: "dwell" });
  const learner = new Gazer(page);
  await learner.open(url);
  await learner.start("Find");
  await learner.choose("right");
  await learner.waitFor(learner.openCards);
  await learner.wait(5 * DWELL_MS);
  await expect(learner.ring).toHaveCount(0);

  await learner.press(learner.button("Rest eyes"));
  await learner.lookAt(learner.cards.first());
  await learner.wait(5 * DWELL_MS);
  await expect(learner.openCards).toHaveCount(2);
  await learner.press(learner.button("Look to choose"));
  await learner.finish();
});

test("a key, a mouse button or a gamepad button becomes the switch, on the chooser too", async ({
  clinic,
  page,
}) => {
  const { id, url } = await addLearnerWith(clinic, { method: "auto_scan" });
  const learner = new OneSwitch(page);
  await connectGamepad(page);
  await learner.open(url);
  const assignment = page.getByRole("button", { name: "Switch that chooses" });
  const switches = {
    "Mouse button 3": () => page.mouse.click(1, 1, { button: "right" }),
    "Gamepad button 6": () => pressGamepad(learner, 5),
    "Key B": () => page.keyboard.press("b"),
  };
  for (const [name, hit] of Object.entries(switches)) {
    await learner.press(learner.button("Settings"));
    await learner.wait(300);
    await assignment.click();
    await expect(assignment).toContainText("Press the switch now");
    await hit();
    await expect(assignment).toContainText(name);
    learner.hit = hit;
    await learner.press(learner.button("Done"));
  }

  await page.reload();
  await learner.waitFor(learner.tile("Find"));
  await learner.wait(SCAN_MS);
  await expect(page.locator("[data-scanned]")).toHaveCount(1);
  await page.keyboard.press("Space");
  await learner.press(learner.button("Change learner"));
  await learner.press(learner.button(await clinic.avatarOf(id)));
  await expect(learner.heading("Today")).toBeVisible();
});

test("a setting lasts until the clinician changes the profile, and the sound test reports no voice", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const { id, url, accessProfile } = await addLearnerWith(clinic, {});
  await page.addInitScript(() => Object.assign(speechSynthesis, { getVoices: () => [] }));
  const contrast = page.getByRole("button", { name: "High contrast" });
  await learner.open(url);
  await learner.press(learner.button("Settings"));
  await learner.press(contrast);
  await learner.press(learner.button("Test the sound"));
  await expect(page.getByText("This device has no voice for this language.")).toBeVisible();

  await page.reload();
  await learner.press(learner.button("Settings"));
  await expect(contrast).toHaveAttribute("aria-pressed", "true");

  const changed = { ...accessProfile, reducedMotion: true };
  await setProfile(clinic, id, changed);
  await page.reload();
  await learner.press(learner.button("Settings"));
  await expect(page.getByRole("button", { name: "Less motion", pressed: true })).toBeVisible();
  await expect(contrast).toHaveAttribute("aria-pressed", "false");
});

test("the settings fit a phone in Arabic at 200% text, and dwell scrolls them", async ({
  clinic,
  page,
}) => {
  const { url } = await addLearnerWith(
    clinic,
    { method: "dwell", textScale: 200 },
    { language: "ar" },
  );
  await page.setViewportSize({ width: 390, height: 844 });
  const learner = new Gazer(page);
  await learner.open(url);
  await learner.button("الإعدادات").click();
  await learner.waitFor(learner.button("أسفل"));

  const unfit = await page.getByRole("button").evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, right, width, height } = button.getBoundingClientRect();
        const clipped = left < 0 || right > 390 || button.scrollWidth > button.clientWidth;
        return clipped || Math.min(width, height) < 96;
      })
      .map((button) => button.textContent),
  );
  expect(unfit).toEqual([]);
  await learner.press(learner.button("أسفل"));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);

  await page.clock.resume();
  await expectNoViolations(page);
});
