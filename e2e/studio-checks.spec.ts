import { expect, test } from "./support/staff";

test("a new concept named like an open draft offers that draft", async ({ staff, clinic }) => {
  const { page } = staff;
  const { draftId } = await clinic.api.studio.startConcept.mutate({ name: "Bat", category: "Toy" });
  await page.goto("/content");
  await staff.button("New concept").click();
  await page.getByRole("textbox", { name: "Name" }).fill("bat");
  await staff.link("Open that draft").click();
  await expect(page).toHaveURL(new RegExp(draftId));
  await clinic.api.studio.discard.mutate({ draftId, revision: 1 });
});

test("changed English waits for its translations, and a scene says what it shows", async ({
  staff,
  clinic,
}) => {
  const { page } = staff;
  const { draftId } = await clinic.api.studio.startEdit.mutate({ kind: "concept", key: "sock" });
  await page.goto("/content");
  await page.getByRole("link", { name: /^Sock/ }).click();
  await page.getByRole("textbox", { name: /^A hint/ }).fill("It is woolly. Find the sock.");
  const doubt = (language) => staff.button(new RegExp(`^${language}: check a translation`));
  await doubt("Arabic").click();
  await expect(staff.button("Release")).toBeDisabled();
  await staff.button("It still fits").click();
  await expect(doubt("Arabic")).toBeHidden();
  await doubt("Spanish").click();
  await page.getByRole("textbox", { name: /^A hint/ }).fill("Es de lana. Busca el calcetín.");
  await expect(doubt("Spanish")).toBeHidden();

  await page
    .getByRole("button", { name: /1: Also shows/ })
    .last()
    .click();
  await staff.tick("checkbox", "Food: snack");
  await staff.tick("checkbox", "Bread");
  await staff.expectAccessible();
  await staff.button("Done").click();
  const draft = () => clinic.api.studio.draft.query({ draftId });
  await expect
    .poll(async () => (await draft()).document.routine.steps[0].scene.also_shows)
    .toEqual(["bread", "category:food.snack"]);
  await clinic.api.studio.discard.mutate({ draftId, revision: (await draft()).revision });
});
