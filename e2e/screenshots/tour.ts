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

/** Long enough for pictures to load, and for cards to be dealt in software WebGL. */
const SETTLE_MS = 3_000;
const VISIONS = ["deuteranopia", "achromatopsia"];

/** The manual's pictures go into the docs. The other projects' are for looking over. */
async function shoot(page, name) {
  const { project } = test.info();
  const browser = await page.context().newCDPSession(page);
  const see = (type) => browser.send("Emulation.setEmulatedVisionDeficiency", { type });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  // Only for the moment of the picture: software WebGL cannot filter every frame.
  if (VISIONS.includes(project.name)) await see(project.name);
  const picture = await page.screenshot();
  await see("none");
  const file =
    project.name === "manual"
      ? `${ROOT}docs/images/${name}.png`
      : test.info().outputPath(`${name}.png`);
  await sharp(picture).png({ palette: true }).toFile(file);
}

test.use({ serverOptions: { args: ["--demo"] } });

test("a tour of the demo", async ({ server, page, newDevice }) => {
  const clinic = new Clinic(page.request, server.url);
  const [, password] = /password: (.+)\):/.exec(server.output);
  await clinic.signIn({ email: "clinician@example.org", password });
  async function visit(path, shows, name) {
    await page.goto(path);
    await expect(page.getByRole("main").getByText(shows).first()).toBeVisible();
    await shoot(page, name);
  }

  await test.step("staff", async () => {
    const learners = await clinic.api.learners.list.query();
    const { id } = learners.find(({ firstName }) => firstName === "Ash");
    await visit("/", "Recent play", "today");
    await visit(`/learners/${id}`, "Baseline", "learner");
    await visit(`/learners/${id}/assign/concepts`, "Milk", "assign");
    await visit("/content", "Milk", "content");
    await visit("/reviews", "Milk", "reviews");
  });

  await test.step("a learner", async () => {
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
    await shoot(learner.page, "home");
    await learner.start("Which one?");
    await shoot(learner.page, "concept-game");

    await learner.open(`${server.url}/play`);
    await learner.press(learner.tile("SET"));
    await learner.press(learner.button("Start"));
    await expect(new SetTable(learner.page).cards.first()).toBeVisible();
    await shoot(learner.page, "set-therapy");
    await visit(`/live/${learnerId}`, "Trial log", "supervision");

    await learner.open(`${server.url}/play`);
    const walker = new Walker(learner);
    await walker.prepare();
    await walker.press("space.input.supporter", "ready.start");
    await expect(walker.cue).toHaveText(MOVE);
    await shoot(learner.page, "space-walking");
    await learner.page.close();
  });

  await test.step("the Club", async () => {
    const club = await newDevice();
    await seedClub(club);
    await club.goto("/club");
    await expect(club.getByRole("button", { name: "How to Play" })).toBeVisible();
    await shoot(club, "club-menu");
    const player = new ClubPlayer(club);
    await player.open(seededMatch({ kind: "versus", tier: "easy" }));
    await expect(player.table.board).toHaveAttribute("data-drawing", "3d");
    await shoot(club, "club-match");
  });
});
