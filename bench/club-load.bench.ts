import { setTimeout as delay } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { readClubSpace } from "@playpath/clinic";
import { clubResult, openTestWorld, PASSWORD, TEST_SECRET } from "@playpath/clinic/testing";
import { PLAYER_HEADER } from "@playpath/game-core";
import { RESULTS_A_PAGE } from "@playpath/game-core/club";
import { Clinic } from "../e2e/support/api";
import { expect, test } from "../e2e/support/fixtures";
import { embeddedUrlOf, enrolWithGoal, sendUpload } from "./learners";
import { learnPage } from "./page-load";
import { percentile } from "./percentile";
import type { World } from "./realtime/playpath";
import { report } from "./report";

const CLIENTS = 50;
const CEILING_MB = 50;
const CASELOAD = 30;
const TRIALS = 20;
const ROUNDS = 100;

/** Keeps this many requests of each client under way, and counts the answers. */
function flood(url: string, clients: readonly Record<string, string>[], atOnce: number) {
  const results = Array.from({ length: RESULTS_A_PAGE }, (_, index) => clubResult(`PAGE-${index}`));
  const page = JSON.stringify({ after: null, results, look: {} });
  const loops = clients.flatMap((headers) => Array.from({ length: atOnce }, () => headers));
  const workerData = { url, page, loops };
  const thread = new Worker(new URL("club-flood.js", import.meta.url), { workerData });
  const heard = new Map<string, number>();
  thread.on("message", (answer) => heard.set(answer, (heard.get(answer) ?? 0) + 1));
  return { heard, stop: () => thread.terminate() };
}

/** Gives a caseload's uploads of one trial each, as live play sends them, and its clinician's email. */
async function openCaseload(world: World) {
  world.clock.now -= 6 * CASELOAD * 60 * 60_000;
  const { clinician, email } = await world.addClinic();
  const uploads: { credential: string; body: string }[] = [];
  for (let place = 0; place < CASELOAD; place += 1) {
    const { play, playAndUpload, credential } = await enrolWithGoal(world, clinician, TRIALS);
    for (const seed of [1, 2, 3]) await playAndUpload({ seed });
    for (const seed of [4, 5]) {
      const { playSession, events } = await play({ seed });
      for (const event of events.filter(({ kind }) => kind === "trial")) {
        uploads.push({ credential, body: JSON.stringify({ playSession, events: [event] }) });
      }
    }
  }
  return { email, uploads };
}

for (const spread of ["OneAddress", "ManyAddresses"]) {
  test(`50 Club clients syncing flat out: ${spread}`, async ({ startServer, browser }) => {
    const { url, dataDir } = await startServer({
      env: {
        PLAYPATH_SECRET: TEST_SECRET,
        PLAYPATH_CLUB_STORAGE_MB: String(CEILING_MB),
        PUBLIC_URL: "http://localhost",
        PLAYPATH_TRUSTED_PROXIES: "127.0.0.1",
      },
    });
    const world = await openTestWorld({ databaseUrl: embeddedUrlOf(dataDir) });
    const { email, uploads } = await openCaseload(world);
    const clients = [];
    for (let place = 1; place <= CLIENTS; place += 1) {
      const { credential } = await world.addPlayer();
      const address = `192.0.2.${spread === "OneAddress" ? 1 : place}`;
      clients.push({ [PLAYER_HEADER]: credential, "x-forwarded-for": address });
    }
    const page = await browser.newPage({ baseURL: url });
    await new Clinic(page.request, url).signIn({ email, password: PASSWORD });
    const loadToday = await learnPage(page, "/", "Recent play");
    await page.close();

    async function upload(): Promise<number> {
      const { credential, body } = uploads.shift() as (typeof uploads)[number];
      const began = performance.now();
      expect(await sendUpload(url, credential, body)).toBe(1);
      return performance.now() - began;
    }
    /** The uneven pauses let the Club in, so that a request may come at any point in its work. */
    async function measure() {
      const times = { Today: [] as number[], Upload: [] as number[] };
      for (let round = 0; round < ROUNDS; round += 1) {
        await delay(50 + ((round * 37) % 100));
        times.Today.push(await loadToday());
        await delay(50 + ((round * 61) % 100));
        times.Upload.push(await upload());
      }
      return times;
    }

    await measure();
    const before = await measure();
    const steady = flood(url, clients, 1);
    const filling = await measure();
    const FULL = "The Club's storage on this server is full.";
    await expect.poll(() => steady.heard.has(FULL), { timeout: 180_000 }).toBe(true);
    await steady.stop();
    const { usedBytes } = await readClubSpace(world.service.operator);

    const frantic = flood(url, clients, 12);
    const refused = await measure();
    await frantic.stop();
    await delay(5_000);
    const after = await measure();

    console.log({ steady: steady.heard, frantic: frantic.heard });
    expect([...steady.heard.keys()]).toEqual(["saved", FULL]);
    expect([...frantic.heard.keys()]).toContainEqual(
      expect.stringMatching(/^429 The Club is busy/),
    );
    expect((await readClubSpace(world.service.operator)).usedBytes).toBe(usedBytes);
    report(`clubShareOfCeiling${spread}`, usedBytes / 1e6 / CEILING_MB, { most: 1 });
    await world.close();

    for (const what of ["Today", "Upload"] as const) {
      for (const [name, share] of Object.entries({ Median: 0.5, P95: 0.95 })) {
        const quiet = percentile([...before[what], ...after[what]], share);
        console.log(`${what} when quiet, ${name}: ${quiet.toFixed(1)} ms`);
        for (const [phase, times] of Object.entries({ Filling: filling, Refused: refused })) {
          const ratio = percentile(times[what], share) / quiet;
          report(`club${what}${name}${phase}${spread}`, ratio, { most: 2 });
        }
      }
    }
  });
}
