import { plan } from "./support/api";
import { expect, test } from "./support/staff";

test("a clinician reads the evidence of real play, and replays it by keyboard", async ({
  clinic,
  learner,
  staff,
}) => {
  const { page } = staff;
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  await learner.open(url);
  await learner.start("Find");
  const mistaken = `${await (await learner.card("wrong")).getAttribute("data-asset")}`;
  await learner.choose("wrong");
  await learner.finish();
  await learner.goHome();

  await page.goto(`/learners/${id}/evidence`);
  await expect(staff.section("Prompt levels over time")).toContainText("1 of 1 trials came right");
  await expect(staff.section("Distractors chosen")).toContainText("1 of 1 (100%)");
  await staff.expectAccessible();
  await staff.link("Open the play session").first().click();
  await staff.link("Replay").click();

  const mirror = page.frameLocator("iframe");
  const slider = page.getByRole("slider");
  await expect(staff.page.getByRole("heading", { name: "Trial 1", exact: true })).toBeVisible();
  await expect(page.getByText("drawn from the stored events")).toHaveCount(0);
  await slider.press("ArrowRight");
  await expect(mirror.locator("[aria-current][data-asset]")).toHaveAttribute(
    "data-asset",
    mistaken,
  );
  await slider.press("PageDown");
  await expect(mirror.locator("[data-cue=visual_cue]")).toBeVisible();
  await slider.press("Space");
  await expect(slider).toHaveValue(`${await slider.getAttribute("max")}`);
  await staff.expectAccessible();
});
