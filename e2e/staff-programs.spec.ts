import { plan } from "./support/api";
import { expect, test } from "./support/staff";

test("a removed assignment comes back, in its place, with Undo", async ({ staff, clinic }) => {
  const { id } = await clinic.addLearner([plan("single_choice"), plan("image_match")]);
  const rows = staff.section("Program").getByRole("heading", { level: 3 });
  await staff.page.goto(`/learners/${id}`);
  await staff.choose(/^Actions for Find/, "Remove");
  await expect(rows).toHaveText([/^Match/]);
  await staff.button("Undo").click();
  await expect(rows).toHaveText([/^Find/, /^Match/]);
});

test("a suggested concept gives way to a second choice", async ({ staff, clinic }) => {
  const { id } = await clinic.addLearner([]);
  const concepts = staff.section("Concepts");
  await staff.page.goto(`/learners/${id}/assign/concepts`);
  await staff.tick("checkbox", "Ball");
  await expect(concepts.getByRole("checkbox", { name: /Suggested$/ })).toBeChecked();
  await staff.tick("checkbox", "Banana");
  await expect(concepts.locator("label:has(:checked)")).toHaveText(["Ball", "Banana"]);
});

test("an edit that meets another change keeps what was typed", async ({ staff, clinic }) => {
  const { page } = staff;
  const { id, assignmentIds } = await clinic.addLearner([plan("single_choice")]);
  const [assignmentId] = assignmentIds;
  const instructions = page.getByRole("textbox", { name: "Instructions for the supporter" });
  await page.goto(`/learners/${id}/assignments/${assignmentId}`);
  await instructions.fill("Wait ten seconds.");
  await clinic.api.programs.revise.mutate({
    assignmentId,
    revision: 1,
    plan: plan("single_choice", { instructions: "Changed elsewhere.", daysPerWeek: 2 }),
    acknowledgePilot: true,
  });

  await staff.button("Save changes").click();
  await expect(page.getByText("changed while you were editing")).toBeVisible();
  await expect(instructions).toHaveValue("Wait ten seconds.");
  await expect(page.getByText(/^You, in another window, edited it on/)).toBeVisible();
  await expect(page.getByRole("radio", { name: "Theirs: Changed elsewhere." })).not.toBeChecked();
  await expect(page.getByRole("radio", { name: "Theirs: 2" })).toBeChecked();
  await staff.button("Save changes").click();
  await expect(staff.section("Program").getByText("Wait ten seconds.")).toBeVisible();
  await expect(staff.section("Program")).toContainText("2 days a week");
});

test("a name with markup stays text, and a translation says who wrote it", async ({ staff }) => {
  const { page } = staff;
  const name = "<b>Zoë</b> {name} <img src=x>";
  await page.goto("/learners");
  await staff.button("Add a learner").click();
  await page.getByRole("textbox", { name: "First name" }).fill(name);
  await staff.button(/Language$/).click();
  await page.getByRole("option", { name: "Spanish" }).click();
  await expect(staff.button(/Language$/)).toHaveAccessibleDescription(/Model-written/);
  await staff.button("Add learner").click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.getByText(`Choose what ${name} will practise.`)).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  await staff.link("Content").click();
  for (const language of ["Spanish", "Arabic"]) {
    await expect(staff.section(language)).toContainText("Model-written translation, not reviewed");
  }
  await expect(staff.section("English")).not.toContainText("translation");
});
