import { readFile } from "node:fs/promises";
import { readTrace } from "@playpath/clinic";
import { completedMovements, DEFAULT_REACH, thresholdsOf } from "@playpath/game-core/movement";
import { FakeCamera } from "./support/camera";
import { expect, test } from "./support/staff";
import { pairWalker } from "./support/walk-device";

const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000);

test("a clinician assigns Space Walking and reads its results", async ({
  staff,
  clinic,
  server,
}) => {
  test.slow();
  const { page } = staff;
  const { id, code } = await clinic.addLearner([]);
  await page.goto(`/learners/${id}/assign/space_walking`);
  await staff.tick("radio", "Half");
  await page
    .getByRole("group", { name: "Steps" })
    .getByRole("checkbox", { name: "Back" })
    .press("Space");
  await page.getByRole("radio", { name: "1 of 4" }).check();
  await page.getByLabel("Your clinic’s advice").fill("Sit down and call us.");
  await staff.button("Advanced settings").click();
  const stepSize = page.getByRole("textbox", { name: "Step size" });
  await stepSize.fill("100");
  await stepSize.blur();
  await staff.tick("checkbox", "I understand that this is a pilot");
  await staff.button("Assign").click();
  await expect(page.getByText("Must be at least 30 mm less than the step size")).toBeVisible();
  await staff.expectAccessible();
  await stepSize.fill("200");
  await stepSize.blur();
  await staff.button("Assign 1 game").click();
  await expect(staff.section("Program")).toContainText("Promotes at 21 / 42 / 63 steps");
  await expect(staff.section("Space Walking")).toHaveCount(0);
  const [{ settings }] = await clinic.api.programs.get.query({ learnerId: id });
  expect(settings).toMatchObject({
    stepDirections: ["forward", "left", "right"],
    reach: { stepMm: 200 },
    symptomLimit: 1,
    advice: "Sit down and call us.",
  });

  const walk = await pairWalker(server.url, code);
  await walk({ stepMs: 1100, input: "keys" }, hoursAgo(4));
  await walk({ stepMs: 3500 }, hoursAgo(3));
  await walk({ stepMs: 2300 }, hoursAgo(2));
  const after = { steps: 12, comes: "fall" } as const;
  await walk({ stepMs: 2000, leftFactor: 1.5, ratingBefore: 1, after }, hoursAgo(1));

  await page.reload();
  const results = staff.section("Space Walking");
  await expect(results.getByRole("definition").first()).toContainText("2 of 4");
  await expect(results).toContainText("Left 1.00 s slower");
  await expect(results.getByText("1 before", { exact: true })).toBeVisible();
  await expect(results).toContainText("Promoted: 26 steps against a threshold of 21.");
  await expect(results).toContainText("steps are inferred from head movement");
  const chart = results.getByRole("img", { name: "with 4 rounds" });
  await expect(results).toContainText("point 4 of 4");
  await chart.click({ position: { x: 10, y: 100 } });
  await expect(results).toContainText("point 1 of 4");
  // Once on the point's card, and once under the pointer.
  await expect(results.getByText("arrow keys were used")).toHaveCount(2);
  await results.getByRole("button", { name: "Later point" }).press("Enter");
  await expect(results).toContainText("point 2 of 4");
  await page.mouse.move(0, 0);
  await expect(results.getByText("arrow keys were used")).toHaveCount(0);
  await staff.expectAccessible();
  await results.getByRole("radio", { name: "Table" }).check();
  await expect(results.getByRole("row").filter({ has: page.getByRole("link") })).toContainText([
    /Not finished.*1242.*a fall/,
    /2621261:00Met the threshold/,
    /1721171:00.*below the threshold/,
    /5421541:00.*arrow keys were used/,
  ]);
  for (const [tab, figure] of [
    ["Directions", "Left3.00 s44"],
    ["Tracking", "100%"],
    ["Dizziness", "Fall"],
  ]) {
    await results.getByRole("tab", { name: tab }).click();
    await expect(results.getByRole("tabpanel")).toContainText(figure);
    await staff.expectAccessible();
  }

  await results.getByRole("link").first().click();
  await expect(staff.section("The round")).toContainText("Step leftout 200 mm, back 90 mm");
  await staff.button("Show all 12 movements").click();
  await expect(staff.section("Each movement").getByRole("rowheader")).toHaveCount(12);
  await staff.expectAccessible();
});

test("a play test shows the pose, saves a trace and plays the game", async ({ staff }) => {
  test.slow();
  const { page } = staff;
  const camera = await FakeCamera.install(page);
  const status = (text: string) =>
    page.getByRole("paragraph").filter({ hasText: new RegExp(`^${text}$`) });
  await page.goto("/content");
  await staff.link("Play-test Space Walking").click();
  await staff.button("Start the camera").click();
  await expect(status("Ready")).toBeVisible({ timeout: 60_000 });

  await staff.button("Record").click();
  await expect(page.getByText(/^Recording: 0:(0[3-9]|[1-5])/)).toBeVisible();
  await expect(status("Ready")).toBeVisible();
  await camera.show("step-left");
  await expect(status("Step left")).toBeVisible();
  await camera.show("centre");
  await expect(page.getByRole("list", { name: "Detected movements" })).toHaveText(/^Step left out/);
  await staff.button("Stop recording").click();
  const download = page.waitForEvent("download");
  await staff.button("Save as CSV").click();
  const trace = await readTrace(await readFile(await (await download).path()));
  const thresholds = thresholdsOf(DEFAULT_REACH);
  expect(completedMovements(trace, { thresholds })).toMatchObject([
    { kind: "step", direction: "left" },
  ]);
  await staff.expectAccessible();

  await staff.button("Play the game").click();
  await staff.button("Stop").click();
  await expect(staff.button("Play again")).toBeVisible();
  expect(await camera.isOn()).toBe(false);
  await staff.button("Back to the variables").click();
  await expect(staff.button("Start the camera")).toBeVisible();
});
