import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import sharp from "sharp";
import { Clinic, plan } from "../support/api";
import { seedClub } from "../support/club";
import { ClubPlayer, seededMatch } from "../support/club-match";
import { ROOT } from "../support/command";
import { expect, test } from "../support/fixtures";
import { Learner } from "../support/learner";
import { SetTable } from "../support/set";
import { addWalker, MOVE, Walker } from "../support/space-walking";
import { PICTURES } from "./pictures";

/** Long enough for pictures to load, and for cards to be dealt in software WebGL. */
const SETTLE_MS = 3_000;
const VISIONS = ["deuteranopia", "achromatopsia"];
const GAP_PX = 24;

const taken = new Map();

/** The manual's pictures go into the docs. The other projects' are for looking over. */
async function save(name, picture) {
  const file =
    test.info().project.name === "manual"
      ? `${ROOT}docs/images/${name}.png`
      : test.info().outputPath(`${name}.png`);
  await sharp(picture).png({ palette: true }).toFile(file);
  taken.set(name, picture);
}

const sideBySide = (...names) =>
  sharp(
    names.map((name) => taken.get(name)),
    { join: { across: names.length, shim: GAP_PX, background: "white" } },
  )
    .png()
    .toBuffer();

async function shoot(page, name) {
  const { project } = test.info();
  const browser = await page.context().newCDPSession(page);
  const see = (type) => browser.send("Emulation.setEmulatedVisionDeficiency", { type });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  // Only for the moment of the picture: software WebGL cannot filter every frame.
  if (VISIONS.includes(project.name)) await see(project.name);
  // On a busy machine, one frame of software WebGL can outlast the usual wait.
  const picture = await page.screenshot({ timeout: 0 });
  await see("none");
  await save(name, picture);
}

async function visit(page, path, shows, name) {
  await page.goto(path);
  await expect(page.getByRole("main").getByText(shows).first()).toBeVisible();
  await shoot(page, name);
}

async function signIn(page, server) {
  const clinic = new Clinic(page.request, server.url);
  const [, password] = /password: (.+)\):/.exec(server.output);
  await clinic.signIn({ email: "clinician@example.org", password });
  const learners = await clinic.api.learners.list.query();
  const pathOf = (name) => `/learners/${learners.find(({ firstName }) => firstName === name).id}`;
  return { clinic, pathOf };
}

test.beforeEach(() => taken.clear());
test.afterEach(() => expect([...taken.keys()]).toEqual(PICTURES[test.info().title]));

test.describe("in the demo", () => {
  test.use({ serverOptions: { args: ["--demo"] } });

  test("staff", async ({ server, page }) => {
    const { pathOf } = await signIn(page, server);
    await visit(page, "/", "Recent play", "today");
    await visit(page, `${pathOf("Birch")}/evidence`, "Prompt levels over time", "evidence");
    await visit(page, `${pathOf("Ash")}/assign/concepts`, "Milk", "assign");
    await visit(page, "/content", "Milk", "content");
    await visit(page, "/reviews", "Milk", "reviews");
  });

  test("therapy", async ({ server, page, newDevice }) => {
    const { clinic, pathOf } = await signIn(page, server);
    await visit(page, pathOf("Ash"), "Baseline", "learner");

    const learner = new Learner(await newDevice());
    const { id: learnerId, url } = await addWalker(clinic, {});
    const concept = plan("discrimination", { trials: 10, fieldSize: 3 });
    for (const [activity, settings] of [
      ["concepts", concept.settings],
      ["set", { ...DEFAULT_SET_SETTINGS, startingRung: 5 }],
    ]) {
      const plans = [{ ...concept, settings }];
      await clinic.api.programs.assign.mutate({
        learnerId,
        activity,
        plans,
        acknowledgePilot: true,
      });
    }
    await learner.open(url);
    await expect(learner.tile("Which one?").locator("img").first()).toBeVisible();
    await shoot(learner.page, "home");
    await learner.start("Which one?");
    await shoot(learner.page, "concept-game");
    await save("playpath", await sideBySide("concept-game", "learner"));

    await learner.open(`${server.url}/play`);
    await learner.press(learner.tile("SET"));
    await learner.press(learner.button("Start"));
    await expect(new SetTable(learner.page).cards.first()).toBeVisible();
    await shoot(learner.page, "set-therapy");
    await visit(page, `/live/${learnerId}`, "Trial log", "supervision");
  });

  test("walking", async ({ server, page, newDevice }) => {
    const { clinic } = await signIn(page, server);
    const learner = new Learner(await newDevice());
    await learner.open((await addWalker(clinic, {})).url);
    const walker = new Walker(learner);
    await walker.prepare();
    await walker.press("space.input.supporter", "ready.start");
    await expect(walker.cue).toHaveText(MOVE);
    await shoot(learner.page, "space-walking");
  });
});

test("club", async ({ page }) => {
  await seedClub(page);
  await page.goto("/club");
  await expect(page.getByRole("button", { name: "How to Play" })).toBeVisible();
  await shoot(page, "club-menu");
  const player = new ClubPlayer(page);
  await player.open(seededMatch({ kind: "versus", tier: "easy" }));
  await expect(player.table.board).toHaveAttribute("data-drawing", "3d");
  await shoot(page, "club-match");
});
