import { QUICKEST_SET_MS } from "@playpath/game-core/club";
import { CLUB_PATHS } from "@/club/paths";
import { playedAt, seedClub } from "./support/club";
import { ClubPlayer } from "./support/club-match";
import { expect, test } from "./support/play-fixtures";

const cleared = (stage: number) =>
  playedAt(`2026-03-0${stage}T09:00:00.000Z`, { kind: "campaign", stage }, { stars: 3 });

test("two devices merge by the recovery code, and a Daily result reaches the leaderboard", async ({
  newDevice,
  page,
  server,
}) => {
  const home = new ClubPlayer(page);
  const school = new ClubPlayer(await newDevice());
  await seedClub(home.page, { settings: { name: 107 }, results: [cleared(1)] });
  await seedClub(school.page, { settings: { name: 0 }, results: [cleared(2)] });

  // The server's own clock runs, so the challenge takes its real time and the merge shares it.
  async function playDaily(): Promise<void> {
    await page.goto(server.url + CLUB_PATHS.daily);
    await expect(page.getByText("This try will rank")).toBeVisible();
    await home.press("Deal");
    for (let set = 0; set < 10; set++) {
      await home.claimSet((card) => card.click({ delay: QUICKEST_SET_MS / 3 }));
    }
    await expect(page.getByText(/of \d+ on the leaderboard/)).toBeVisible();
  }

  async function merge(): Promise<void> {
    const tab = new ClubPlayer(await page.context().newPage());
    await tab.page.goto(server.url + CLUB_PATHS.cloud);
    await tab.press("Show my code");
    const code = tab.page.getByRole("status", { name: "Your recovery code" });
    await expect(code).toHaveText(/^\w{4}-/);
    await school.page.goto(server.url + CLUB_PATHS.cloud);
    await school.page.getByRole("textbox").fill((await code.innerText()).toLowerCase());
    await school.press("Merge progress");
    await expect(school.page.getByText("You are now playing as Bold Fox")).toBeVisible();
    await school.expectAccessible();
    await tab.page.close();
  }

  await page.goto(server.url + CLUB_PATHS.profile);
  await expect(page.getByText("Your progress is saved on the server")).toBeVisible();
  await Promise.all([playDaily(), merge()]);

  // The rank comes before the result is saved, and the other device syncs only as its page opens.
  await page.goto(server.url + CLUB_PATHS.profile);
  await expect(page.getByText("Your progress is saved on the server")).toBeVisible();
  await school.page.goto(server.url + CLUB_PATHS.leaderboards);
  await expect(school.page.getByRole("row", { name: "Bold Fox (you)" })).toHaveText(/\d:\d\d\.\d$/);
  for (const device of [home, school]) await expect.poll(device.resultsRecorded).toBe(3);
  await school.expectAccessible();
  await school.page.context().close();
});
