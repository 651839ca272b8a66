import { plan } from "./support/api";
import { FakeCamera } from "./support/camera";
import { expect, test } from "./support/play-fixtures";
import { addBareTracker } from "./support/tracker";

test.use({ serviceWorkers: "allow" });

test("the tracker comes only when asked for, and then works offline", async ({
  clinic,
  learner,
  page,
  server,
}) => {
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await FakeCamera.install(page);
  await addBareTracker(page);
  await learner.open((await clinic.addLearner([plan("discrimination")])).url);
  await expect(page.getByText("Ready to play without a connection.")).toBeVisible();
  expect(requests.filter((url) => url.includes("/tracker/"))).toEqual([]);

  const OLD = "/play/tracker/worker.old.js";
  await page.evaluate(async (old) => {
    await (await caches.open("playpath-tracker")).put(old, new Response());
  }, OLD);
  expect(await page.evaluate(() => bareTracker.stock())).toBe(true);
  expect(await page.evaluate((old) => caches.match(old).then(Boolean), OLD)).toBe(false);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.context().setOffline(true);
  await page.reload();
  await page.evaluate(() => bareTracker.start());
  await expect
    .poll(() => page.evaluate(() => bareTracker.take().some(({ pose }) => pose)), {
      timeout: 60_000,
    })
    .toBe(true);
  expect(requests.filter((url) => new URL(url).origin !== server.url)).toEqual([]);
});
