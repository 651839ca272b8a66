import { CLINICIAN, plan } from "./support/api";
import { Learner } from "./support/learner";
import { expect, test } from "./support/staff";

const LOCKED = "Staff pages are locked";

test("playing on this device locks the staff pages until the password is given", async ({
  staff,
  clinic,
}) => {
  const { page } = staff;
  const { id } = await clinic.addLearner([plan("single_choice")]);
  const otherTab = await page.context().newPage();
  for (const tab of [otherTab, page]) {
    await tab.goto(`/learners/${id}`);
    await expect(tab.getByRole("heading", { name: "Rowan Testwood" })).toBeVisible();
  }

  await staff.button("Play on this device").click();
  await expect(new Learner(page).heading("Today")).toBeVisible();
  await expect(otherTab.getByText(LOCKED)).toBeVisible();
  await expect(otherTab.getByText("Rowan")).toHaveCount(0);
  await otherTab.close();

  await page.evaluate(() => history.back());
  await expect(page.getByText(LOCKED)).toBeVisible();
  await expect(page.getByText("Rowan")).toHaveCount(0);
  await page.goto("/learners");
  await expect(page.getByText(LOCKED)).toBeVisible();
  await staff.expectAccessible();

  await staff.password().fill("not the password");
  await staff.button("Unlock").click();
  await expect(page.getByText("not right")).toBeVisible();
  await staff.password().fill(CLINICIAN.password);
  await staff.button("Unlock").click();
  await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
});

test("a link can be copied, printed, replaced and revoked", async ({ staff, clinic }) => {
  const { page } = staff;
  const { id, url, code } = await clinic.addLearner([plan("single_choice")]);
  const address = page.getByLabel("Link address");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`/learners/${id}`);
  await expect(page.getByText("No device has opened this link yet.")).toBeVisible();

  await staff.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);

  await staff.link("Printable card").click();
  await expect(staff.button("Print")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(code)).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(page.getByRole("navigation", { name: "Main" })).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.goBack();

  const pair = (link) => clinic.api.play.pair.mutate({ token: new URL(link).hash.slice(1) });
  await staff.choose("Replace or revoke", "Replace link");
  await staff.button("Replace link").click();
  await expect(address).not.toHaveValue(url);
  const replacement = await clinic.linkOf(id);
  await expect(address).toHaveValue(replacement.url);
  await expect(pair(url)).rejects.toThrow("not found");
  expect(await pair(replacement.url)).toMatchObject({ learnerId: id });

  await staff.choose("Replace or revoke", "Revoke link");
  await staff.button("Revoke link").click();
  await expect(page.getByText("This learner has no working link")).toBeVisible();
  await expect(pair(replacement.url)).rejects.toThrow("not found");
  await staff.button("Make a new link").click();
  await expect(address).toHaveValue(/\/play#/);
});
