import { readdirSync } from "node:fs";
import { join } from "node:path";
import { RELEASED, unpackReleasedFolder } from "../apps/cli/src/backup/fixtures/released";
import { Clinic, plan } from "./support/api";
import { runPlaypath } from "./support/command";
import { expect, test } from "./support/fixtures";
import { GAMES, Learner } from "./support/learner";
import { Server } from "./support/server";

test.use({ serviceWorkers: "allow" });

test("a running clinic is backed up and restored, and tablets paired since lose nothing", async ({
  page,
  server,
  newDevice,
}) => {
  test.slow();
  const clinic = new Clinic(page.request, server.url);
  await clinic.setUp();
  const game = () => [plan("single_choice", { trials: 1 })];
  const { id, url } = await clinic.addLearner(game());
  const file = join(server.dataDir, "clinic.playpath");
  const playpath = (...args) => runPlaypath([...args, file, "--data", server.dataDir]);

  const backup = await playpath("backup");
  expect(backup).toMatchObject({ code: 0, output: expect.stringContaining("1 clinic, 1 learner") });
  const later = await clinic.addLearner(game(), { firstName: "Later" });
  const [known, lost] = [new Learner(await newDevice()), new Learner(await newDevice())];
  for (const [tablet, link] of [
    [known, url],
    [lost, later.url],
  ]) {
    await tablet.open(link);
    await tablet.page.route("**/api/trpc/play.upload", (route) => route.abort());
    await tablet.start(GAMES.single_choice);
    await tablet.finish();
  }

  expect(await playpath("restore", "--replace")).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^error: Playpath is running in .* Stop it .*\n$/),
  });
  await server.stop();
  const restore = await playpath("restore", "--replace");
  expect(restore.output).toContain("Kept what was there, 1 clinic, 2 learners");
  expect(restore.code).toBe(0);
  expect(readdirSync(join(server.dataDir, "backups")).join()).toContain("replaced-");

  await server.start();
  await expect(clinic.linkOf(id)).rejects.toThrow(/sign in/i);
  await clinic.setUp();
  await expect(clinic.linkOf(later.id)).rejects.toThrow(/not found/i);
  for (const tablet of [known, lost]) {
    await tablet.page.unrouteAll();
    await tablet.page.reload();
  }
  await expect.poll(async () => (await clinic.playOf(id))[0]?.answers.length).toBe(1);

  await expect(lost.heading("The clinic does not recognise this device")).toBeVisible();
  await expect(lost.page.getByText("not sent yet (1) are kept on this device")).toBeVisible();
  const again = await clinic.addLearner([], { firstName: "Later" });
  await lost.press(lost.button("Enter a code"));
  await lost.enterCode(again.code);
  await lost.press(lost.button("Change learner"));
  await lost.press(lost.page.getByRole("main").getByRole("button").first());
  await lost.press(lost.button(/^Send as/));
  await expect
    .poll(() => clinic.api.history.setAside.query({ learnerId: again.id }))
    .toMatchObject({ held: { events: 2 } });
  await clinic.api.history.settleHeld.mutate({ learnerId: again.id, accept: true });
  expect(await clinic.playOf(again.id)).toMatchObject([{ stopReason: "completed", trials: 1 }]);
});

test("the released version's data folder starts, with its password, records and link", async ({
  browser,
}) => {
  const server = new Server({ firstRun: true });
  const context = await browser.newContext();
  try {
    unpackReleasedFolder(server.dataDir);
    await server.start();
    const { email, password, learnerId, token } = RELEASED;
    const clinic = new Clinic(context.request, server.url);
    await clinic.signIn({ email, password });
    const history = async () => (await clinic.api.history.list.query({ learnerId })).playSessions;
    expect((await history()).map(({ concern }) => concern)).toEqual(["fall", null, null]);

    const learner = new Learner(await (await browser.newContext()).newPage());
    await learner.open(`${server.url}/play#${token}`);
    await learner.start(GAMES.discrimination);
    await learner.choose("right");
    await expect.poll(history).toHaveLength(4);
    await learner.page.context().close();
  } finally {
    await context.close();
    await server.dispose();
  }
});
