import { encodeWav, SAMPLE_RATE } from "@/staff/content/studio/words/wav";
import { CLINICIAN, Clinic, plan } from "./support/api";
import { expect, test } from "./support/play-fixtures";
import { Staff } from "./support/staff";

const TONE = Float32Array.from({ length: SAMPLE_RATE / 2 }, (_, at) => Math.sin(at / 10) / 2);
const INSTRUCTION = "پتنگ کہاں ہے؟";

test.use({ serviceWorkers: "allow" });

test("a learner plays in a new right-to-left language, and hears its recording offline", async ({
  clinic,
  learner,
  server,
}) => {
  const { page } = learner;
  const chooseFile = (button: string, name: string, bytes: Buffer) =>
    new Staff(page).chooseFile(page.getByRole("button", { name: button }).first(), name, bytes);
  await new Clinic(page.request, server.url).signIn(CLINICIAN);
  await page.goto("/content");
  await page.getByRole("button", { name: "Add a language" }).click();
  await page.getByRole("combobox", { name: "Language" }).fill("Urdu");
  await page.getByRole("option", { name: "Urdu" }).click();
  await expect(page.getByRole("radio", { name: "Right to left" })).toBeChecked();
  await page.getByRole("button", { name: "Start translating" }).click();
  await expect(learner.button("Release")).toBeDisabled();

  // The English stands in for a translator's work, so that the test can read the screen.
  const sheet = await page.request.get(`${page.url().replace("/content/", "/api/")}/sheet`);
  const filled = (await sheet.text()).replace(/^([^,]+,[^,]+),(.+),$/gm, "$1,$2,$2");
  await chooseFile("Bring one back", "ur.csv", Buffer.from(filled));
  await expect(page.getByText("Ready to release")).toBeVisible();

  await page.getByText("Record voices").click();
  await page.getByRole("button", { name: "Kite" }).click();
  await page
    .getByRole("textbox", { name: "Find the kite.", exact: true })
    .first()
    .fill(INSTRUCTION);
  await chooseFile("Upload a recording: Find the kite.", "kite.wav", Buffer.from(encodeWav(TONE)));
  await expect(learner.button("Play the recording: Find the kite.")).toBeVisible();
  await learner.button("Release").click();
  await page.waitForURL("**/releases/locale/ur");

  const plans = [plan("single_choice", { targets: ["kite"], trials: 1 })];
  const { id, url } = await clinic.addLearner(plans, { language: "ur" });
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => Object.assign(window, { heardSeconds: this.duration }));
    };
  });
  await learner.open(url);
  await expect(page.getByText("Ready to play without a connection.")).toBeVisible();
  await page.context().setOffline(true);
  await learner.start("Find");
  await expect(learner.heading(INSTRUCTION)).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect.poll(() => page.evaluate("window.heardSeconds")).toBeCloseTo(0.5, 1);

  await learner.press(learner.button("Kite"));
  await page.context().setOffline(false);
  await learner.goHome();
  expect(await clinic.playOf(id)).toMatchObject([{ answers: [{ instructionForm: "spoken" }] }]);
});
