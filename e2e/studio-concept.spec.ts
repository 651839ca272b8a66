import sharp from "sharp";
import { CLINICIAN, Clinic } from "./support/api";
import { expect, test } from "./support/fixtures";
import { Learner } from "./support/learner";
import { signOff } from "./support/reviews";
import { Staff } from "./support/staff";

const SLOTS = ["On its own", "Another kind", "From another side", "In its everyday place"].concat(
  "In a busy scene",
  "Unfamiliar",
);

/** As a phone saves one: on its side, with a note to turn it and where it was taken. */
const photograph = async (at: number) => ({
  name: `IMG_${at}.jpg`,
  mimeType: "image/jpeg",
  buffer: await sharp({
    create: { width: 400, height: 300, channels: 3, background: { r: at * 40, g: 120, b: 90 } },
  })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } })
    .jpeg()
    .toBuffer(),
});

test("toothbrush is built, signed off, assigned and played, and an edit waits for review", async ({
  page,
  server,
  newDevice,
}) => {
  test.slow();
  const staff = new Staff(page);
  const clinic = new Clinic(page.request, server.url);
  await clinic.setUp();
  const instruction = page.getByRole("textbox", { name: "Instruction for Find" });
  const learner = new Learner(await newDevice());

  await test.step("an admin builds it from six photographs", async () => {
    await page.goto("/content");
    await staff.button("New concept").click();
    await page.getByRole("textbox", { name: "Name" }).fill("Toothbrush");
    await staff.button(/Category$/).click();
    await page.getByRole("option", { name: "A new category…" }).click();
    await page.getByLabel("Name of the new category").fill("Bathroom");
    await staff.button("Start the draft").click();
    await expect(staff.button("Release")).toBeDisabled();

    const choosing = page.waitForEvent("filechooser");
    await staff.button("Add several").click();
    await (await choosing).setFiles(await Promise.all(SLOTS.map((_, at) => photograph(at))));
    for (const name of SLOTS) {
      await page.getByRole("dialog", { name }).getByText("Use this picture").click();
    }
    await page.getByRole("textbox", { name: /^A hint/ }).fill("It cleans our teeth.");
    await page.getByRole("textbox", { name: /^Routine, step 1/ }).fill("It is bedtime.");
    await expect(page.getByText("Ready to release")).toBeVisible();
    await staff.expectAccessible();
    await staff.button("Release").click();
    await expect(page.getByText("Playing as a pilot")).toBeVisible();
  });

  await test.step("a speech therapist plays it and approves, and so do the other reviewers", async () => {
    const reviewer = new Staff(await newDevice());
    const invited = { name: "Test therapist", email: "slp@example.org", disciplines: ["slp"] };
    const { url } = await clinic.api.people.invite.mutate({
      ...invited,
      isAdmin: false,
      isClinician: true,
    });
    await reviewer.page.goto(url);
    await reviewer.page.getByLabel("New password").fill(CLINICIAN.password);
    await reviewer.page.keyboard.press("Enter");
    await reviewer.link("Reviews").click();
    await expect(reviewer.link("Review Toothbrush")).toBeVisible();
    await reviewer.expectAccessible();
    await reviewer.link("Review Toothbrush").click();
    const screen = reviewer.page.frameLocator("iframe");
    await expect(screen.getByRole("heading", { name: "Find the toothbrush." })).toBeVisible();
    // The frame is scaled, which throws off the aim of a click.
    await screen.getByRole("button", { name: "Toothbrush" }).press("Enter");
    for (const box of await reviewer.page.getByRole("checkbox").all()) await box.press("Space");
    await reviewer.expectAccessible();
    await reviewer.button("Approve").click();
    await expect(reviewer.page.getByText("You signed 1 of 1.")).toBeVisible();
    await signOff(clinic);
  });

  const { id, url } = await clinic.addLearner([]);
  async function playAndHear(sentence: string) {
    await learner.open(url);
    await learner.start("Find");
    await expect(learner.heading(sentence)).toBeVisible();
    await learner.finish();
    await learner.goHome();
    await learner.page.goto("about:blank");
  }

  await test.step("a clinician assigns it, with no pilot to acknowledge, and a learner plays", async () => {
    await page.goto(`/learners/${id}/assign/concepts`);
    await page.getByRole("checkbox", { name: /^toothbrush/i }).press("Space");
    await page.getByRole("button", { name: /^Use toothbrush alone/i }).click();
    await staff.button("Advanced settings").click();
    await page.getByRole("textbox", { name: "Find trials" }).fill("1");
    await staff.button("Assign 1 game").click();
    await expect(staff.section("Program")).toContainText("Toothbrush");
    await playAndHear("Find the toothbrush.");
  });

  await test.step("an edit goes back to review while the approved release plays on", async () => {
    await page.goto("/content");
    await staff.button("Edit Toothbrush").click();
    await instruction.fill("Where is the toothbrush?");
    await expect(page.getByText("Ready to release")).toBeVisible();
    await staff.button("Release").click();
    await expect(page.getByText("In review", { exact: true })).toBeVisible();
    await expect(page.getByText("Playing", { exact: true })).toBeVisible();
    await expect(staff.section("Differences")).toContainText("Where is the toothbrush?");
    await staff.expectAccessible();
    await playAndHear("Find the toothbrush.");
  });

  await test.step("once it is signed off too, the edit plays", async () => {
    await signOff(clinic, ["toothbrush"]);
    await playAndHear("Where is the toothbrush?");
    const { playSessions } = await clinic.api.history.list.query({ learnerId: id });
    expect(playSessions).toMatchObject(Array(3).fill({ pilot: false, trials: 1 }));
  });
});
