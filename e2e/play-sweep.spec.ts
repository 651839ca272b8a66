import { obfOf } from "@playpath/clinic/testing";
import { DEFAULT_SET_SETTINGS, LADDER } from "@playpath/game-core/set";
import { plan } from "./support/api";
import { installClock } from "./support/clock";
import { Learner } from "./support/learner";
import { setProfile, wordsIn } from "./support/profile";
import { SetTable } from "./support/set";
import { addWalker, Walker } from "./support/space-walking";
import { expect, test } from "./support/staff";
import { isBelowTablet, isPhone, sweep } from "./support/sweep";

const DOSE = { instructions: "", timesPerDay: 1, daysPerWeek: 5, dailyMaximum: 20 };
const DEVICE = { viewport: { width: 1366, height: 768 } };
const SET_CARDS = "[data-slot]";

/** Each with the most that it can deal. */
const PICTURE_GAMES = [
  plan("single_choice"),
  plan("image_match", { fieldSize: 4 }),
  plan("discrimination", { fieldSize: 4 }),
  plan("natural_routine", { fieldSize: 4 }),
  plan("probe"),
];

const SET_GAMES = [
  { startingRung: 1 },
  { startingRung: 7 },
  { startingRung: 8, penalty: "point", timeLimitMs: 600_000 },
].map((changes) => ({ settings: { ...DEFAULT_SET_SETTINGS, ...changes }, ...DOSE }));

const assignSet = (clinic, learnerId, plans) =>
  clinic.api.programs.assign.mutate({ learnerId, activity: "set", plans, acknowledgePilot: true });

/** Seven columns by four rows, holding every concept. */
async function giveOwnBoard(clinic, learnerId) {
  const { concepts } = await clinic.api.content.library.query();
  const labels = [...concepts.map(({ label }) => label), "more", "finished", "playground", "want"];
  const rows = [0, 7, 14, 21].map((first) => labels.slice(first, first + 7));
  await clinic.importBoard(learnerId, obfOf(rows));
}

/** Touch, mouse and keyboard share one profile, as one switch and two share a layout. */
const METHODS = {
  "touch and keyboard": { method: "direct", largeAt: 200 },
  "switch scanning": { method: "auto_scan", largeAt: 100, arabicAt: 200 },
  "gaze dwell": { method: "dwell", arabicAt: 100 },
  "the symbol board": { method: "aac", largeAt: 200, arabicAt: 100 },
  "a learner's own board": { method: "aac", own: true },
  "a supporter's observing": { method: "supporter", arabicAt: 200 },
};

/** Start and Back. The supporter's options may lie below the screen. */
const START = {
  choices: "main > div button",
  count: 2,
  least: 96,
  beneath: "section *",
  long: true,
};

const atBothTextSizes = (play) => Promise.all([100, 200].map(play));

