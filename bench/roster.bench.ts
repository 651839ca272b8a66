import { setTimeout as sleep } from "node:timers/promises";
import { ROSTER_LIMITS } from "@playpath/clinic/inputs";
import { openTestWorld, PASSWORD, TEST_SECRET } from "@playpath/clinic/testing";
import { DEVICE_HEADER } from "@playpath/game-core";
import { readRunningNote } from "../apps/cli/src/installation/data-folder";
import { Clinic } from "../e2e/support/api";
import { expect, test } from "../e2e/support/fixtures";
import { cookieOf, learnPage } from "./page-load";
import { report } from "./report";

const LEARNERS = ROSTER_LIMITS.rows;
const PAUSE_MS = 20;

/** Letters only, and different for each number. */
const nameOf = (n: number) => [...String(n)].map((digit) => "aeioulmnrs"[Number(digit)]).join("");

const ROSTER = [
  "First name,Last name,Date of birth,Record number",
  ...Array.from({ length: LEARNERS }, (_, n) => `Sam,B${nameOf(n)},2018-03-14,R${n}`),
].join("\n");

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Repeats `work` until asked for its slowest time. */
function keepTiming(work: () => Promise<unknown>) {
  let [slowest, going] = [0, true];
  const ended = (async () => {
    while (going) {
      slowest = Math.max(slowest, await timed(work));
      await sleep(PAUSE_MS);
    }
  })();
  return () => {
    going = false;
    return ended.then(() => slowest);
  };
}

test("importing the largest roster into the embedded database", async ({
  startServer,
  browser,
}) => {
  const server = await startServer({ env: { PLAYPATH_SECRET: TEST_SECRET } });
  async function call(path: string, init?: RequestInit) {
    const response = await fetch(server.url + path, init);
    const body = await response.text();
    expect(response.status, body).toBe(200);
    return body;
  }

  const databaseUrl = readRunningNote(server.dataDir)?.embeddedUrl;
  const world = await openTestWorld({ databaseUrl: databaseUrl ?? "" });
  const { clinician, email } = await world.addClinic();
  const { credential, play } = await world.enrol(clinician, { trials: 2 });
  const unsent = await Promise.all(Array.from({ length: 800 }, (_, seed) => play({ seed })));
  await world.close();
  const upload = () =>
    call("/api/trpc/play.upload", {
      method: "POST",
      headers: { [DEVICE_HEADER]: credential, "content-type": "application/json" },
      body: JSON.stringify(unsent.pop()),
    });

  const page = await browser.newPage({ baseURL: server.url });
  await new Clinic(page.request, server.url).signIn({ email, password: PASSWORD });
  const loadToday = await learnPage(page, "/", "Recent play");
  const headers = { ...(await cookieOf(page)), "content-type": "application/octet-stream" };
  const post = (step: string, body: string) =>
    call(`/api/roster/${step}`, { method: "POST", headers, body });
  // As on the import screen, a preview comes first.
  await post("preview", ROSTER);
  await upload();

  const slowestHealth = keepTiming(() => call("/healthz"));
  const slowestUpload = keepTiming(upload);
  const importMs = await timed(async () =>
    expect(JSON.parse(await post("import", ROSTER))).toMatchObject({ added: LEARNERS }),
  );
  const todayMs = await loadToday();
  const [healthMs, uploadMs] = await Promise.all([slowestHealth(), slowestUpload()]);

  report("importSeconds", importMs / 1000);
  report("todayMs", todayMs, { most: 1_000 });
  report("slowestHealthMs", healthMs, { most: 200 });
  report("slowestUploadMs", uploadMs, { most: 1_000 });

  const nodes = () => page.locator("*").count();
  await page.goto("/");
  await expect(page.getByText("10 of 20,000 shown")).toBeVisible();
  report("todayNodes", await nodes(), { most: 2_000 });
  const loadLearners = await learnPage(page, "/learners", "200 of 20,001 shown");
  report("learnersMs", await loadLearners(), { most: 2_000 });
});
