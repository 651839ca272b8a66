import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { CLINICIAN, Clinic } from "./support/api";
import { ROOT, runPlaypath } from "./support/command";
import { test } from "./support/fixtures";
import { expect, Learner } from "./support/learner";
import { Server } from "./support/server";

const FIXTURE = `${ROOT}e2e/fixtures/released-browser`;
const NEXT_MORNING = new Date("2027-01-03T09:00:00Z");

test.use({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server({ firstRun: true });
    const restore = ["restore", `${FIXTURE}/clinic.playpath`, "--data", server.dataDir];
    expect(await runPlaypath(restore)).toMatchObject({ code: 0 });
    await server.start();
    await use(server);
    await server.dispose();
  },
});

test("a browser that the released version left opens whole, and uploads all of its play", async ({
  newDevice,
  request,
  server,
}) => {
  const stored = JSON.parse(brotliDecompressSync(readFileSync(`${FIXTURE}/storage.json.br`)));
  const origins = stored.origins.map((one) => ({ ...one, origin: server.url }));
  const page = await newDevice({ storageState: { ...stored, origins } });
  const learner = new Learner(page);
  await page.clock.setSystemTime(NEXT_MORNING);
  await page.route("**/api/**", (route) => route.abort());
  await learner.open("/play");
  for (const game of ["Find", "SET", "Space Walking"])
    await expect(learner.tile(game)).toBeVisible();
  await expect(page.locator("[data-high-contrast]").last()).toBeVisible();
  await expect(page.getByText("waiting to be sent: 4")).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(learner.tile("Find")).toBeVisible();
  const clinic = new Clinic(request, server.url);
  await clinic.signIn(CLINICIAN);
  const learnerId = origins[0].localStorage[0].name.split(".").at(-1);
  const { api } = clinic;
  const played = async () => (await api.history.list.query({ learnerId })).playSessions;
  await expect.poll(played).toMatchObject(
    ["interrupted", "learner_stop", "completed", "completed"].map((stopReason) => ({
      stopReason,
    })),
  );
  await expect(page.getByText("waiting to be sent")).toBeHidden();

  const [left, walk, , find] = (await played()).map(({ id }) => ({ playSessionId: id }));
  async function trialsOf(playSession) {
    const { entries } = (await api.results.playSession.query(playSession)).own;
    expect((await api.history.get.query(playSession)).playSession.missingEvents).toBe(0);
    return entries.filter(({ kind }) => kind === "trial").map(({ trial }) => trial);
  }
  expect(await trialsOf(find)).toEqual([1, 1, 2, 3]);
  expect(await trialsOf(left)).toEqual([1]);
  expect(await api.results.list.query({ learnerId, activity: "set" })).toMatchObject([
    { assignments: [{ points: [{ totals: { setsFound: 2 }, missingEvents: 0 }] }] },
  ]);
  expect(await api.results.playSession.query(walk)).toMatchObject({
    own: { moves: Array(3).fill({ kind: "step" }), ratingBefore: 0, ratingAfter: 1 },
    points: [{ missingEvents: 0 }],
  });
});
