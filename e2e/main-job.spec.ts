import { CLINICIAN } from "./support/api";
import { expect, test } from "./support/fixtures";
import { GAMES, Learner } from "./support/learner";

const TRIALS = { Find: 5, Match: 1, Discriminate: 1, Use: 1, "Novel probe": 1 };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tick = (page, name) => page.getByRole("checkbox", { name }).press("Space");
const playSessions = (page) =>
  page.getByRole("table", { name: "Play sessions, newest first" }).getByRole("link");

async function expectResults(page) {
  await page.getByRole("tab", { name: /^Find/ }).click();
  const panel = page.getByRole("tabpanel");
  await expect(panel.getByText("Play resumes at level 2 of 4")).toBeVisible();
  await expect(panel.locator("svg").getByText("Share of trials")).toBeVisible();

  await panel.getByRole("radio", { name: "1", exact: true }).press("Space");
  await panel.getByRole("radio", { name: "Table" }).press("Space");
  const cells = panel.getByRole("row").last().getByRole("cell");
  await expect(cells.nth(0)).toHaveText("3 of 4 75%");
  await expect(cells.nth(1)).toHaveText("1 of 4 25%");
  await expect(cells.nth(2)).toHaveText("50%");

  await expect(page.getByRole("tab", { name: /^Use/ })).toContainText("1 act");
  await expect(page.getByRole("tab", { name: /probe/i })).toHaveCount(0);
  await expect(page.getByRole("img", { name: /Unfamiliar picture of milk/i })).toBeVisible();
  await expect(playSessions(page)).toHaveCount(5);
}

// As a new clinic meets it: from an empty folder, with every animation and the offline shell.
test.use({
  serverOptions: { firstRun: true },
  reducedMotion: "no-preference",
  serviceWorkers: "allow",
});

test("a clinician assigns Milk, a learner plays it from a link, and the results survive a crash", async ({
  page,
  server,
  newDevice,
}) => {
  test.slow();
  const learner = new Learner(await newDevice({ hasTouch: true }), "touch");

  await test.step("the first visit creates the clinic", async () => {
    await page.goto("/");
    await page.getByLabel("Clinic name").fill("Test clinic");
    await page.getByLabel("Your name").fill("Test clinician");
    await page.getByLabel("Email address").fill(CLINICIAN.email);
    await page.getByLabel("Password", { exact: true }).fill(CLINICIAN.password);
    await button(page, "Create the clinic").click();
    await expect(page.getByText("Add your first learner")).toBeVisible();
  });

  const link =
    await test.step("the clinician adds a learner, assigns Milk and gets the link", async () => {
      await button(page, "Add a learner").click();
      await page.getByLabel("First name").fill("Rowan");
      await button(page, "Add learner").click();
      await page.getByRole("link", { name: "Assign games" }).click();
      await tick(page, /^milk/i);
      await page.getByRole("button", { name: /^Use milk alone/i }).click();
      await button(page, "Choose all five").click();
      await page.getByRole("button", { name: "Advanced settings" }).click();
      for (const [game, trials] of Object.entries(TRIALS)) {
        await page.getByRole("textbox", { name: `${game} trials` }).fill(String(trials));
      }
      await tick(page, "I understand that this is a pilot");
      await button(page, "Assign 5 games").click();
      await expect(page.getByText("Waiting until teaching has earned it")).toBeVisible();
      await button(page, "Send it now").click();
      await expect(page.getByText("Waiting until teaching has earned it")).toHaveCount(0);

      await expect(page.getByText("This link works only on this computer")).toBeVisible();
      await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
      return page.getByLabel("Link address").inputValue();
    });

  await test.step("the learner plays all five games, and shows as playing", async () => {
    await learner.open(link);
    await expect(learner.page.getByText("Rowan")).toHaveCount(0);
    await learner.start(GAMES.single_choice);
    await expect(page.getByText("Playing now").first()).toBeVisible();
    await learner.choose("wrong");
    await learner.finish();
    await learner.goHome();
    for (const game of Object.values(GAMES).slice(1)) await learner.play(game);
    await expect(page.getByText("Playing now")).toHaveCount(0);
  });

  await test.step("the clinician sees accuracy, with the probe apart", async () => {
    await page.reload();
    await expectResults(page);
  });

  await test.step("after kill -9 and a restart, it is all still there", async () => {
    await server.kill();
    await server.restart();
    await page.reload();
    await expectResults(page);
  });

  await test.step("every trial can be seen with its pictures", async () => {
    await playSessions(page).last().click();
    await expect(page.getByRole("heading", { name: /^Trial \d · Milk$/ })).toHaveCount(5);
    await expect(page.getByText("Retry 1")).toHaveCount(1);
    const milk = page.getByRole("listitem").getByRole("img", { name: /^milk$/i });
    await expect(milk).toHaveCount(6);
    await milk.first().scrollIntoViewIfNeeded();
    await expect
      .poll(() => milk.first().evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(0);
    await page.goBack();
  });

  await test.step("the next play session resumes at the learner's level, on any device", async () => {
    const elsewhere = new Learner(await newDevice());
    await elsewhere.open(link);
    await elsewhere.start(GAMES.single_choice);
    await elsewhere.choose("wrong");
    await expect(playSessions(page)).toHaveCount(6);
    await playSessions(page).first().click();
    await expect(page.getByText("Level 2").first()).toBeVisible();
    await expect(page.getByText("Level 1")).toHaveCount(0);
  });
});
