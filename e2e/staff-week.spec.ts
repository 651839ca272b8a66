import { readFileSync } from "node:fs";
import { pressOn, tabTo, typeIn } from "./support/keyboard";
import { pairSimulatedDevice } from "./support/simulated-device";
import { expect, test } from "./support/staff";

const ROSTER = "Name\tDate of birth\tID\nWren Weekday\t2018-03-25\t00701\nFinn Weekday\t\t00702";

test("a clinician's week, from roster to report, by keyboard", async ({ staff }) => {
  test.slow();
  const { page } = staff;
  const go = (link: string) => pressOn(staff.link(link).first());
  const press = (button: string | RegExp) => pressOn(staff.button(button));
  const tick = (name: string | RegExp) => pressOn(page.getByRole("checkbox", { name }), "Space");
  const backToWren = () => go("Wren Weekday");
  const goals = page.locator("#goals");

  await test.step("imports the roster", async () => {
    await page.goto("/");
    await go("Learners");
    await go("Import a roster");
    await typeIn(page.getByLabel("Cells copied from a spreadsheet"), ROSTER);
    await press("Preview");
    await press("Import 2 learners");
    await expect(page.getByRole("heading", { name: "2 learners added" })).toBeVisible();
    await staff.expectAccessible();
  });

  await test.step("is told by Today who has no games, and assigns one", async () => {
    await go("Today");
    await go("Assign games: Wren Weekday");
    await go("Assign games");
    await tick(/^milk/i);
    await tick("I understand that this is a pilot");
    await press("Assign 1 game");
  });

  await test.step("sets the usual goal", async () => {
    await press("Set a goal");
    await expect(page.getByRole("dialog")).toContainText("80% independent accuracy");
    await staff.expectAccessible();
    await expect(page.getByRole("dialog")).not.toContainText("cannot be met");
    await press("More of the criterion");
    await pressOn(page.getByRole("textbox", { name: "Fewest cards" }), "ArrowUp");
    await expect(staff.button("Set it anyway")).toBeVisible();
    await press("Give the game three cards");
    await expect(staff.button("Set the goal")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(goals).toContainText("The next play of this game is the baseline");
  });

  await test.step("finds the baseline taken at home, and teaching begun", async () => {
    const play = await pairSimulatedDevice(await page.getByLabel("Link address").inputValue());
    for (const ability of ["struggling", "struggling", "struggling", "mastered"])
      await play(ability);
    await page.reload();
    await expect(goals).toContainText("1 of 3 days in a row on target");
    await staff.expectAccessible();
  });

  await test.step("reads the evidence", async () => {
    await go("Evidence");
    await expect(staff.section("Practice calendar")).toContainText("play sessions completed");
    await staff.expectAccessible();
    await backToWren();
  });

  await test.step("writes the visit note from its draft", async () => {
    await go("Notes");
    await press("Add to new note");
    await typeIn(page.getByLabel("Your note"), "\nPlan: carry on.");
    await press("Save note");
    const notes = staff.section("Earlier notes");
    await expect(notes).toContainText("10 of 10 independent");
    await expect(notes).toContainText("Plan: carry on.");
    await staff.expectAccessible();
    await backToWren();
  });

  await test.step("exports the summaries, without a name", async () => {
    await press("Export");
    await expect(page.getByRole("dialog")).toContainText("4 play sessions");
    await staff.expectAccessible();
    const downloading = page.waitForEvent("download");
    await press("Download");
    const csv = readFileSync(await (await downloading).path(), "utf8");
    expect(csv.trim().split("\r\n")).toHaveLength(5);
    expect(csv).not.toContain("Wren");
  });

  await test.step("prints the report, for colleagues and for the family", async () => {
    await go("Report");
    const report = page.getByRole("article");
    await expect(report).toContainText("to Teaching: 3 baseline sessions were played.");
    await expect(report).toContainText("00701");
    await staff.expectAccessible();

    await pressOn(page.getByRole("radio", { name: "Clinicians" }), "ArrowRight");
    await expect(report).toContainText("Wren got 10 of 10 right at the first try with no help");
    await staff.expectAccessible();
    await tabTo(staff.button("Print or save as PDF"));
    await page.emulateMedia({ media: "print" });
    await expect(report).toBeVisible();
    await expect(page.getByRole("navigation")).toHaveCount(0);
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
