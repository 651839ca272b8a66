import { plan } from "./support/api";
import { GAMES } from "./support/learner";
import { expect, test } from "./support/staff";

const previewOn = (page) => page.getByTitle("The learner’s screen").contentFrame();
const cardsIn = (screen) => screen.locator("button[data-asset]");

test("an access profile shows in the preview, reaches the device and is seen to arrive", async ({
  staff,
  clinic,
  learner,
}) => {
  const { page } = staff;
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  const received = async () =>
    (await clinic.api.links.devices.query({ learnerId: id }))[0].upToDate;
  await learner.open(url);
  await expect.poll(received).toBe(true);
  await learner.page.goto("about:blank");

  await page.goto(`/learners/${id}`);
  await expect(staff.section("Link")).toContainText("Has the latest changes");
  await staff.link("Edit and try").click();
  const instruction = previewOn(page).getByRole("heading", { level: 1 });
  const sizeOf = (words) =>
    words.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  await expect(instruction).toContainText(/milk/i);
  const usual = await sizeOf(instruction);
  await staff.button(/Text size$/).click();
  await page.getByRole("option", { name: "200%" }).click();
  await staff.tick("switch", "High contrast");
  await expect(previewOn(page).locator("[data-high-contrast]")).toBeVisible();
  await expect.poll(() => sizeOf(instruction)).toBeGreaterThan(usual);

  await staff.button("Save changes").click();
  await expect(staff.section("Access")).toContainText("High contrast · 200% text");
  await expect(staff.section("Program")).toContainText("1 device has not received");
  await expect(staff.section("Link")).toContainText("Waiting for changes");

  await learner.page.goto("/play");
  await expect(learner.page.locator("[data-high-contrast][data-text-scale='200']")).toBeVisible();
  await expect(staff.section("Link")).toContainText("Has the latest changes");
  await expect(staff.section("Program")).not.toContainText("not received");
});

test("the preview is played in the learner's language, starts again and keeps nothing", async ({
  staff,
  clinic,
}) => {
  const { page } = staff;
  const plans = [plan("probe"), plan("single_choice", { trials: 1 })];
  const { id } = await clinic.addLearner(plans, { language: "es" });
  await page.goto(`/learners/${id}/access`);
  const preview = previewOn(page);
  const milk = preview.locator("button[data-asset^=milk_isolated], button[data-asset^=milk_var]");
  await expect(preview.getByRole("heading", { level: 1 })).toContainText("leche");
  await expect(cardsIn(preview)).toHaveCount(2);

  await milk.press("Enter");
  await expect(milk).toBeDisabled();
  const voice = page.getByRole("switch", { name: "Voice" });
  await voice.focus();
  await expect(milk).toBeEnabled();
  await expect(voice).toBeFocused();

  expect(await clinic.playOf(id)).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("a profile under which no press could count is refused", async ({ staff, clinic }) => {
  const { page } = staff;
  const { id } = await clinic.addLearner([]);
  const cue = page.getByRole("textbox", { name: "Minimum cue (seconds)" });
  await page.goto(`/learners/${id}/access`);
  await staff.tick("radio", "One switch");
  await expect(previewOn(page).locator("[data-scanned]")).toBeVisible();
  await cue.fill("3");
  await staff.button("Save changes").click();
  await expect(cue).toHaveAccessibleDescription(/shorter than the scan time/);
  await page.getByRole("textbox", { name: "Scan time (seconds)" }).fill("4.5");
  await staff.button("Save changes").click();
  await expect(staff.section("Access")).toContainText("One switch · 4.5 s scan · 3 s minimum cue");
});

test("what is excluded is skipped, cannot be assigned and is never shown", async ({
  staff,
  clinic,
  learner,
}) => {
  const { page } = staff;
  const { id, url } = await clinic.addLearner([
    plan("single_choice", { targets: ["milk", "ball"] }),
  ]);
  await page.goto(`/learners/${id}`);
  await staff.button("Edit safeguards").click();
  await page.getByLabel("Precaution").fill("Offer no food or drink.");
  await staff.tick("checkbox", "Food");
  await page.getByRole("checkbox", { name: /^shoe/i }).press("Space");
  await expect(page.getByRole("checkbox", { name: /^milk/i })).toBeChecked();
  await staff.button("Save changes").click();
  await expect(staff.section("Safeguards")).toContainText(/Food \(whole category\) and shoe/i);
  await expect(staff.section("Program")).toContainText(/milk is skipped/i);

  await staff.link("Assign games").click();
  await expect(page.getByRole("checkbox", { name: /^milk excluded/i })).toBeDisabled();
  await page.getByRole("checkbox", { name: /^ball/i }).press("Space");
  const ticked = staff.section("Concepts").getByRole("checkbox", { checked: true });
  await expect(ticked).toHaveCount(2);
  await expect(ticked.and(page.getByRole("checkbox", { name: /excluded/i }))).toHaveCount(0);

  await learner.open(url);
  await learner.press(learner.tile(GAMES.single_choice));
  await expect(learner.page.getByText("Offer no food or drink.")).toBeVisible();
  await learner.press(learner.button("Start"));
  await expect(learner.heading()).toContainText(/ball/i);
  await expect(cardsIn(learner.page)).toHaveCount(2);
  await expect(learner.page.locator("[data-asset^=milk], [data-asset^=shoe]")).toHaveCount(0);
});
