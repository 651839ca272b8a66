import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { SMTPServer } from "smtp-server";
import { appCode } from "./support/authenticator";
import { runPlaypath } from "./support/command";
import { expect, Staff, test } from "./support/staff";

const PASSWORD = "a password of my own";
const linkIn = (printed: string) => /http\S+\/welcome#[\w-]+/.exec(printed)?.[0] ?? printed;

async function choosePassword(page: Page, link: string) {
  await page.goto(link);
  await page.getByLabel("New password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
}

test("a colleague is invited, adds an authenticator app and is deactivated", async ({
  staff: admin,
  newDevice,
}) => {
  const name = `Colleague ${randomUUID().slice(0, 8)}`;
  const email = `${randomUUID()}@example.org`;
  await admin.page.goto("/admin/people");
  await admin.button("Invite someone").click();
  await admin.page.getByLabel("Name").fill(name);
  await admin.page.getByLabel("Email address").fill(email);
  await admin.tick("checkbox", "Safeguarding");
  await admin.button("Make invitation link").click();
  const link = await admin.page.getByLabel("Link address").inputValue();
  await admin.button("Done").click();
  await admin.expectAccessible();

  const page = await newDevice();
  const colleague = new Staff(page);
  await choosePassword(page, link);
  await colleague.choose(`Signed in as ${name}`, "Your account");
  await expect(page.getByText("You can sign off: Safeguarding.")).toBeVisible();
  await colleague.button("Add an authenticator app").click();
  await page.getByRole("dialog").getByLabel("Current password").fill(PASSWORD);
  await colleague.button("Continue").click();
  const key = await page.getByRole("definition").innerText();
  await page.getByLabel("Code from the app").fill(appCode(key));
  await colleague.button("Turn on").click();
  const codes = page.getByRole("list", { name: "Recovery codes" }).getByRole("listitem");
  const recoveryCode = await codes.first().innerText();
  await colleague.button("Done").click();

  await colleague.choose(`Signed in as ${name}`, "Sign out");
  await page.getByLabel("Email address").fill(email);
  await colleague.password().fill(PASSWORD);
  await colleague.button("Sign in").click();
  await page.getByLabel("Code").fill(recoveryCode);
  await colleague.button("Continue").click();
  await expect(colleague.link("Learners")).toBeVisible();

  await admin.choose(`Actions for ${name}`, "Deactivate");
  await admin.button("Deactivate").click();
  await expect(admin.section("Deactivated")).toContainText(name);
  await page.goto("/learners");
  await expect(colleague.button("Sign in")).toBeVisible();
  await page.goto(link);
  await expect(page.getByText("This link no longer works")).toBeVisible();
});

test("the operator adds a clinic while it runs, whose admin gets back in by email and by command", async ({
  startServer,
  newDevice,
}) => {
  let message = "";
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    async onData(stream, _session, done) {
      message = (await text(stream)).replaceAll("=\r\n", "");
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = smtp.server.address() as AddressInfo;
  const server = await startServer({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  const run = (...args: string[]) => runPlaypath([...args, "--data", server.dataDir]);
  const email = "first@example.org";

  const added = await run(
    "clinic",
    "add",
    "--name=North",
    "--admin-name=First",
    `--admin-email=${email}`,
  );
  await choosePassword(await newDevice(), linkIn(added.output));

  const page = await newDevice();
  await page.goto(`${server.url}/sign-in/forgotten`);
  await page.getByLabel("Email address").fill(email);
  await page.keyboard.press("Enter");
  await expect.poll(() => message).toContain(`${server.url}/welcome#`);
  await choosePassword(page, linkIn(message));
  smtp.close();

  await server.kill();
  expect(await run("admin", "recover", email)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("/welcome#"),
  });
  expect(await run("admin", "recover", "nobody@example.org")).toMatchObject({
    code: 1,
    output: "error: No staff member has the address nobody@example.org.\n",
  });
});
