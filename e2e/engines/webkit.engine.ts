import { By, Key } from "selenium-webdriver";
import { CONFIRM_GUARD_MS } from "@/kits/movement/input/relays";
import { CLINICIAN, plan } from "../support/api";
import { assignSet } from "../support/set";
import { addWalker, latestWalk } from "../support/space-walking";
import { expect, test } from "./support/fixtures";

const SENT = "All results have been sent.";

const answered = (...trials) => ({ missingEvents: 0, answers: trials.map((trial) => ({ trial })) });

/** Has the page do something in the middle of saving its next answer. */
const whileSaving = (webkit, action) =>
  webkit.run((action) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (this.name !== "outbox") return request;
      IDBObjectStore.prototype.put = put;
      if (action === "drop the connection") {
        this.transaction.abort();
        this.transaction.db.close();
        return request;
      }
      // A slow disk: the transaction is still open when the page is left.
      const linger = () => this.count().addEventListener("success", linger);
      linger();
      window.lingering = true;
      return request;
    };
  }, action);

/** Answers, and goes to another page before the answer has been saved. */
async function answerAndLeave(player, elsewhere) {
  await player.awaitPictures();
  await whileSaving(player.tab, "linger");
  await player.pressMilk();
  await expect.poll(() => player.tab.run(() => window.lingering)).toBe(true);
  await player.tab.goto(elsewhere);
}

test("a learner pairs by code and finishes a picture game, whose chart the clinician reads", async ({
  clinic,
  player,
  server,
  webkit,
}) => {
  const { id, code } = await clinic.addLearner([plan("single_choice")]);
  const field = (selector) => webkit.driver.findElement(By.css(selector));
  await webkit.goto(`${server.url}/play`);
  await player.sees("Enter your code");
  await field("input").sendKeys(code, Key.ENTER);
  await player.start("Find");
  await player.findMilk();
  await player.findMilk();
  await player.sees(SENT);
  expect(await clinic.playOf(id)).toMatchObject([{ stopReason: "completed", ...answered(1, 2) }]);

  await webkit.goto(`${server.url}/sign-in`);
  // React takes over the form only once its script has run.
  await expect.poll(() => player.names("[name=email][data-focused]")).toHaveLength(1);
  await field("[name=email]").sendKeys(CLINICIAN.email);
  await field("[name=password]").sendKeys(CLINICIAN.password, Key.ENTER);
  await expect.poll(() => webkit.driver.getCurrentUrl()).not.toContain("sign-in");
  await webkit.goto(`${server.url}/learners/${id}`);
  const chart = '[aria-label^="Chart of independent"]';
  await expect.poll(() => player.names(chart)).toEqual([expect.stringContaining("with 1 point")]);
  await expect.poll(() => player.names(`${chart} text`)).toContain("100%");
  await player.sees("2 of 2");
  await webkit.run((chart) => document.querySelector(chart).scrollIntoView(false), chart);
});

test("a learner finishes SET", async ({ clinic, player }) => {
  const { id: learnerId, url } = await clinic.addLearner([]);
  await assignSet(clinic, learnerId, { sets: 1 });
  await player.open(url);
  await player.start("SET");
  await player.completeSet();
  await player.sees(SENT);
  expect(await clinic.pointsOf(learnerId, "set")).toMatchObject([
    { totals: { setsFound: 1 }, missingEvents: 0 },
  ]);
});

test("a learner finishes a round of Space Walking", async ({ clinic, player }) => {
  const { id, url } = await addWalker(clinic, { form: "twenty_steps" });
  await player.open(url);
  await player.start("Space Walking");
  for (const name of ["It is clear", "I am the adult", "Not dizzy", "Adult counts", "Start"]) {
    await player.press(name);
  }
  // The game drops a press that comes too soon, and pauses if none comes for long.
  await expect(async () => {
    await player.pressNow("Step done", "Carry on", "A tiny bit").catch(() => null);
    expect(await player.text()).toContain("Well walked!");
  }).toPass({ intervals: [CONFIRM_GUARD_MS] });
  await player.sees(SENT);
  const walk = await latestWalk(clinic, id);
  expect(walk).toMatchObject({ stopReason: "completed", ratingAfter: 1, missingEvents: 0 });
  expect(walk.moves).toHaveLength(20);
});

test("play with no network survives a dropped database, and is uploaded later", async ({
  clinic,
  network,
  player,
  webkit,
}) => {
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  await player.open(network.to(url));
  await player.sees("Ready to play without a connection.");
  network.cut();
  await webkit.driver.navigate().refresh();
  await player.start("Find");
  await player.awaitPictures();
  await whileSaving(webkit, "drop the connection");
  await player.findMilk();
  await player.findMilk();
  await player.sees("waiting to be sent: 1");
  expect(await clinic.playOf(id)).toEqual([]);

  network.mend();
  await player.sees(SENT);
  expect(await clinic.playOf(id)).toMatchObject([{ stopReason: "completed", ...answered(1, 2) }]);
});

test("a learner leaves in mid-game, and the link opens again with every answer", async ({
  clinic,
  player,
  server,
}) => {
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 5 })]);
  await player.open(url);
  await player.start("Find");
  await player.findMilk();
  await answerAndLeave(player, `${server.url}/healthz`);
  await player.open(url);
  await expect
    .poll(() => clinic.playOf(id))
    .toMatchObject([{ stopReason: "interrupted", ...answered(1, 2) }]);
});

test("a learner leaves in mid-game, goes back, and the same game goes on recording", async ({
  clinic,
  player,
  server,
  webkit,
}) => {
  const { id, url } = await clinic.addLearner([plan("single_choice")]);
  await player.open(url);
  await player.start("Find");
  await answerAndLeave(player, `${server.url}/healthz`);
  await webkit.run(() => history.back());
  await player.press("Carry on");
  await player.findMilk();
  await player.sees(SENT);
  expect(await clinic.playOf(id)).toMatchObject([{ stopReason: "completed", ...answered(1, 2) }]);
});
