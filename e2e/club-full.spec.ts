import { clubResult } from "@playpath/clinic/testing";
import { PLAYER_HEADER } from "@playpath/game-core";
import { CLUB_PATHS, ONLINE_PATHS } from "@/club/paths";
import { CREDENTIAL_KEY } from "@/club/store/save";
import { Clinic } from "./support/api";
import { playedAt, seedClub } from "./support/club";
import { expect, test } from "./support/fixtures";

test.use({ serverOptions: { env: { PLAYPATH_CLUB_STORAGE_MB: "1" } } });

test("a full Club says so to players and admins, and play stays on the device", async ({
  page,
  server,
}) => {
  const register = () => page.request.post("/api/trpc/club.register", { data: { name: 0 } });
  const registered = await register();
  const headers = { [PLAYER_HEADER]: (await registered.json()).result.data.credential };
  for (const part of "abc") {
    const results = Array.from({ length: 170 }, (_, index) => clubResult(part + index));
    const data = { after: null, results, look: {} };
    await page.request.post("/api/trpc/club.sync", { headers, data });
  }

  await seedClub(page, { results: [playedAt("2026-03-27T09:00:00.000Z", { kind: "practice" })] });
  for (const [path, says] of [
    [CLUB_PATHS.profile, /one result that is on this device only.*storage on this server is full/],
    [CLUB_PATHS.daily, /will not rank: the Club’s storage/],
    [ONLINE_PATHS.hub, /no new online match can start/],
  ] as const) {
    await page.goto(path);
    await expect(page.getByText(says)).toBeVisible();
  }

  while ((await register()).ok());
  await page.evaluate((key) => localStorage.removeItem(key), CREDENTIAL_KEY);
  await page.reload();
  await expect(page.getByText("no new online match can start")).toBeVisible();

  await new Clinic(page.request, server.url).setUp();
  await page.goto("/admin/security");
  const card = page.getByRole("region", { name: "The Club’s storage" });
  await expect(card).toContainText(/Full.*1 MB of 1 MB, for \d+ players/);
});
