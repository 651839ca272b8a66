import { plan } from "./support/api";
import { expect, test } from "./support/play-fixtures";

test.use({ serviceWorkers: "allow" });

test("a typed code opens the learner's home, and a wrong one keeps what was typed", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const { code } = await clinic.addLearner([]);
  await page.goto("/play");
  await learner.enterCode("22222-22222");
  await expect(page.getByText("That code did not work.")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveValue("22222-22222");
  await learner.enterCode(code.toLowerCase().replace("-", " "));
  await expect(page.getByText("Nothing to play yet")).toBeVisible();
});

test("a link pairs once, needs no secure context, and gives nothing away", async ({
  clinic,
  learner,
  server,
}) => {
  const { page } = learner;
  await page.addInitScript(() => {
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.locks;
  });
  await page.context().addCookies([{ name: "staff", value: "signed-in", url: server.url }]);
  const finished = [];
  page.on(
    "requestfinished",
    (request) => request.url().startsWith("http") && finished.push(request),
  );
  const { url } = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  await learner.open(url);
  await expect(page).toHaveURL(`${server.url}/play`);
  await learner.play("Find");
  expect(await page.content()).not.toMatch(/Rowan|Testwood/);
  const calls = finished.filter((request) => request.url().includes("/api/"));
  const cookies = await Promise.all(calls.map((request) => request.headerValue("cookie")));
  expect(new Set(cookies)).toEqual(new Set([null]));

  await page.goto("about:blank");
  await learner.open(url);
  expect(finished.filter((request) => request.url().endsWith("play.pair"))).toHaveLength(1);
  expect(new Set(finished.map((request) => new URL(request.url()).origin))).toEqual(
    new Set([server.url]),
  );
});

test("two learners share a tablet, and a new link ends the play on screen", async ({
  clinic,
  learner,
  server,
}) => {
  const { page } = learner;
  const first = await clinic.addLearner([plan("single_choice")]);
  const second = await clinic.addLearner([plan("image_match", { trials: 1 })]);
  await learner.open(first.url);
  await learner.start("Find");
  await learner.choose("right");
  await learner.open(second.url);
  await expect(page).toHaveURL(`${server.url}/play`);
  await learner.play("Match");

  await page.reload();
  await learner.press(learner.button(await clinic.avatarOf(first.id)));
  await expect(learner.tile("Find")).toBeVisible();
  expect(await clinic.playOf(first.id)).toMatchObject([{ stopReason: "interrupted", trials: 1 }]);
  expect(await clinic.playOf(second.id)).toMatchObject([{ stopReason: "completed", trials: 1 }]);
});

test("a revoked link stops play, uploads what it has, and gives way to a new one", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const { id: learnerId, url } = await clinic.addLearner([plan("single_choice", { trials: 5 })]);
  await learner.open(url);
  await learner.start("Find");
  await clinic.api.links.replace.mutate({ learnerId });
  await learner.choose("right");
  await expect(learner.heading("This link no longer works")).toBeVisible();
  await expect
    .poll(() => clinic.api.history.setAside.query({ learnerId }))
    .toMatchObject({ held: { events: 2 } });

  await page.reload();
  await learner.press(learner.button("Enter a code"));
  await learner.enterCode((await clinic.linkOf(learnerId)).code);
  await learner.start("Find");
  await clinic.api.history.settleHeld.mutate({ learnerId, accept: true });
  expect(await clinic.playOf(learnerId)).toMatchObject([{ stopReason: "interrupted", trials: 1 }]);
});

test("two learners who come to one device with one avatar are given different ones", async ({
  clinic,
  learner,
}) => {
  const [first, second] = [await clinic.addLearner([]), await clinic.addLearner([])];
  // An archived learner is on no caseload, so nothing keeps their avatar from the other's.
  await clinic.api.caseload.setArchived.mutate({ learnerIds: [first.id], archived: true });
  const [{ avatar }, details] = await Promise.all(
    [first, second].map(({ id }) => clinic.api.learners.get.query({ learnerId: id })),
  );
  await clinic.api.learners.edit.mutate({
    ...details,
    reference: "",
    birthDate: "",
    learnerId: second.id,
    avatar,
  });
  const shared = await clinic.avatarOf(first.id);
  expect(await clinic.avatarOf(second.id)).toBe(shared);

  await learner.open(first.url);
  await learner.page.goto("about:blank");
  await learner.open(second.url);
  const own = await clinic.avatarOf(second.id);
  expect(own).not.toBe(shared);
  await expect(learner.page.getByRole("img", { name: own })).toBeVisible();
  await learner.page.reload();
  for (const name of [shared, own]) await expect(learner.button(name)).toBeVisible();
});
