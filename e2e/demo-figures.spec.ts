// What the demo tells a clinician on one fixed day, against the text saved in demo-figures/.
// After a change that is meant to alter it, run this spec with --update-snapshots and read the diff.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";

const NOW = "2026-03-11T09:00:00Z";
const NOTICE = "Simulated data: the demo's sample clinic, in which no real person played.";
const FORMATS = ["summaries", "trials", "jsonl", "fhir"];
const READERS = { clinical: "Clinicians", family: "The family" };
/** One for each activity, each with a goal. */
const REPORTED = ["Ash", "Rowan", "Willow"];
/** Adds a change of settings, a stop for distress and a near-fall. */
const EXPORTED = [...REPORTED, "Birch", "Cedar", "Sorrel"];

// Most of the time goes on playing the demo's five weeks of history.
test.describe.configure({ timeout: 240_000 });

test.use({
  serverOptions: {
    args: ["--demo"],
    env: {
      // Not the browser's zone, so that a time that is shown in the wrong one differs.
      TZ: "Asia/Tokyo",
      STOPPED_AT: NOW,
      NODE_OPTIONS: `--import=${new URL("support/stopped-clock.js", import.meta.url)}`,
    },
  },
});

/** By the real calendar the server's cookies have expired, so they are set again with no date. */
async function signIn(page, server) {
  const [, password] = /password: (.+)\):/.exec(server.output);
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const answer = await page.request.post("/api/auth/callback/credentials", {
    form: { email: "clinician@example.org", password, csrfToken, json: "true" },
  });
  const cookies = answer
    .headersArray()
    .filter(({ name }) => name.toLowerCase() === "set-cookie")
    .map((header) => /^(?<name>[^=]+)=(?<value>[^;]*)/.exec(header.value).groups);
  await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: server.url })));
}

async function download(page, form) {
  const answer = await page.request.post("/api/exports", { form, failOnStatusCode: true });
  return answer.text();
}

async function learnerIds(page) {
  const beforeAnyPlay = "2000-01-01";
  const bundle = await download(page, { format: "fhir", names: true, to: beforeAnyPlay });
  const patients = JSON.parse(bundle)
    .entry.map(({ resource }) => resource)
    .filter(({ resourceType }) => resourceType === "Patient");
  return Object.fromEntries(patients.map(({ name, id }) => [name[0].given[0], id]));
}

/** Ids are random, so each is replaced by its place among the file's ids. */
function withNumberedIds(text) {
  const places = new Map();
  return text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, (id) => {
    if (!places.has(id)) places.set(id, places.size + 1);
    return `id-${places.get(id)}`;
  });
}

/** Leaves out the charts' own labels, which depend on the room that the fonts leave them. */
async function textOf(part) {
  await expect(part).toBeVisible();
  await expect(part.getByText("Loading")).toHaveCount(0);
  await part.locator("svg").evaluateAll((drawings) => {
    for (const drawing of drawings) drawing.style.display = "none";
  });
  const text = await part.innerText();
  return (
    text
      .replace(/\n*\t\n*/g, " | ")
      // Browsers differ in the spaces and commas of a date.
      .replace(/[^\S\n]+/g, " ")
      .replace(/\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),/g, "$1")
      .replace(/\s*\n\s*/g, "\n")
      .trim()
  );
}

/** Reads until the text matches, since a page names its concepts by their keys at first. */
async function expectSaved(name, read) {
  const file = new URL(`demo-figures/${name}.txt`, import.meta.url);
  const marked = async () => `${NOTICE}\n\n${await read()}\n`;
  if (["all", "changed"].includes(test.info().config.updateSnapshots)) {
    writeFileSync(file, await marked());
  }
  await expect.configure({ soft: true }).poll(marked, name).toBe(readFileSync(file, "utf8"));
}

test("the demo's exports, goal verdicts and reports are as saved", async ({ server, page }) => {
  await page.clock.setFixedTime(NOW);
  await signIn(page, server);
  const ids = await learnerIds(page);

  await test.step("exports", async () => {
    const lines = [];
    for (const name of EXPORTED) {
      for (const format of FORMATS) {
        const body = withNumberedIds(await download(page, { format, learners: ids[name] }));
        const digest = createHash("sha256").update(body).digest("hex");
        lines.push(`${name}, ${format}: ${body.split("\n").length - 1} lines, ${digest}`);
        // A digest cannot say what differs, so the file is left among the test's results.
        writeFileSync(test.info().outputPath(`${name}-${format}.txt`), body);
      }
    }
    await expectSaved("exports", () => lines.join("\n"));
  });

  for (const name of REPORTED) {
    await test.step(name, async () => {
      await page.goto(`/learners/${ids[name]}`);
      const goals = page.locator("#goals");
      await goals.getByRole("radio", { name: "Table" }).check();
      await goals.getByText(/of phase, with/).click();
      await expect(goals.getByText(/baseline sessions were played/).last()).toBeVisible();
      await expectSaved(`${name.toLowerCase()}-goal`, () => textOf(goals));

      await page.getByRole("link", { name: "Report", exact: true }).click();
      await page.getByRole("button", { name: "Period" }).click();
      await page.getByRole("option", { name: "All play" }).click();
      const sheet = page.getByRole("article").filter({ hasText: "All play up to" });
      for (const [form, reader] of Object.entries(READERS)) {
        await page.getByRole("radio", { name: reader }).check();
        await expectSaved(`${name.toLowerCase()}-${form}-report`, () => textOf(sheet));
      }
    });
  }
});
