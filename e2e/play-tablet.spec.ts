import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { plan } from "./support/api";
import { Learner } from "./support/learner";
import { expect, test } from "./support/play-fixtures";
import { BUILT_WEB } from "./support/updating-proxy";

/** As the browser has fetched and read it. */
async function manifestOf(page) {
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const devtools = await page.context().newCDPSession(page);
  const { data, errors } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  return JSON.parse(data);
}

test.use({ serviceWorkers: "allow" });

test("the manifest makes an app, and holds no link where storage is shared", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  await learner.open((await clinic.addLearner([])).url);
  const manifest = await manifestOf(page);
  expect(manifest).toMatchObject({ start_url: "/play", display: "standalone" });
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const src of [apple, ...manifest.icons.map((icon) => icon.src)]) {
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
  }
});

test("an app added from Safari starts empty, and still has the tablet's learners", async ({
  clinic,
  learner,
  newDevice,
  server,
}) => {
  const { page } = learner;
  const first = await clinic.addLearner([plan("single_choice")]);
  const second = await clinic.addLearner([]);
  const token = new URL(first.url).hash.slice(1);
  const app = new Learner(await newDevice());
  const addresses = [];
  for (const device of [page, app.page]) {
    device.on("request", (request) => addresses.push(request.url().split("#")[0]));
  }
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto("/play");
  await learner.enterCode(second.code);
  await expect(learner.heading("Today")).toBeVisible();
  await page.goto("about:blank");
  await learner.open(first.url);
  await expect(page).toHaveURL(`${server.url}/play`);
  const { start_url: start } = await manifestOf(page);

  for (const launch of ["first", "after a link was revoked"]) {
    await app.page.goto(start);
    await expect(app.button(await clinic.avatarOf(second.id)), launch).toBeVisible();
    await app.press(app.button(await clinic.avatarOf(first.id)));
    await expect(app.tile("Find")).toBeVisible();
    await expect(app.page).toHaveURL(`${server.url}/play`);
    await app.page.goto("about:blank");
    await clinic.api.links.replace.mutate({ learnerId: second.id });
  }
  expect(addresses.join() + server.log).not.toContain(token);
});

test("on plain HTTP, play works and home says why offline use cannot", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  await page.addInitScript(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    for (const name of ["serviceWorker", "storage", "wakeLock"]) delete Navigator.prototype[name];
  });
  await learner.open((await clinic.addLearner([plan("single_choice", { trials: 1 })])).url);
  await expect(page.getByText("needs a secure (https) address")).toBeVisible();
  await learner.play("Find");
});

test("the screen stays awake for play alone, and storage is asked to persist", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  const held = () => page.evaluate(() => locks.size);
  await learner.open((await clinic.addLearner([plan("single_choice")])).url);
  await page.waitForFunction(() => window.askedToPersist);
  expect(await held()).toBe(0);
  await learner.start("Find");
  expect(await held()).toBe(1);

  // A browser drops the lock while the page is hidden.
  await page.evaluate(() => {
    for (const lock of locks) lock.released = true;
    locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await held()).toBe(1);
  await learner.press(learner.button("Stop"));
  await expect.poll(held).toBe(0);
});

test("a concept page loads at most 90 KB of script beyond an empty page, and no three.js", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const SCRIPT = /static\/chunks\/[^"\\]+\.js/g;
  const loaded = new Set();
  let downloads = 0;
  page.on("request", (request) => {
    for (const script of request.url().match(SCRIPT) ?? []) loaded.add(script);
    if (request.url().includes("/api/content")) downloads++;
  });
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  await learner.open(url);
  await learner.start("Find");
  await learner.choose("right");
  // By now the socket's lazy chunk has loaded too.
  await expect
    .poll(async () => (await clinic.api.live.playingNow.query()).map((play) => play.learner.id))
    .toContain(id);

  // Next's own error page holds the framework and nothing of ours.
  const empty = readFileSync(`${BUILT_WEB}/server/app/_global-error.html`, "utf8").match(SCRIPT);
  const ours = [...loaded].filter((script) => !empty.includes(script));
  const read = (script) => readFileSync(`${BUILT_WEB}/${script}`, "utf8");
  const bytes = ours.reduce((sum, script) => sum + gzipSync(read(script)).length, 0);
  console.log(`${bytes} bytes of gzipped script, and content in ${downloads} requests`);
  expect(ours.length).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(90_000);
  expect([...loaded].filter((script) => /__THREE__|WebGLRenderer/.test(read(script)))).toEqual([]);
});
