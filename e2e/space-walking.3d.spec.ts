import { CONFIRM_GUARD_MS } from "@/kits/movement/input/relays";
import { FakeCamera } from "./support/camera";
import { expect, test } from "./support/play-fixtures";
import { addWalker, latestWalk, RETURN, Walker } from "./support/space-walking";

const ARROWS = {
  "Step forward": { key: "ArrowUp", button: 12 },
  "Step backward": { key: "ArrowDown", button: 13 },
  "Step left": { key: "ArrowLeft", button: 14 },
  "Step right": { key: "ArrowRight", button: 15 },
};

/** Runs in the page. */
function plugInMat() {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  globalThis.mat = { id: "Test mat", index: 0, mapping: "standard", buttons, axes: [] };
  navigator.getGamepads = () => [mat];
}

test("with the camera refused, twenty steps by supporter, keys and a pad are each recorded as such", async ({
  clinic,
  learner,
}) => {
  const { page } = learner;
  await page.setViewportSize({ width: 800, height: 600 });
  await page.addInitScript(plugInMat);
  (await FakeCamera.install(page)).setAccess("refused");
  const walker = new Walker(learner);
  const { id, url } = await addWalker(clinic, { form: "twenty_steps" });
  await learner.open(url);
  await walker.prepare();
  await expect(page.locator("[data-drawing=flat]")).toHaveCount(0);
  await expect(page.locator("canvas")).toBeAttached();
  await walker.press("space.input.camera", "space.camera.without");
  await walker.press("space.input.supporter", "ready.start");

  const tread = (button, pressed) =>
    page.evaluate(
      ([at, down]) => Object.assign(mat.buttons[at], { pressed: down }),
      [button, pressed],
    );
  const WAYS = {
    // The second keydown of each is a repeat.
    async supporter() {
      await page.keyboard.down("Space");
      await page.keyboard.down("Space");
      await page.keyboard.up("Space");
    },
    async keys({ key }) {
      await page.keyboard.down(key);
      await expect(walker.cue).toHaveText(RETURN);
      await page.keyboard.down(key);
      await page.keyboard.up(key);
    },
    async pad({ button }) {
      await tread(button, true);
      await expect(walker.cue).toHaveText(RETURN);
      await tread(button, false);
    },
  };

  const inputs = Array.from({ length: 20 }, (_, step) => Object.keys(WAYS)[step % 3]);
  let scoredAt = 0;
  for (const [step, input] of inputs.entries()) {
    await expect(walker.points(step)).toBeVisible();
    const due = input === "supporter" ? scoredAt + CONFIRM_GUARD_MS : 0;
    await page.waitForFunction((time) => Date.now() > time, due, { polling: 20 });
    if (step === 2) {
      await expect(page.getByText("arrow keys does not count toward a new level")).toBeVisible();
    }
    await expect(page.locator("button:focus")).toHaveCount(0);
    await WAYS[input](ARROWS[await walker.nextCue()]);
    await expect(walker.points(step)).toBeHidden();
    scoredAt = Date.now();
  }

  await walker.press("space.rating.0");
  await expect(walker.points(20)).toBeVisible();
  await learner.goHome();
  const walk = await latestWalk(clinic, id);
  expect(walk).toMatchObject({ finished: true, stopReason: "completed", tracking: null });
  expect(walk.moves.map(({ input }) => input)).toEqual(inputs);
});
