import { plan } from "./support/api";
import { Learner } from "./support/learner";
import { expect, test } from "./support/play-fixtures";
import { startUpdatingProxy } from "./support/updating-proxy";

const ready = (page) => page.getByText("Ready to play without a connection.");

/** Empties the browser's own cache too, so that only what the app has kept is left. */
async function disconnect(page) {
  await expect(ready(page)).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.context().setOffline(true);
}

/** Closes the tab with a trial on screen, and opens the app in another. */
async function killAndReopen({ page, openCards }) {
  await expect(openCards.first()).toBeVisible();
  const reopened = new Learner(await page.context().newPage());
  await page.close();
  await reopened.page.goto("/play");
  return reopened;
}

const answered = (...trials) => ({ missingEvents: 0, answers: trials.map((trial) => ({ trial })) });

test.use({ serviceWorkers: "allow" });

test("offline, a learner who was paired by code opens by their link, and is told of a wrong clock", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const { url, code } = await clinic.addLearner([plan("single_choice")]);
  await page.goto("/play");
  await learner.enterCode(code);
  await disconnect(page);
  await page.goto("about:blank");
  await learner.open(url);
  await expect(learner.tile("Find")).toBeVisible();

  await page.clock.setSystemTime(new Date("2020-01-01"));
  await page.reload();
  await expect(learner.heading("Check the date and time")).toBeVisible();
});

test("offline play adapts across a reload, survives a killed tab, and is recorded once", async ({
  clinic,
  learner,
}) => {
  test.slow();
  const { page } = learner;
  const { id, url } = await clinic.addLearner([plan("discrimination", { trials: 3 })]);
  await learner.open(url);
  await disconnect(page);
  expect(await clinic.api.links.devices.query({ learnerId: id })).toMatchObject([
    { upToDate: true },
  ]);

  const lacking = [];
  page.on("requestfailed", (request) => /_next/.test(request.url()) && lacking.push(request.url()));
  const response = await page.reload();
  expect(response.headers()["content-security-policy"]).toContain("default-src 'self'");
  // An avatar whose drawing is not there has no size.
  await expect(page.locator("header").getByRole("img").locator("use")).toBeVisible();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  await learner.start("Which one?");
  await expect(learner.cards).toHaveCount(2);
  await learner.finish();
  expect(lacking).toEqual([]);

  await page.reload();
  await learner.start("Which one?");
  await expect(learner.cards).toHaveCount(3);
  await learner.choose("right");
  await learner.choose("right");
  const reopened = await killAndReopen(learner);
  await expect(reopened.page.getByText("waiting to be sent: 2")).toBeVisible();
  expect(await clinic.playOf(id)).toEqual([]);

  await reopened.page.context().setOffline(false);
  await expect
    .poll(() => clinic.playOf(id))
    .toMatchObject([
      { stopReason: "completed", levelAfter: 3, ...answered(1, 2, 3) },
      { stopReason: "interrupted", levelAfter: 3, ...answered(1, 2) },
    ]);
  await expect(reopened.page.getByText("waiting to be sent")).toBeHidden();

  const kept = await reopened.page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(
    kept.filter(
      (path) => !/^\/(_next\/static\/|icon|browser-check|play$|play\/manifest)/.test(path),
    ),
  ).toEqual([]);
});

test("two learners play offline on one tablet, each into their own record", async ({
  clinic,
  learner,
}) => {
  test.slow();
  const { page } = learner;
  const first = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  const second = await clinic.addLearner([plan("image_match", { trials: 5 })]);
  await learner.open(first.url);
  await expect(ready(page)).toBeVisible();
  await learner.open(second.url);
  await expect(learner.tile("Match")).toBeVisible();
  await disconnect(page);

  await page.reload();
  await learner.press(learner.button(await clinic.avatarOf(second.id)));
  await learner.start("Match");
  await learner.choose("right");
  await learner.choose("right");
  const reopened = await killAndReopen(learner);
  await reopened.press(reopened.button(await clinic.avatarOf(first.id)));
  await reopened.start("Find");
  await reopened.finish();

  await reopened.page.context().setOffline(false);
  await expect
    .poll(() => Promise.all([first, second].map(({ id }) => clinic.playOf(id))))
    .toMatchObject([
      [{ settings: { template: "single_choice" }, stopReason: "completed", ...answered(1) }],
      [{ settings: { template: "image_match" }, stopReason: "interrupted", ...answered(1, 2) }],
    ]);
});

