import { plan } from "./support/api";
import { expect, test } from "./support/play-fixtures";

/** All that the browser keeps for the page, but for the bytes of files. */
const keptBy = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const db = await done(indexedDB.open("playpath"));
    const kept = [...db.objectStoreNames].map((name) => {
      const store = db.transaction(name).objectStore(name);
      return done(name === "files" ? store.getAllKeys() : store.getAll());
    });
    return JSON.stringify([await Promise.all(kept), { ...localStorage }]);
  });

test.use({ serviceWorkers: "allow" });

test("a shared tablet purges a learner who is erased mid-game, and keeps the other", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const other = await clinic.addLearner([]);
  const erased = await clinic.addLearner([plan("single_choice")]);
  await learner.open(other.url);
  await page.goto("about:blank");
  await learner.open(erased.url);
  await page.evaluate((id) => localStorage.setItem(`playpath.adjustments.${id}`, "{}"), erased.id);
  await learner.start("Find");
  const traces = [erased.id, ...erased.assignmentIds, "milk_"];
  const before = await keptBy(page);
  expect(traces.filter((trace) => before.includes(trace))).toEqual(traces);

  await clinic.api.privacy.erase.mutate({ learnerId: erased.id, confirmation: "Rowan Testwood" });
  await learner.press(await learner.card("right"));
  await expect(learner.button(await clinic.avatarOf(other.id))).toBeVisible();
  const after = await keptBy(page);
  expect(traces.filter((trace) => after.includes(trace))).toEqual([]);
  expect(after).toContain(other.id);
});
