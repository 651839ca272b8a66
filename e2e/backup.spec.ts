import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Clinic, plan } from "./support/api";
import { runPlaypath } from "./support/command";
import { expect, test } from "./support/fixtures";
import { GAMES, Learner } from "./support/learner";

test("a running clinic is backed up, and restored once it has stopped", async ({
  page,
  server,
  newDevice,
}) => {
  test.slow();
  const clinic = new Clinic(page.request, server.url);
  await clinic.setUp();
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  const file = join(server.dataDir, "clinic.playpath");
  const playpath = (...args) => runPlaypath([...args, file, "--data", server.dataDir]);

  const backup = await playpath("backup");
  expect(backup).toMatchObject({ code: 0, output: expect.stringContaining("1 clinic, 1 learner") });
  const later = await clinic.addLearner([], { firstName: "Later" });

  expect(await playpath("restore", "--replace")).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^error: Playpath is running in .* Stop it .*\n$/),
  });
  await server.stop();
  const restore = await playpath("restore", "--replace");
  expect(restore.output).toContain("Kept what was there, 1 clinic, 2 learners");
  expect(restore.code).toBe(0);
  expect(readdirSync(join(server.dataDir, "backups"))).toHaveLength(1);

  await server.start();
  await expect(clinic.linkOf(later.id)).rejects.toThrow(/not found/i);
  const learner = new Learner(await newDevice());
  await learner.open(url);
  await learner.play(GAMES.single_choice);
  await expect.poll(async () => (await clinic.playOf(id))[0]?.answers.length).toBe(1);
});
