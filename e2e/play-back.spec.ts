import { plan } from "./support/api";
import { ClubPlayer, seededMatch } from "./support/club-match";
import { expect, test } from "./support/play-fixtures";
import { assignSet, SetTable } from "./support/set";
import { addWalker, Walker } from "./support/space-walking";

/** Resolves once the page has gone back, and come forward again. */
const backInGame = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        let moves = 0;
        addEventListener("popstate", () => ++moves === 2 && resolve(null));
        history.back();
      }),
  );

test("Back goes home from Start and pauses play, a reload uses no allowance, and afterwards Back leaves", async ({
  clinic,
  learner,
  page,
}) => {
  const { url } = await clinic.addLearner([plan("single_choice", { dailyMaximum: 1 })]);
  await page.goto("/icon.svg");
  await learner.open(url);
  await learner.press(learner.tile("Find"));
  await expect(learner.button("Start")).toBeVisible();
  await backInGame(page);
  await expect(learner.heading("Today")).toBeVisible();
  await learner.start("Find");
  await learner.choose("right");
  for (const _ of [1, 2]) {
    await backInGame(page);
    await expect(learner.heading("Taking a break")).toBeVisible();
  }

  await page.reload();
  await learner.start("Find");
  await backInGame(page);
  await learner.press(learner.button("Carry on").first());
  await learner.finish();
  await learner.goHome();
  await expect(learner.tile("Find")).toContainText("Resting until tomorrow");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/icon.svg/);
});

test("Back pauses SET, Space Walking's set-up and round, and a Club match", async ({
  clinic,
  learner,
  page,
}) => {
  const { id, url } = await addWalker(clinic, {});
  await assignSet(clinic, id);
  // A link that is opened in a tab which already shows Playpath loads no new page.
  await page.goto("/play");
  await expect(page.getByRole("textbox", { name: "Code" })).toBeVisible();
  await learner.open(url);
  await learner.press(learner.tile("SET"));
  await learner.press(learner.button("Start"));
  await expect(new SetTable(page).cards.first()).toBeVisible();
  await backInGame(page);
  await expect(learner.heading("Taking a break")).toBeVisible();
  await learner.press(learner.button("Stop"));
  await learner.goHome();

  const walker = new Walker(learner);
  await walker.prepare();
  await expect(walker.button("space.input.supporter")).toBeVisible();
  await backInGame(page);
  await walker.press("pause.carry_on", "space.input.supporter", "ready.start");
  await expect(walker.button("space.confirm.step")).toBeVisible();
  await backInGame(page);
  await expect(walker.heading("pause.title")).toBeVisible();

  const player = new ClubPlayer(page);
  await player.open(seededMatch({ kind: "practice" }));
  await expect(player.table.cards.first()).toBeVisible();
  await backInGame(page);
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect(page).toHaveURL(/club\/play/);
});