for (const [name, { method, own, largeAt, arabicAt }] of Object.entries(METHODS)) {
  test(`every choice, the refusal and Stop are in view for ${name}`, async ({
    clinic,
    newDevice,
  }) => {
    test.slow();
    await atBothTextSizes(async (textScale) => {
      const language = textScale === arabicAt ? "ar" : "en";
      const words = wordsIn(language);
      const { id, url } = await clinic.addLearner(PICTURE_GAMES, { language });
      // A symbol board changes nothing in SET.
      const setGames = method === "aac" ? [] : SET_GAMES;
      if (setGames.length > 0) await assignSet(clinic, id, setGames);
      if (own) await giveOwnBoard(clinic, id);
      const largeCards = textScale === largeAt;
      await setProfile(clinic, id, { method, textScale, largeCards, dwellMs: 5_000 });
      const learner = new Learner(await newDevice(DEVICE));
      const { page } = learner;
      await page.goto(url);

      const gaze = method === "dwell";
      const entries = "section[aria-label] > fieldset:first-of-type button";
      const also = method === "supporter" ? entries : undefined;
      for (const [index, { settings }] of [...PICTURE_GAMES, ...setGames].entries()) {
        const { template, fieldSize, startingRung } = settings;
        await learner.press(page.getByRole("listitem").getByRole("button").nth(index));
        const state = `${own ? "own" : method} ${textScale} ${template ?? `rung${startingRung}`}`;
        if (method === "direct" && (index === 0 || startingRung === 1)) {
          await expect(learner.button(words["ready.start"])).toBeVisible();
          await sweep(learner, `start ${state}`, START);
        }
        await learner.press(learner.button(words["ready.start"]));
        await page.mouse.move(0, 0);
        await expect(page.locator("[data-presentation]")).toBeVisible();
        if (template) {
          const refuses = template === "natural_routine";
          await expect(learner.button(words["concepts.refuse"])).toHaveCount(Number(refuses));
          await expect(page.locator("[data-own-board]")).toHaveCount(Number(own ?? false));
          await sweep(learner, state, {
            choices: "button[data-asset]",
            count: fieldSize ?? 2,
            least: gaze ? 96 : 64,
            also,
            mayAsk: (size) => (gaze || own) && isPhone(size),
          });
        } else {
          await sweep(learner, state, {
            choices: SET_CARDS,
            count: LADDER[startingRung - 1].cards,
            least: gaze ? 96 : 40,
            also,
            mayAsk: (size) =>
              gaze ? isBelowTablet(size) : method === "supporter" && isPhone(size),
          });
        }
        await learner.press(learner.button(words["game.stop"]));
        await expect(learner.heading(words["end.stopped.title"])).toBeVisible();
        await learner.press(learner.button(words["app.home"]));
        await page.mouse.move(0, 0);
      }
    });
  });
}

test("a prompt, the supporter's panel, a pause and a SET mistake leave the way on in view", async ({
  clinic,
  newDevice,
}) => {
  const { id, url } = await clinic.addLearner([
    plan("discrimination", { fieldSize: 4, prompts: ["full_model"] }),
  ]);
  await assignSet(clinic, id, SET_GAMES.slice(-1));
  await setProfile(clinic, id, { textScale: 200 });
  const learner = new Learner(await newDevice(DEVICE));
  const { page } = learner;
  await learner.open(url);
  await learner.start("Which one?");
  await learner.choose("wrong");
  await expect(page.locator("[data-cue=full_model]")).toBeVisible();
  await page.keyboard.press("Shift+S");
  await expect(learner.button("Started it off")).toHaveAccessibleDescription(/^You said/);
  await sweep(learner, "prompt and panel", { choices: "button[data-asset]", count: 4, least: 64 });
  await learner.press(learner.button("Close"));
  await learner.press(learner.button("Pause"));
  await expect(learner.button("Carry on")).toBeEnabled();
  await sweep(learner, "pause", { choices: "[data-paused] button", count: 4, least: 44 });
  await learner.press(learner.button("Stop"));

  await learner.goHome();
  await learner.press(learner.tile("SET"));
  await learner.press(learner.button("Start"));
  for (const card of await new SetTable(page).findNonSet()) await learner.press(card);
  await expect(learner.button("Next")).toBeEnabled();
  await sweep(learner, "mistake", {
    choices: "[data-stage] > button",
    count: 1,
    least: 56,
    beneath: "[data-presentation] :is(h1, button):not([data-stage] *)",
  });
});

