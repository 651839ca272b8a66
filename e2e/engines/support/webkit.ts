import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { Builder, type WebDriver, type WebElement } from "selenium-webdriver";
import { expect } from "../../support/learner";
import { freePort } from "../../support/postgres";
import { descendantsOf } from "../../support/processes";
import type { Tab } from "./tab";

function miniBrowser(): string {
  const paths = readdirSync("/usr/lib").map(
    (name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`,
  );
  const found = paths.find((path) => existsSync(path));
  if (!found)
    throw new Error("WebKitGTK's MiniBrowser is missing. See docs/developers/development.md.");
  return found;
}

/** WebKitGTK, on a display and a message bus of its own. */
export async function startWebKit(home: string): Promise<Tab & { driver: WebDriver }> {
  const options = { binary: miniBrowser(), args: ["--automation"] };
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
  const service = spawn(
    "xvfb-run",
    [...display, "dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    {
      env: {
        NODE_ENV: "test",
        PATH: process.env.PATH,
        HOME: home,
        TMPDIR: home,
        NO_AT_BRIDGE: "1",
        LIBGL_ALWAYS_SOFTWARE: "1",
      },
      stdio: "ignore",
    },
  );
  await once(service, "spawn");
  const ended = once(service, "exit");

  async function close(): Promise<void> {
    // xvfb-run passes no signal on, and ends once these have.
    const started = descendantsOf(service.pid);
    spawnSync("kill", [...started.map(({ pid }) => String(pid))]);
    await ended;
  }

  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
      .build();
    return {
      driver,
      goto: (address) => driver.get(address),
      run: (script, argument) => driver.executeScript<never>(script, argument),
      click: async (find, argument) =>
        (await driver.executeScript<WebElement>(find, argument)).click(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
