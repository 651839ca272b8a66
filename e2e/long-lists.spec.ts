import { randomUUID } from "node:crypto";
import { importRoster, saveNote } from "@playpath/clinic";
import { openTestWorld, PASSWORD, TEST_SECRET, withConnection } from "@playpath/clinic/testing";
import { readRunningNote } from "../apps/cli/src/installation/data-folder";
import { Clinic } from "./support/api";
import { expect, test } from "./support/fixtures";
import { Staff } from "./support/staff";

test.use({ serverOptions: { env: { PLAYPATH_SECRET: TEST_SECRET } } });

/** 250 learners with no games, and one with 130 play sessions and a note of 8 versions. */
async function fillClinic(databaseUrl) {
  const world = await openTestWorld({ databaseUrl });
  const { clinician, email } = await world.addClinic();
  const rows = Array.from({ length: 249 }, (_, at) => `Sam Lee,r${at}`);
  await importRoster(clinician, Buffer.from(["name,id", ...rows, "Zoë Young,z"].join("\n")), {});
  const { learnerId, playAndUpload } = await world.enrol(clinician);
  await playAndUpload();
  await withConnection(databaseUrl, (connection) =>
    connection.query(`
      INSERT INTO "PlaySession" SELECT copy.* FROM "PlaySession" play, generate_series(1, 129) day,
        jsonb_populate_record(play, jsonb_build_object(
          'id', gen_random_uuid(), 'startedAt', play."startedAt" - day * interval '1 day')) copy`),
  );
  const note = { learnerId, noteId: randomUUID(), withdrawn: false };
  for (let basedOn = 0; basedOn < 8; basedOn++) {
    await saveNote(clinician, { ...note, basedOn, text: `Draft ${basedOn + 1}` });
  }
  await world.close();
  return { email, learnerId };
}

test("long lists fold, with their true totals, and charts have a period", async ({
  page,
  server,
}) => {
  const { email, learnerId } = await fillClinic(readRunningNote(server.dataDir).embeddedUrl);
  await new Clinic(page.request, server.url).signIn({ email, password: PASSWORD });
  const staff = new Staff(page);

  await test.step("on Today", async () => {
    await page.goto("/");
    await expect(page.getByText("250 things need your attention.")).toBeVisible();
    const rows = page.getByRole("link", { name: /^Assign games/ });
    await expect(rows).toHaveCount(10);
    await staff.button("Show more: Learners with no games").click();
    await expect(page.getByText("Learners with no games: 60 of 250 shown")).toBeVisible();
    await expect(rows).toHaveCount(60);
  });

  await test.step("in the caseload, whose search covers every page and is in no request's address", async () => {
    await page.goto("/learners");
    await expect(page.getByText("200 of 251 shown")).toBeVisible();
    await staff.button("Show more").click();
    await expect(page.locator("tbody tr")).toHaveCount(251);
    await page.locator("tbody input").first().press("Space");

    const searched = page.waitForRequest((request) => request.postData()?.includes("zoe"));
    await page.getByLabel("Name or record number").fill("zoe");
    expect((await searched).url()).not.toContain("zoe");
    await expect(page.locator("tbody tr")).toHaveText([/Zoë Young/]);
    await expect(page.getByText("1 selected (1 not shown)")).toBeVisible();
  });

  await test.step("in a learner's results", async () => {
    await page.goto(`/learners/${learnerId}`);
    const results = staff.section("Results");
    await expect(results).toContainText("Play sessions 71 to 130 of 130");
    await staff.button("Earlier").click();
    await expect(results).toContainText("Play sessions 11 to 70 of 130");
    await staff.button("Earlier").click();
    await expect(results).toContainText("Play sessions 1 to 10 of 130");
    await expect(results.getByRole("img", { name: /\b10 points/ })).toBeVisible();
    await expect(staff.button("Earlier")).toBeDisabled();
    await staff.expectAccessible();
  });

  await test.step("in a note's versions", async () => {
    await page.goto(`/learners/${learnerId}/notes`);
    await staff.button("7 earlier versions").click();
    await expect(page.getByText("5 of 7 shown")).toBeVisible();
    await staff.button("Show more").click();
    await expect(page.getByText("Draft 1", { exact: true })).toBeVisible();
  });
});