test("a group's table of fifteen and Stop are in view", async ({ clinic, staff, newDevice }) => {
  const seats = [
    { method: "direct", textScale: 200, language: "ar" },
    { method: "dwell", textScale: 100, language: "en" },
  ];
  const members = await Promise.all(
    seats.map(async ({ language, ...profile }) => {
      const { id, url } = await clinic.addLearner([], { language });
      await setProfile(clinic, id, { ...profile, dwellMs: 5_000 });
      return { id, url, ...profile, learner: new Learner(await newDevice(DEVICE)) };
    }),
  );
  const { roomId } = await clinic.api.groups.open.mutate({
    learnerIds: members.map(({ id }) => id),
    cooperative: true,
    clinicianPlays: true,
    boardSize: 15,
    smallDeck: false,
    timeLimitMs: 600_000,
    acknowledgePilot: true,
  });
  await staff.page.goto(`/live/groups/${roomId}`);
  for (const { learner, url } of members) {
    await learner.page.goto(url);
    await learner.press(learner.page.getByRole("button", { name: /Play together|معًا/ }));
    await learner.page.mouse.move(0, 0);
  }
  await expect(staff.section("Who is here").getByText("Here", { exact: true })).toHaveCount(3);
  await staff.button("Start").click();

  await Promise.all(
    members.map(async ({ learner, method }) => {
      const gaze = method === "dwell";
      await expect(learner.page.locator("[data-settled=true]")).toBeVisible();
      await sweep(learner, `group ${method}`, {
        choices: SET_CARDS,
        // The table grows if it holds no set.
        count: Math.max(15, await learner.page.locator(SET_CARDS).count()),
        least: gaze ? 96 : 40,
        mayAsk: (size) => gaze && isBelowTablet(size),
      });
    }),
  );
});

test("Space Walking's answers and controls are in view", async ({ clinic, newDevice }) => {
  test.slow();
  const walkers = [
    { method: "direct", textScale: 200, language: "es" },
    { method: "auto_scan", textScale: 100, language: "ar" },
    { method: "dwell", textScale: 200, language: "en", skip: isBelowTablet },
  ];
  await Promise.all(
    walkers.map(async ({ language, skip, ...profile }) => {
      const { id, url } = await addWalker(clinic, {}, language);
      await setProfile(clinic, id, { ...profile, dwellMs: 5_000 });
      const learner = new Learner(await newDevice(DEVICE));
      const walker = new Walker(learner, language);
      async function check(landmark, choices, count) {
        await expect(walker.button(landmark)).toBeEnabled();
        await sweep(learner, `walk ${profile.method} ${landmark}`, {
          choices,
          count,
          least: 56,
          skip,
        });
        await walker.press(landmark);
      }
      await learner.page.goto(url);
      await walker.press("space.title");
      await expect(walker.button("ready.start")).toBeVisible();
      await sweep(learner, `start walk ${profile.method}`, { ...START, skip });
      await walker.press("ready.start");
      await check("space.space.done", "[data-stage] button", 1);
      await walker.press("space.adult.done");
      await check("space.rating.0", "[data-stage] button", 6);
      await check("space.input.supporter", "[data-stage] button", 4);
      await check("ready.start", "[data-stage] button", 2);
      await check("space.confirm.step", "main button", 4);
      await walker.press("space.incident.open");
      await check("space.incident.fall", "main button", 4);
    }),
  );
});

test("a screen that is too small is asked about before play, and holds a trial unscored", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const [roomy, low] = [DEVICE.viewport, { width: 640, height: 280 }];
  const windowMs = 5_000;
  const { id, url } = await clinic.addLearner([
    plan("natural_routine", { fieldSize: 4, trials: 1, responseWindowMs: windowMs }),
  ]);
  await setProfile(clinic, id, { method: "dwell", dwellMs: 5_000 });
  await installClock(page);
  await learner.open(url);
  await page.setViewportSize(low);
  await learner.press(learner.tile("Use"));
  await expect(learner.heading("This game needs a larger screen")).toBeVisible();
  await expect(learner.button("Start")).toHaveCount(0);

  await page.setViewportSize(roomy);
  await learner.press(learner.button("Start"));
  await expect(learner.cards).toHaveCount(4);
  await page.setViewportSize(low);
  await expect(learner.heading("This game needs a larger screen")).toBeVisible();
  await expect(learner.cards).toHaveCount(0);
  await expect(learner.button("Resume")).toBeDisabled();
  await page.mouse.move(0, 0);
  await page.clock.fastForward(2 * windowMs);

  await page.setViewportSize(roomy);
  await learner.press(learner.button("Carry on"));
  await learner.press(learner.button("No, thank you"));
  await learner.goHome();
  const [play, ...others] = await clinic.playOf(id);
  expect([play.answers, others]).toMatchObject([[{ outcome: "refused" }], []]);
});