test("an update waits while any tab plays, and takes over at home", async ({
  clinic,
  learner,
  server,
}) => {
  const { page } = learner;
  const proxy = await startUpdatingProxy(server.url);
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state === "installed");
  try {
    const { url } = await clinic.addLearner([plan("single_choice")]);
    await learner.open(`${proxy.url}/play${new URL(url).hash}`);
    await expect(ready(page)).toBeVisible();
    await learner.start("Find");

    proxy.update();
    const other = new Learner(await page.context().newPage());
    await other.open(`${proxy.url}/play`);
    await expect.poll(isWaiting).toBe(true);
    await learner.choose("right");
    await other.page.close();
    await learner.finish();
    expect(await isWaiting()).toBe(true);
    expect(await page.content()).not.toContain(proxy.nextBuildId);

    await Promise.all([page.waitForEvent("load"), learner.press(learner.button("Home"))]);
    await expect(learner.tile("Done today")).toBeVisible();
    expect(await page.content()).toContain(proxy.nextBuildId);
  } finally {
    proxy.close();
  }
});

test("an update needs no help from a lone page, whose game goes on in its own build", async ({
  clinic,
  learner,
  server,
}) => {
  const { page } = learner;
  const proxy = await startUpdatingProxy(server.url);
  try {
    const { url } = await clinic.addLearner([plan("single_choice")]);
    await learner.open(`${proxy.url}/play${new URL(url).hash}`);
    await expect(ready(page)).toBeVisible();
    await learner.start("Find");

    proxy.update();
    await page.evaluate(async () => {
      const workers = navigator.serviceWorker;
      const changed = new Promise((done) => workers.addEventListener("controllerchange", done));
      await (await workers.ready).update();
      await changed;
    });
    await learner.choose("right");
    await learner.finish();
    expect(await page.content()).not.toContain(proxy.nextBuildId);

    await Promise.all([page.waitForEvent("load"), learner.press(learner.button("Home"))]);
    await expect(learner.tile("Done today")).toBeVisible();
    expect(await page.content()).toContain(proxy.nextBuildId);
  } finally {
    proxy.close();
  }
});

test("after eviction, the link brings back the learner's level", async ({
  clinic,
  learner,
  server,
}) => {
  const { page } = learner;
  const { url } = await clinic.addLearner([plan("discrimination", { trials: 3 })]);
  await learner.open(url);
  await learner.play("Which one?");
  await page.goto("about:blank");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: server.url, storageTypes: "all" });
  await page.goto("/play");
  await expect(learner.heading("Enter your code")).toBeVisible();

  await learner.open(url);
  await expect(ready(page)).toBeVisible();
  await learner.start("Which one?");
  await expect(learner.cards).toHaveCount(3);
});

test("home waits for the learner's language, and fetches it again after a failed download", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const { url } = await clinic.addLearner([plan("single_choice")], { language: "ar" });
  const held = [];
  let answer = (route) => held.push(route);
  await page.route(/\/api\/content/, (route) => answer(route));
  await page.goto(url);
  await expect.poll(() => held.length).toBe(1);
  await expect(page.getByRole("status")).toHaveText(/Getting ready/);

  answer = (route) => route.abort();
  await answer(held[0]);
  await expect(learner.heading("Today")).toBeVisible();
  await expect(page.getByRole("listitem").locator("img")).toHaveCount(0);

  answer = (route) => route.continue();
  await expect(learner.button("الإعدادات")).toBeVisible();
  await expect(page.getByRole("listitem").locator("img")).toBeVisible();
});
