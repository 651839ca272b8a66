import { TEMPLATE_NAMES } from "@playpath/game-core/language";
import { plan } from "./support/api";
import { expectNoViolations } from "./support/axe";
import { installClock } from "./support/clock";
import { GAMES } from "./support/learner";
import { expect, test } from "./support/play-fixtures";

test("the first press of Stop works in every state, even within the repeat guard", async ({
  clinic,
  learner,
}) => {
  test.slow();
  const { page, cards, openCards } = learner;
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  await installClock(page);
  await learner.open(url);
  await page.clock.pauseAt(Date.now() + 60_000);

  // The page's clock stands still, so each state lasts and Stop follows its last press at once.
  const press = (control) => page.clock.runFor(300).then(() => control.click());
  const runUntil = (locator, count) =>
    expect
      .poll(() => page.clock.runFor(200).then(() => locator.count()), { intervals: [20] })
      .toBe(count);
  async function err() {
    await press(await learner.card("wrong"));
    await expect(learner.strip).toHaveText("Let's look again.");
  }
  const states = {
    awaiting: async () => {},
    feedback: err,
    between: () => err().then(() => runUntil(cards, 0)),
    prompted: () => err().then(() => runUntil(openCards, 2)),
    paused: () => press(learner.button("Pause")).then(() => expect(cards).toHaveCount(0)),
    panel: () => page.keyboard.press("Shift+S"),
  };

  const places = new Set();
  for (const reach of Object.values(states)) {
    await press(learner.tile("Find"));
    await press(learner.button("Start"));
    await expect(openCards).toHaveCount(2);
    await reach();
    const boxes = ["Repeat", "Stop"].map((name) => learner.button(name).boundingBox());
    places.add(JSON.stringify(await Promise.all(boxes)));
    await learner.button("Stop").click();
    await expect(learner.heading("We have stopped")).toBeVisible();
    await expect(learner.button("Home")).toBeDisabled();
    await expect(page.getByText("All results have been sent.")).toBeVisible();
    await runUntil(page.locator("[data-arriving]"), 0);
    await press(learner.button("Home"));
  }

  expect(places.size).toBe(1);
  const play = await clinic.playOf(id);
  expect(play.map(({ stopReason }) => stopReason)).toEqual(Array(6).fill("learner_stop"));
  expect(play.map(({ trials }) => trials)).toEqual([0, 1, 1, 1, 0, 0]);
});

test("a hidden tab pauses, and the supporter can say why play stopped", async ({
  clinic,
  learner,
}) => {
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  await learner.open(url);
  for (const reason of ["Distress", "Fatigue", "Clinician's decision"]) {
    await learner.start("Find");
    await learner.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    });
    await expect(learner.cards).toHaveCount(0);
    await learner.press(learner.button(reason));
    await learner.goHome();
  }
  const reasons = (await clinic.playOf(id)).map((play) => play.stopReason);
  expect(reasons).toEqual(["distress", "fatigue", "clinician_stop"]);
});

test("focus starts on no card, and each of two cards is one arrow away", async ({
  clinic,
  learner,
}) => {
  const { keyboard } = learner.page;
  const { url } = await clinic.addLearner([plan("single_choice", { prompts: [] })]);
  await learner.open(url);
  await learner.start("Find");
  for (const [index, arrow] of ["ArrowLeft", "ArrowRight"].entries()) {
    await expect(learner.heading("Find the milk.")).toBeFocused();
    await keyboard.press(arrow);
    await expect(learner.cards.nth(index)).toBeFocused();
    await learner.settle();
    await keyboard.press("Space");
  }
  await expect(learner.heading("All done")).toBeVisible();
});

test("one to four cards fit three screens, as large targets that stand apart", async ({
  clinic,
  learner,
}) => {
  test.slow();
  const { page } = learner;
  const games = ["discrimination", "image_match", "natural_routine"];
  const plans = games.flatMap((game) => [1, 2, 3, 4].map((fieldSize) => plan(game, { fieldSize })));
  const { url } = await clinic.addLearner(plans);
  await learner.open(url);

  const faults = () =>
    page.evaluate(() => {
      const parts = [...document.querySelectorAll("button:not([tabindex]), img[data-asset]")];
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const gap = (a, b) =>
        Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      return boxes.flatMap((box, index) => {
        const found = {
          small: Math.min(box.width, box.height) < 96,
          outside:
            box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
          crowded: boxes.slice(index + 1).some((other) => gap(box, other) < 23.9),
        };
        const name = parts[index].dataset.asset ?? parts[index].textContent;
        return Object.keys(found).flatMap((fault) => (found[fault] ? `${name}: ${fault}` : []));
      });
    });

  for (const [index, { settings }] of plans.entries()) {
    await learner.press(page.getByRole("listitem").getByRole("button").nth(index));
    await learner.press(learner.button("Start"));
    await expect(learner.cards).toHaveCount(settings.fieldSize);
    for (const [width, height] of [
      [390, 844],
      [1024, 768],
      [1366, 768],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(faults, `${settings.template} × ${settings.fieldSize} at ${width}`)
        .toEqual([]);
    }
    await learner.press(learner.button("Stop"));
    await learner.goHome();
  }
});

test("axe finds nothing on any screen", async ({ clinic, learner }) => {
  test.slow();
  const { page } = learner;
  async function check(heading) {
    await expect(learner.heading(heading)).toBeVisible();
    await expectNoViolations(page);
  }
  const { url } = await clinic.addLearner(TEMPLATE_NAMES.map((game) => plan(game)));
  await page.goto("/play#unknown");
  await check("This link does not work");
  await learner.press(learner.button("Enter a code"));
  await check("Enter your code");
  await learner.open(url);
  await check("Today");

  for (const game of [GAMES.image_match, GAMES.natural_routine]) {
    await learner.press(learner.tile(game));
    await check(game);
    await learner.press(learner.button("Start"));
    await expect(learner.cards).toHaveCount(2);
    await page.keyboard.press("Shift+S");
    await check();
    await learner.press(learner.button("Pause"));
    await check("Taking a break");
    await learner.press(learner.button("Stop"));
    await check("We have stopped");
    await learner.goHome();
  }
  await learner.press(learner.button("Change learner"));
  await check("Who is playing?");
});
