import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { addLearnerWith, OneSwitch, SCAN_MS } from "./support/access";
import { plan } from "./support/api";
import { expectNoViolations } from "./support/axe";
import { seedClub } from "./support/club";
import { ROOT } from "./support/command";
import { Learner } from "./support/learner";
import { expect, test } from "./support/play-fixtures";

test("a browser that is too old is told the oldest versions, on every kind of page", async ({
  newDevice,
}) => {
  const check = readFileSync(`${ROOT}apps/web/public/browser-check.js`, "utf8");
  const compiled = (target) => transformSync(check, { target }).code;
  expect(compiled("es5")).toBe(compiled("esnext"));

  for (const [path, locale, title, parses] of [
    ["/play", "es-MX", "demasiado antiguo"],
    ["/play", "ar-EG", "هذا المتصفح أقدم"],
    ["/play", "fr-FR", "too old", "parses"],
    ["/sign-in", "es-MX", "too old"],
    ["/club", "en-GB", "too old"],
  ]) {
    const page = await newDevice({ locale });
    await page.addInitScript(() => delete CSS.registerProperty);
    if (!parses) {
      await page.route("**/_next/**/*.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "class { newer syntax }" }),
      );
    }
    await page.goto(path);
    if (parses) await expect(page.locator("input")).toBeAttached();
    await expect(page.locator("body > :visible")).toHaveText([
      new RegExp(`${title}.*Safari 16.4.*Chrome 111.*Edge 111.*Firefox 128`),
    ]);
  }
});

/** Adds what an iPad has and Chromium lacks. */
const asIPad = (page, standalone = false) =>
  page.addInitScript((standalone) => {
    Object.assign(navigator, { standalone, audioSession: { type: "auto" } });
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.speak = ({ text, voice }) => text.trim() && said.push([voice.name, text]);
    speechSynthesis.getVoices = () =>
      Object.entries({ Karen: "en-AU", Rocko: "en-GB", Daniel: "en-GB" }).map(([name, lang]) => ({
        name,
        lang,
        voiceURI: name,
        localService: true,
        default: true,
      }));
  }, standalone);

test("a supporter hears and keeps a voice, and play sounds in silent mode", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  const session = () => page.evaluate(() => navigator.audioSession.type);
  const said = () => page.evaluate(() => window.said);
  const button = (name) => page.getByRole("button", { name });
  await asIPad(page);
  await learner.open((await clinic.addLearner([plan("single_choice")])).url);
  expect(await session()).toBe("playback");
  await learner.press(learner.button("Settings"));
  await learner.press(button("Choose a voice Daniel"));
  await learner.press(button("Karen Australian English"));
  expect(await said()).toEqual([["Karen", "Hello. This is the voice."]]);

  await page.reload();
  await learner.start("Find");
  await expect.poll(said).toEqual([["Karen", "Find the milk."]]);

  await seedClub(page, { settings: { speech: true } });
  await page.goto("/club/settings");
  await expect(button("Choose a voice Karen")).toBeVisible();
  expect(await session()).toBe("playback");
});

test("Safari in a tab leads to the Home Screen, once nothing would be left behind", async ({
  clinic,
  newDevice,
}) => {
  const page = await newDevice({ hasTouch: true });
  const learner = new Learner(page, "touch");
  const guide = page.getByText("add Playpath to the Home Screen");
  const steps = page.locator("details").getByRole("listitem");
  const first = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  await asIPad(page);
  await learner.open(first.url);
  await expect(guide).toBeVisible();
  await page.route("**/play.upload", (route) => route.abort());
  await learner.start("Find");
  await learner.finish();
  await learner.press(learner.button("Home"));
  await guide.tap();
  await expect(page.getByText("until all results have been sent")).toBeVisible();
  await expect(steps).toHaveCount(0);

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(steps).toContainText(["Tap Share", "Add to Home Screen", "Open the new icon"]);
  await expectNoViolations(page);

  await learner.open((await clinic.addLearner([])).url);
  await expect(page.getByText("Nothing to play yet")).toBeVisible();
  await guide.tap();
  await expect(page.getByText("First reload this page")).toBeVisible();

  const app = await newDevice({ hasTouch: true, serviceWorkers: "allow" });
  await asIPad(app, true);
  await app.goto(first.url);
  await expect(app.getByText("Ready to play without a connection.")).toBeVisible();
  await expect(app.locator("details")).toHaveCount(0);
});

test("a switch never comes to the steps for installing", async ({ clinic, newDevice }) => {
  const page = await newDevice({ hasTouch: true });
  const learner = new OneSwitch(page);
  await asIPad(page);
  await learner.open((await addLearnerWith(clinic, { method: "auto_scan" })).url);
  await learner.waitFor(page.getByText("add Playpath to the Home Screen"));
  const scanned = new Set();
  for (let moves = 0; moves < 8; moves++) {
    await learner.wait(SCAN_MS);
    for (const name of await page.locator("[data-scanned]").allTextContents()) scanned.add(name);
  }
  expect([...scanned].sort()).toEqual([
    "Change learner",
    expect.stringMatching(/^Find/),
    "Settings",
  ]);
});
