import type { Locator } from "@playwright/test";
import { ClubPlayer, seededMatch } from "./support/club-match";
import { expect, test } from "./support/play-fixtures";

test("the computer is beaten on the 3D cards, through a reload", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 900, height: 600 } });
  const player = new ClubPlayer(page);
  const { board } = player.table;
  async function clickOnCanvas(card: Locator): Promise<void> {
    await expect(board).toHaveAttribute("data-drawing", "3d", { timeout: 60_000 });
    await expect(card).toBeEnabled();
    const [canvas, box] = [await board.locator("canvas").boundingBox(), await card.boundingBox()];
    if (!canvas || !box) throw new Error("The card is not on a canvas");
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    expect(x > canvas.x && x < canvas.x + canvas.width).toBe(true);
    expect(y > canvas.y && y < canvas.y + canvas.height).toBe(true);
    await page.mouse.click(x, y);
  }

  // At this pace the computer needs over three minutes for a set, however slow the test is.
  const options = { targetScore: 3, pace: 10 };
  await player.open(seededMatch({ kind: "versus", tier: "easy" }, { options }));
  await player.claimSet(clickOnCanvas);
  const cards = await player.table.read();
  await expect(player.clock).not.toHaveText("0:00");

  await page.reload();
  await expect(player.heading("Paused")).toBeVisible();
  await expect(player.clock).not.toHaveText("0:00");
  await player.press("Resume");
  expect(await player.table.read()).toEqual(cards);
  await expect(player.score(0)).toHaveText("1/3");
  await player.claimSet(clickOnCanvas);
  await player.claimSet(clickOnCanvas);

  await expect(player.heading("You win!")).toBeVisible();
  await page.reload();
  await expect(page.locator("td:last-child")).toHaveText(["3", "0"]);
  expect(await player.resultsRecorded()).toBe(1);

  await test.step("the flat board takes over when the context is lost", async () => {
    await player.press("Play again");
    await expect(board).toHaveAttribute("data-drawing", "3d", { timeout: 60_000 });
    await board.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    });
    await expect(board).toHaveAttribute("data-drawing", "flat");
    await player.claimSet();
    await expect(player.score(0)).toHaveText("1/3");
  });
});
