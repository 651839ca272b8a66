import { CLINICIAN } from "./support/api";
import { runPlaypath } from "./support/command";
import { test } from "./support/fixtures";
import { Learner } from "./support/learner";
import { freePort } from "./support/postgres";
import { expect, Staff } from "./support/staff";

test.describe("a server that other devices can reach", () => {
  test.use({ serverOptions: { env: { PUBLIC_URL: "http://play.example.org" } } });

  test("is set up only with the token that it printed", async ({ page, server }) => {
    const staff = new Staff(page);
    const token = page.getByLabel("Set-up token");
    await page.goto("/");
    await token.fill("not the token");
    await page.getByLabel("Clinic name").fill("Test clinic");
    await page.getByLabel("Your name").fill("Test clinician");
    await page.getByLabel("Email address").fill(CLINICIAN.email);
    await staff.password().fill(CLINICIAN.password);
    await staff.button("Create the clinic").click();
    await expect(page.getByText("That is not the set-up token")).toBeVisible();
    await expect(page.getByLabel("Clinic name")).toHaveValue("Test clinic");
    await staff.expectAccessible();

    await token.fill(server.setupToken);
    await staff.button("Create the clinic").click();
    await expect(page.getByText("Add your first learner")).toBeVisible();
  });
});

test.describe("the demo", () => {
  test.use({ serverOptions: { args: ["--demo"] } });
  // Unlike `test.slow()` in its body, this covers the server's start, which is most of the time.
  test.describe.configure({ timeout: 360_000 });

  test("prints sign-ins and links that work, and labels its history", async ({
    page,
    server,
    newDevice,
  }) => {
    const staff = new Staff(page);
    const [, password] = /password: (\S+)\)/.exec(server.output);
    const emails = server.output.match(/\S+@example\.org/g);
    const linkOf = (name) => new RegExp(`^  ${name} .+\\n +(http\\S+)`, "m").exec(server.output)[1];
    expect(emails).toHaveLength(3);

    for (const email of emails.toReversed()) {
      await page.goto("about:blank");
      await page.context().clearCookies();
      await page.goto("/sign-in");
      await page.getByLabel("Email address").fill(email);
      await staff.password().fill(password);
      await staff.button("Sign in").click();
      await expect(page.getByText("Simulated data.")).toBeVisible();
    }

    await page.goto("/learners");
    await page.getByRole("link", { name: "Juniper (simulated)" }).click();
    await expect(staff.section("Access")).toContainText("One switch");
    await expect(staff.section("Link")).toContainText("Has the latest changes");
    await expect(page.getByRole("tabpanel")).toContainText(/switch/i);
    const history = page.getByRole("table", { name: "Play sessions, newest first" });
    await history.getByRole("link").first().click();
    await expect(page.getByRole("heading", { name: /^Trial 1 / })).toBeVisible();
    await expect(page.getByText("Simulated data.")).toBeVisible();

    const learner = new Learner(await newDevice());
    await learner.open(linkOf("Ash"));
    await expect(learner.tile("Find")).toBeVisible();
    await learner.page.goto("about:blank");
    await learner.page.goto(linkOf("Linden"));
    await expect(learner.page.locator("[lang=ar][dir=rtl][data-large-cards]")).toBeVisible();

    await test.step("it ignores DATABASE_URL, needs no token, and keeps its folder to itself", async () => {
      const DATABASE_URL = `postgresql://playpath@127.0.0.1:${await freePort()}/clinic`;
      await server.restart({ env: { DATABASE_URL, PUBLIC_URL: "https://play.example.org" } });
      expect(server.setupToken).toBeUndefined();
      expect(server.output).toContain("https://play.example.org/");
      await server.stop();
      expect(await runPlaypath(["start", "--port", "0", "--data", server.dataDir])).toMatchObject({
        code: 1,
        output: expect.stringMatching(/^error: .*holds the demo.*\n$/),
      });
    });
  });
});
