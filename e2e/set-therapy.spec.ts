import { brokenAttributes, isSet, thirdCard } from "@playpath/game-core/cards";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { OneSwitch, SCAN_MS } from "./support/access";
import { expectNoViolations } from "./support/axe";
import { setProfile } from "./support/profile";
import { cardNamed, SetTable } from "./support/set";
import { expect, test } from "./support/staff";

/** Has one switch, and knows the cards only by their names. */
class SetScanner extends OneSwitch {
  table = new SetTable(this.page);

  /** The card that completes the given pair, and one that does not. */
  async look() {
    await this.waitFor(this.table.board.getByRole("button", { disabled: false }));
    const names = await this.page
      .getByRole("img", { name: "Already in the set" })
      .evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(": ")[1]));
    const given = names.map(cardNamed);
    const cards = await this.table.read();
    const wrong = cards.findIndex((card) => !isSet([...given, card]));
    return {
      right: this.table.cards.nth(cards.indexOf(thirdCard(...given))),
      wrong: this.table.cards.nth(wrong),
      broken: brokenAttributes([...given, cards[wrong]]),
    };
  }

  async chooseByRow(card) {
    await this.wait(REPEAT_GUARD_MS);
    await this.moveTo(card, "[data-scanned-group=group]", () => this.wait(SCAN_MS));
    await this.hit();
    await this.press(card);
  }
}

test.use({ serviceWorkers: "allow" });

test("SET is assigned, played with one switch and partly offline, and reported", async ({
  clinic,
  staff,
  page,
}) => {
  test.slow();
  const { id: learnerId, url } = await clinic.addLearner([]);
  await setProfile(clinic, learnerId, { method: "auto_scan", scanIntervalMs: SCAN_MS });

  await staff.page.goto(`/learners/${learnerId}/assign/set`);
  await staff.page.getByRole("radio", { name: "Rung 7" }).check();
  await staff.page.getByRole("textbox", { name: "Boards in a round" }).fill("2");
  await staff.tick("checkbox", "I understand that this is a pilot");
  await staff.expectAccessible();
  await staff.button("Assign 1 game").click();
  await expect(staff.page.getByText("2 boards")).toBeVisible();
  await expect(staff.page).not.toHaveURL(/assign/);

  const learner = new SetScanner(page);
  await learner.open(url);
  await learner.press(learner.tile("SET"));
  await learner.press(learner.button("Start"));
  await learner.chooseByRow((await learner.look()).right);
  await expect(learner.strip).toHaveText("Yes, that's a set.");

  await page.context().setOffline(true);
  const { right, wrong, broken } = await learner.look();
  await learner.chooseByRow(wrong);
  await learner.waitFor(learner.button("Next"));
  const marked = await page
    .locator("[data-pattern=two_and_one]")
    .evaluateAll((rows) => rows.map((row) => row.dataset.attribute));
  expect(marked).toEqual(broken);
  await learner.press(learner.button("Next"));
  await learner.press(learner.button("Hint"));
  await expect(learner.strip).toHaveText("It is one of these.");
  await expect(page.locator("a[href*=club]").or(page.getByText(/club/i))).toHaveCount(0);

  // axe waits on timers, so the clock runs for it.
  await page.clock.resume();
  await expectNoViolations(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);

  await learner.press(right);
  await learner.waitFor(learner.heading("All done"));
  await page.context().setOffline(false);
  await learner.goHome();

  await staff.page.reload();
  const results = staff.section("SET results");
  await expect(results.getByRole("tab")).toContainText("1 of 2 independent Rung 7 · chance 11%");
  await expect(results.getByRole("img", { name: "Chart of independent accuracy" })).toBeVisible();
  await expect(results).toContainText("Rung 7 · Switch · Hints on request");
  await expect(results).toContainText("0.5 1 on 2 boards");
  const errors = results.getByRole("group", { name: "Errors by attribute" });
  await expect(errors.getByText("1 of 1", { exact: true })).toHaveCount(broken.length);
  await staff.expectAccessible();

  const points = await clinic.pointsOf(learnerId, "set");
  expect(points).toMatchObject([{ totals: { setsFound: 2 }, missingEvents: 0 }]);
  await expect(results).toContainText(`${(120_000 / points[0].activeMs).toFixed(1)} 2 in`);

  await results.getByRole("link", { name: "See every claim" }).click();
  await expect(staff.section("Claims").getByRole("listitem")).toContainText([
    "Right, independently",
    new RegExp(`Broke the rule: ${broken.join(".*")}`, "i"),
    /Right on a retry.*1 hint/,
  ]);
  await staff.expectAccessible();
});
