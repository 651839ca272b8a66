import { ALL_CARDS, hasSet, isSet } from "@playpath/game-core/cards";
import { LESSONS } from "@playpath/game-core/club";
import type { Locator } from "@playwright/test";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { installClock } from "./support/clock";
import { ClubPlayer, seededMatch, WITHOUT_A_SET } from "./support/club-match";
import { expect, test } from "./support/play-fixtures";

/** So that a busy machine cannot miss a toast. */
const LASTING = { toastMs: 60_000 };

test("a newcomer finishes the tutorial and the practice match, once", async ({ page }) => {
  const player = new ClubPlayer(page);
  await page.goto("/club");
  for (const [index, { key }] of LESSONS.entries()) {
    await expect(page.getByText(`Lesson ${index + 1} of 7`)).toBeVisible();
    if (key === "shading") await page.reload();
    for (const pick of [1, 2, 3]) {
      await expect(page.getByText(`(${pick} of 3)`)).toBeVisible();
      await expect(player.table.board.getByRole("button", { disabled: false })).toHaveCount(1);
      await player.button(/choose this one$/).click();
    }
    if (key === "near_miss") {
      await expect(page.locator("[data-pattern=two_and_one]")).toContainText("Shading");
      await player.expectAccessible();
    }
    await player.press(index < 6 ? "Next" : "Try a practice match");
  }

  await player.press("Hint");
  await player.press("Hint");
  await expect(player.button(/, hint$/)).toHaveCount(2);
  for (let sets = 0; sets < 3; sets++) await player.claimSet();
  await expect(player.heading("You can play SET!")).toBeVisible();
  await expect(page.getByText(/^New card back/)).toBeVisible();
  await player.expectAccessible();

  await player.press("Menu");
  await expect(player.button("Play")).toBeVisible();
  await page.reload();
  await expect(player.button("Play")).toBeVisible();
  expect(await player.resultsRecorded()).toBe(1);
});

test("four players race in Pass & Play, and the first finger down wins", async ({ newDevice }) => {
  const page = await newDevice({ hasTouch: true, viewport: { width: 1024, height: 768 } });
  const player = new ClubPlayer(page);
  const mode = { kind: "pass_and_play", players: 4, claiming: "tap_zones" } as const;
  const options = { targetScore: 2, penalty: "point", pace: 10 } as const;
  await player.open(seededMatch(mode, { options }), LASTING);
  const zone = (number: number) => player.button(new RegExp(`^Player ${number},`));
  const fingerOn = async (control: Locator, id: number) => {
    const box = await control.boundingBox();
    return { id, x: (box?.x ?? 0) + 30, y: (box?.y ?? 0) + 30 };
  };

  await expect(zone(3)).toBeEnabled();
  await expect(player.table.cards.first()).toBeDisabled();
  const devtools = await page.context().newCDPSession(page);
  const touchPoints = [await fingerOn(zone(3), 0), await fingerOn(zone(2), 1)];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(page.locator("[aria-current]")).toHaveAccessibleName(/^Player 3,/);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.expectAccessible();
  await player.claimSet((card) => card.tap());

  await zone(2).tap();
  await player.table.claim(await player.table.findNonSet());
  await expect(page.getByRole("status")).toContainText(/Not a set\. .+ does not\. One point lost/);

  await expect(zone(1)).toBeEnabled();
  await page.keyboard.press("1");
  await player.claimSet();
  await zone(3).tap();
  await player.claimSet();

  await expect(player.heading("Player 3 wins!")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText([3, 1, 4, 2].map((n) => `Player ${n}`));
  await expect(page.locator("td:last-child")).toHaveText(["2", "1", "0", "-1"]);
});

test("Turn Assist passes the turn, and is played with two switches", async ({ page }) => {
  const player = new ClubPlayer(page);
  const mode = { kind: "pass_and_play", players: 3, claiming: "turns" } as const;
  const settings = { method: "step_scan", minimumCueMs: 0 } as const;
  await player.open(seededMatch(mode, { options: { targetScore: 1 } }), settings);
  const hit = async (key: string) => {
    await page.waitForTimeout(REPEAT_GUARD_MS);
    await page.keyboard.press(key);
  };
  async function scanTo(control: Locator, marks: string[]): Promise<void> {
    await expect(control).toBeEnabled();
    for (const mark of marks) {
      while (!(await control.evaluate((element, mark) => element.matches(mark), mark))) {
        await hit("Space");
      }
      await hit("Enter");
    }
  }

  await player.table.read();
  await expect(page.locator("[aria-current]")).toContainText("Player 1");
  await scanTo(player.button("Pass"), ["[data-scanned]"]);
  await expect(page.locator("[aria-current]")).toContainText("Player 2");
  await player.claimSet((card) => scanTo(card, ["[data-scanned-group=group]", "[data-scanned]"]));
  await expect(player.heading("Player 2 wins!")).toBeVisible();
});

test("the board grows to 15 without a set, and a lock-out takes no selection", async ({ page }) => {
  const player = new ClubPlayer(page);
  const barren = WITHOUT_A_SET.slice(0, 12);
  const completing = ALL_CARDS.filter(
    (card) => !barren.includes(card) && hasSet([...barren, card]),
  );
  const opening = [78, 79, 80] as const;
  expect(isSet(opening)).toBe(true);
  const first = [...opening, ...barren, ...completing];
  const options = { penalty: "time", pace: 10 } as const;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await installClock(page);
  await player.open(seededMatch({ kind: "versus", tier: "easy" }, { first, options }), LASTING);

  await expect(player.table.cards).toHaveCount(12);
  await player.table.claim(opening.map((card) => page.locator(`[data-card="${card}"]`)));
  await expect(page.getByRole("status")).toHaveText("SET! No set on the table, so 3 more cards.");
  await expect(player.table.cards).toHaveCount(15);
  await player.expectAccessible();

  const wrong = await player.table.findNonSet();
  await expect(player.table.cards.first()).toBeEnabled();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await player.table.claim(wrong);
  await expect(page.getByRole("timer").first()).toHaveAccessibleName("Seconds left: 5");
  await player.table.cards.last().click({ force: true });
  await page.clock.runFor(5_000);
  await expect(player.table.cards.last()).toBeEnabled();
  await expect(player.table.board.getByRole("button", { pressed: true })).toHaveCount(0);

  await page.keyboard.press("Escape");
  await expect(player.button("Resume")).toBeFocused();
  await expect(page.locator("[data-card]").first()).toBeHidden();
  await page.clock.resume();
  await player.expectAccessible();
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await saved();
  await player.press("Restart");
  await player.press("Keep the match");
  expect(await saved()).toBe(before);
  await player.press("Restart");
  await player.press("Start again");
  await expect(player.table.cards).not.toHaveCount(0);
  await expect(player.score(0)).toHaveText("0");
});

test("a second tab takes the match over, and a damaged save is dropped", async ({ page }) => {
  const player = new ClubPlayer(page);
  const match = seededMatch({ kind: "daily", date: "2026-03-01" });
  await player.open(match);
  await player.claimSet();

  const other = new ClubPlayer(await page.context().newPage());
  await other.page.goto("/club/play");
  await expect(other.button("Resume")).toBeVisible();
  await expect(other.button("Restart")).toHaveCount(0);
  await expect(player.heading("You are playing in another tab")).toBeVisible();
  await other.page.close();

  await player.open(match.slice(0, -40));
  await expect(player.heading("The saved match could not be read")).toBeVisible();
  await page.reload();
  await expect(player.heading("No match is under way")).toBeVisible();
});
