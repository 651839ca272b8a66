import { CLUB_PATHS } from "@/club/paths";
import { OneSwitch, SCAN_MS } from "./support/access";
import { installClock } from "./support/clock";
import { ClubPlayer, playedAt, seedClub } from "./support/club";
import { test as base, expect } from "./support/play-fixtures";

const NOW = "2026-03-29T22:00:00.000Z";

const test = base.extend<{ club: ClubPlayer }>({
  club: async ({ page }, use) => {
    await installClock(page, { time: NOW });
    await use(new ClubPlayer(page));
  },
});

// The clocks went forward that morning, so the day ends at 23:00 UTC.
test.use({ timezoneId: "Europe/London" });

test("a first launch goes to the tutorial once, and the menu leads into a match and back", async ({
  club,
  page,
  server,
}) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(server.url + CLUB_PATHS.menu);
  await expect(page).toHaveURL(server.url + CLUB_PATHS.tutorial);
  await page.goto(server.url + CLUB_PATHS.menu);
  await club.open("How to Play", "There is one rule");
  await expect(page.locator("[data-pattern=two_and_one]")).toContainText("Colour");
  await club.expectAccessible();
  await page.goBack();

  await club.open(/^Play$/, "Choose a game");
  await club.open("Against the computer", "Against the computer");
  await club.press(club.option("Opponent", "Hard"));
  await club.press(club.option("Board size", "15 cards"));
  await club.expectAccessible();
  await club.press(club.button("Deal"));
  await expect(club.button(/oval|diamond|squiggle/)).toHaveCount(15);
  await page.evaluate(() => history.back());
  await club.open("Quit to menu", "The SET Club");
  await club.open("New match", "Choose a game");
  await club.open("Against the computer", "Against the computer");
  await club.open("Deal", "You have an unfinished match");
  await club.press(club.button("Cancel"));
  await club.open("Back", "Choose a game");
  await club.open("Back", "The SET Club");
  await expect(club.button("Resume Against Hard")).toBeVisible();
  await club.expectAccessible();
  expect([...origins]).toEqual([server.url]);
});

test("a save gives the profile, the streak and the unlocks, and choices outlast a reload", async ({
  club,
  page,
  server,
}) => {
  const won = { sets: 7, wrongClaims: 3, scores: [7, 4], verdict: "won" } as const;
  const results = [
    playedAt("2026-03-27T09:00:00.000Z", { kind: "versus", tier: "medium" }, won),
    playedAt("2026-03-28T09:00:00.000Z", { kind: "daily", date: "2026-03-28" }),
    playedAt("2026-03-29T09:00:00.000Z", { kind: "daily", date: "2026-03-29" }),
  ];
  await seedClub(page, { results });
  await page.goto(server.url + CLUB_PATHS.menu);
  await expect(club.button("Daily Challenge")).toContainText("Done today in 2:00. 2-day streak");
  await page.clock.fastForward("01:00:00");
  await expect(club.button("Daily Challenge")).toContainText(/Mar30.*A new deal.*2-day streak/);

  await club.open("Profile", "Lifetime");
  const figures = {
    Matches: "3",
    "Won, tied, lost": "1–0–0",
    "Sets found": "27",
    Accuracy: "90%",
    "Fastest set": "4.2 s",
    "Average set": "10.0 s",
    "Time played": "6 min",
  };
  for (const [label, value] of Object.entries(figures)) {
    await expect(club.figure(label)).toHaveText(value);
  }
  await expect(page.getByRole("listitem").last()).toHaveText(/Against Medium +27 Mar.*7 : 4 Won/);
  await club.expectAccessible();
  await page.goBack();

  await club.open("Store", "Card backs");
  await expect(club.button("Sunburst")).toBeDisabled();
  await expect(club.button("Sunburst")).toContainText("2 of 3");
  await club.press(club.button("Waves"));
  await page.goBack();
  await club.open("Settings", "Settings");
  const textures = page.getByRole("switch", { name: "Colour-blind textures" });
  await club.press(textures);
  await club.press(club.option("Penalty", "Lose a point"));

  await page.reload();
  await expect(textures).toBeChecked();
  await expect(club.option("Penalty", "Lose a point")).toHaveAttribute("aria-pressed", "true");
  await club.expectAccessible();
  await club.open("Back", "The SET Club");
  await club.open("Store", "Card backs");
  await expect(club.button("Waves")).toContainText("Equipped");
  await club.expectAccessible();
});

test("one switch reaches a set-up screen, and cannot be switched off by mistake", async ({
  club,
  page,
  server,
}) => {
  const player = new OneSwitch(page);
  await seedClub(page, { settings: { method: "auto_scan", scanIntervalMs: SCAN_MS } });
  await page.goto(server.url + CLUB_PATHS.settings);
  await expect(club.heading("Settings")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await club.open("Direct", "Keep these controls?");
  await player.hit();
  await page.clock.fastForward(30_000);
  await expect(club.button("One switch")).toHaveAttribute("aria-pressed", "true");

  await player.press(club.button(/^Back$/));
  await player.press(club.button(/^Play$/));
  await player.press(club.button("Practice"));
  await player.waitFor(club.button("Deal"));
  await expect(page).toHaveURL(server.url + CLUB_PATHS.practice);
});

test("an address that names nothing answers 404, with a way back", async ({
  club,
  page,
  server,
}) => {
  const statusOf = async (path) => (await page.request.get(`${server.url}/club/${path}`)).status();
  for (const path of ["a/b", "campaign/999", "online/room/x", "online/tournaments/x"]) {
    expect(await statusOf(path), path).toBe(404);
  }
  const room = `online/room/${crypto.randomUUID()}`;
  for (const path of ["campaign/1", room, "online/tournaments/1", "online/tournaments"]) {
    expect(await statusOf(path), path).toBe(200);
  }
  expect((await page.goto(`${server.url}/club/nowhere`)).status()).toBe(404);
  await expect(club.heading("There is no such page")).toBeVisible();
});

test("once any page has loaded, every other opens with no network", async ({
  club,
  page,
  server,
}) => {
  await seedClub(page);
  await page.goto(server.url + CLUB_PATHS.play);
  await expect(club.button("Menu")).toBeVisible();
  await page.context().setOffline(true);
  await page.clock.fastForward("01:00:00");

  await club.open("Menu", "The SET Club");
  for (const title of ["Profile", "Store", "Settings", "Leaderboards", "Daily Challenge"]) {
    await club.open(title, title);
    await expect(page).toHaveTitle(`${title} · The SET Club`);
    await page.goBack();
  }
  await club.open("Play online", "Play online");
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await club.open("Back", "The SET Club");
  await club.open("Campaign", "Campaign");
  await club.press(club.button(/^Stage 1\b/));
  await club.press(club.button("Deal"));
  await expect(club.button(/oval|diamond|squiggle/).first()).toBeVisible();
  await page.evaluate(() => history.back());
  await club.open("Quit to menu", "The SET Club");
});

test("the Club's calls are not served in a batch", async ({ page, server }) => {
  const ask = async (path) => (await page.request.get(`${server.url}/api/trpc/${path}`)).text();
  expect(await ask("club.ratingBoard")).toContain("entrants");
  for (const first of ["club.ratingBoard", "setup.status"]) {
    expect(await ask(`${first},club.ratingBoard?batch=1`)).toContain("Batching is not enabled");
  }
});
