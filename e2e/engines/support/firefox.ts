import puppeteer from "puppeteer-core";
import { findProgram } from "../../../scripts/checkout/browser.js";
import type { Tab } from "./tab";

/** Firefox would otherwise call its maker. */
const QUIET = {
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
};

export async function startFirefox(home: string): Promise<Tab> {
  const executablePath = findProgram("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Firefox is missing. See docs/developers/development.md.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env: { PATH: process.env.PATH, HOME: home },
    extraPrefsFirefox: QUIET,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  return {
    goto: async (url) => void (await page.goto(url)),
    run: (script, argument) => page.evaluate(script as () => never, argument),
    click: async (find, argument) =>
      (await page.evaluateHandle(find as () => Element, argument)).click(),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
