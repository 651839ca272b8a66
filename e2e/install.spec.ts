import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Clinic, plan } from "./support/api";
import { ROOT, RunningCommand } from "./support/command";
import { test as base, expect } from "./support/fixtures";
import { installFromGit, installTarball } from "./support/installing";
import { GAMES, Learner } from "./support/learner";

const MB = 1024 * 1024;
const TRACKER = "apps/web/dist/apps/web/public/play/tracker";
const NOTICES = ["cli/dist", "realtime/dist", "web/dist/apps/web/public"].map(
  (folder) => `apps/${folder}/third-party-notices.txt`,
);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "playpath-install-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});
// With nothing cached, npm downloads every build tool and then builds.
test.setTimeout(600_000);
test.use({ serviceWorkers: "allow" });

function filesIn(root, folder = "") {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (path === "node_modules") return [];
    return entry.isDirectory() ? filesIn(root, path) : path;
  });
}

function expectWhole({ root }) {
  const files = filesIn(root);
  expect(files).toEqual(expect.arrayContaining(NOTICES));
  expect(files.filter((path) => /\.node$|\.test\.|\.playpath$/.test(path))).toEqual([]);
  const tracker = readdirSync(join(ROOT, TRACKER));
  expect(readdirSync(join(root, TRACKER))).toEqual(tracker);

  const buildPlaces = [join(ROOT, "apps"), `"${ROOT.slice(0, -1)}"`, "_cacache/tmp"];
  const tells = (bytes) => buildPlaces.some((place) => bytes.includes(place));
  expect(files.filter((path) => tells(readFileSync(join(root, path))))).toEqual([]);
}

async function expectMainJob(server, browser) {
  const [staff, tablet] = [await browser.newPage(), await browser.newPage()];
  const clinic = new Clinic(staff.request, server.url);
  await clinic.setUp();
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 1 })]);

  const learner = new Learner(tablet);
  await learner.open(url);
  await learner.play(GAMES.single_choice);
  await expect.poll(async () => (await clinic.playOf(id))[0]?.answers.length).toBe(1);

  await staff.goto(`${server.url}/learners/${id}`);
  const panel = staff.getByRole("tabpanel");
  await panel.getByRole("radio", { name: "Table" }).press("Space");
  await expect(panel.getByRole("row").last().getByRole("cell").first()).toHaveText("1 of 1 100%");
  await Promise.all([staff.close(), tablet.close()]);
}

test("from npm pack, installed globally, it runs the main job and its other commands", async ({
  folder,
  startServer,
  browser,
}) => {
  const installed = await installTarball(folder);
  expect(statSync(installed.tarball).size).toBeLessThan(30 * MB);
  expectWhole(installed);
  const server = await startServer({ command: [installed.command, "start"] });
  await expectMainJob(server, browser);

  for (const args of [
    ["backup", join(folder, "clinic.playpath"), "--data", server.dataDir],
    ["roster", "check", join(ROOT, "packages/clinic/src/caseload/roster/fixtures/clean.csv")],
  ]) {
    const command = new RunningCommand([installed.command, ...args]);
    expect(await command.finished, command.output).toBe(0);
  }
});

test("from a Git URL, installed in a project, it runs the main job", async ({
  folder,
  startServer,
  browser,
}) => {
  const installed = await installFromGit(folder);
  expectWhole(installed);
  await expectMainJob(await startServer({ command: [installed.command, "start"] }), browser);
});
