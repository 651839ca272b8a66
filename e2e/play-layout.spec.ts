import { plan } from "./support/api";
import { expectNoViolations } from "./support/axe";
import { layoutFaults } from "./support/layout";
import { expect, test } from "./support/play-fixtures";
import { setProfile, wordsIn } from "./support/profile";

const SIZES = [
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
  { width: 1366, height: 768 },
];

const VARIANTS = {
  Arabic: { language: "ar" },
  "200% text": { textScale: 200 },
  "large cards": { largeCards: true },
  "high contrast": { highContrast: true },
  "all at once": { language: "ar", textScale: 200, largeCards: true, highContrast: true },
};

test.use({ serviceWorkers: "allow" });

for (const [variant, { language = "en", ...looks }] of Object.entries(VARIANTS)) {
  test(`every screen fits three sizes and passes axe: ${variant}`, async ({ clinic, learner }) => {
    test.slow();
    const { page } = learner;
    const words = wordsIn(language);
    const button = (key) => learner.button(words[key]);
    const heading = (key) => learner.heading(words[key]);
    const group = (key) => page.getByRole("group", { name: words[key] }).getByRole("button");
    const { id, url } = await clinic.addLearner(
      [plan("discrimination", { fieldSize: 4 }), plan("image_match"), plan("natural_routine")],
      { language },
    );
    const profile = { ...looks, reducedMotion: true };
    await setProfile(clinic, id, profile);

    async function check(screen, landmark) {
      await expect(landmark).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      for (const size of SIZES) {
        await page.setViewportSize(size);
        const where = `${screen} at ${size.width}`;
        await expect.poll(() => layoutFaults(page), where).toEqual([]);
        await expect.poll(hiddenOfStage, where).toBe(0);
      }
      await expectNoViolations(page, screen);
    }
    const hiddenOfStage = () =>
      page
        .locator("[data-stage]:visible")
        .evaluateAll(([stage]) => (stage ? stage.scrollHeight - stage.clientHeight : 0));

    async function visit(template, during) {
      await learner.press(learner.tile(words[`concepts.title.${template}`]));
      if (template === "image_match") await check("ready", button("ready.start"));
      await learner.press(button("ready.start"));
      await during();
      await learner.press(button("game.stop"));
      if (template === "image_match") await check("end", heading("end.stopped.title"));
      await learner.press(button("app.home"));
    }

    await page.goto(url);
    await check("home", page.getByRole("listitem").locator("img").last());
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator("html")).toHaveAttribute("dir", words["locale.direction"]);
    await expect(heading("home.title")).toHaveCSS("font-size", looks.textScale ? "72px" : "36px");

    await visit("discrimination", async () => {
      await check("four cards", group("concepts.choices").nth(3));
      await learner.press(button("game.pause"));
      await check("pause", heading("pause.title"));
      await learner.press(button("settings.title"));
      await check("settings", button("settings.sound_test"));
      await learner.press(button("settings.done"));
    });
    await visit("image_match", () => check("Match", group("concepts.choices").first()));
    await visit("natural_routine", () => check("Use", button("concepts.refuse")));
    await setProfile(clinic, id, { ...profile, method: "aac" });
    await visit("discrimination", () => check("board", group("board.title").last()));
  });
}
