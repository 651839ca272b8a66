import { SCREEN_PROMPTS, TEMPLATE_NAMES } from "@playpath/game-core/language";
import { plan } from "./support/api";
import { installClock } from "./support/clock";
import { GAMES, Learner } from "./support/learner";
import { expect, test } from "./support/play-fixtures";

for (const hand of ["touch", "mouse", "keyboard"]) {
  test(`all five games are played by ${hand}, and recorded as such`, async ({
    clinic,
    newDevice,
  }) => {
    test.slow();
    const { id, url } = await clinic.addLearner(
      TEMPLATE_NAMES.map((game) => plan(game, { trials: 1 })),
    );
    const learner = new Learner(await newDevice({ hasTouch: hand === "touch" }), hand);
    await learner.open(url);
    for (const game of TEMPLATE_NAMES) await learner.play(GAMES[game]);

    await expect(learner.page.getByRole("img", { name: "Done today" })).toHaveCount(5);
    expect(await clinic.playOf(id)).toMatchObject(
      TEMPLATE_NAMES.map((template) => ({
        settings: { template },
        stopReason: "completed",
        missingEvents: 0,
        answers: [{ responseMode: hand, promptLevel: "independent" }],
      })),
    );
  });
}

test("each error brings the next prompt", async ({ clinic, learner }) => {
  const prompts = [...SCREEN_PROMPTS];
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 1, prompts })]);
  await learner.open(url);
  await learner.start("Find");
  const cued = learner.page.locator("[data-cue]");
  await expect(cued).toHaveCount(0);

  for (const prompt of prompts) {
    await learner.choose("wrong");
    const target = await learner.card("right");
    if (prompt === "verbal_cue") {
      await expect(learner.strip).toContainText("It comes from a cow");
      await expect(cued).toHaveCount(0);
    } else {
      await expect(target).toHaveAttribute("data-cue", prompt);
    }
  }
  await expect(learner.strip).toHaveText("This is the milk.");
  await learner.finish();
  await learner.goHome();

  const [{ answers }] = await clinic.playOf(id);
  expect(answers.map((answer) => answer.promptLevel)).toEqual(["independent", ...prompts]);
});

test("a probe looks the same after a right and a wrong answer, and no menu shows it", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const { url } = await clinic.addLearner([plan("probe")]);
  await installClock(page);
  await learner.open(url);
  const menu = learner.tile(GAMES.probe).locator("img");
  const inMenu = await menu.getAttribute("src");
  await learner.start(GAMES.probe);
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(page.locator(`img[src="${inMenu}"]`)).toHaveCount(0);

  async function feedbackFor(which) {
    await (await learner.card(which)).click();
    await expect(learner.strip).not.toBeEmpty();
    const chosen = page.locator("[aria-current] > span");
    return [await chosen.getAttribute("class"), await learner.strip.innerHTML()];
  }
  const afterRight = await feedbackFor("right");
  await expect.poll(() => page.clock.runFor(200).then(() => learner.openCards.count())).toBe(2);
  expect(await feedbackFor("wrong")).toEqual(afterRight);
});

test("the supporter's choices reach the record", async ({ clinic, learner }) => {
  const { page } = learner;
  const instructions = "Wait <b>ten</b> seconds.";
  const { id, url } = await clinic.addLearner([plan("discrimination", { instructions })]);
  await learner.open(url);
  await learner.press(learner.tile(GAMES.discrimination));
  await expect(page.getByText(instructions)).toBeVisible();
  await learner.press(learner.button("Clinician"));
  await learner.press(page.getByRole("button", { name: "Just trying it" }));
  await learner.press(learner.button("Start"));

  const panel = page.getByRole("region", { name: "Supporter's panel" });
  await learner.button("Hold to open the supporter's panel").hover();
  await page.mouse.down();
  await expect(panel).toBeVisible();
  await page.mouse.up();
  await learner.press(learner.button("Harder"));
  await expect(learner.openCards).toHaveCount(3);
  await learner.press(learner.button("Guided their hand"));
  await learner.press(panel.getByRole("button", { name: "Milk" }));
  await learner.press(learner.button("Show the next screen prompt"));
  await page.keyboard.press("Shift+S");
  await expect(panel).toBeHidden();
  await learner.press(learner.button("Repeat"));
  await learner.finish();
  await learner.goHome();

  expect(await clinic.playOf(id)).toMatchObject([
    {
      company: "clinician",
      justTrying: true,
      entries: [
        { kind: "override", levelBefore: 2, levelAfter: 3 },
        { responseMode: "pointing", promptLevel: "physical_assistance", clinicianOverride: true },
        { responseMode: "mouse", promptLevel: "visual_cue", replays: 1 },
      ],
    },
  ]);
});

test("in Use, no is an answer, and a game rests at its daily maximum", async ({
  clinic,
  learner,
}) => {
  const { id, url } = await clinic.addLearner([
    plan("natural_routine", { trials: 1, dailyMaximum: 1 }),
  ]);
  await learner.open(url);
  await learner.start("Use");
  await learner.press(learner.button("No, thank you"));
  await learner.goHome();
  await expect(learner.tile("Resting until tomorrow")).toBeDisabled();
  expect(await clinic.playOf(id)).toMatchObject([{ answers: [{ outcome: "refused" }] }]);
});

test("only a local voice speaks, and it leaves a written instruction unread", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  await page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { name: "online", lang: "en-GB", localService: false, default: true },
      { name: "local", lang: "en-US", localService: true },
    ];
    speechSynthesis.speak = ({ text, voice }) =>
      text.trim() && window.said.push([voice.name, text]);
  });
  const { url } = await clinic.addLearner([
    plan("image_match", { trials: 1, instructionForm: "written" }),
    plan("single_choice", { trials: 1 }),
  ]);
  await learner.open(url);
  await learner.play("Match");
  await learner.play("Find");
  expect(await page.evaluate(() => window.said)).toEqual([
    ["local", "Yes, that's it."],
    ["local", "Find the milk."],
    ["local", "Yes, that's it."],
  ]);
});
