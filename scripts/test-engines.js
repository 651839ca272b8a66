import { findProgram, isInstalled } from "./checkout/browser.js";
import { run, StepError, script, tool } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

const PROGRAMS = ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session"];

await script(async () => {
  const missing = PROGRAMS.filter((program) => !isInstalled(program));
  if (!findProgram("firefox-esr", "firefox")) missing.push("firefox");
  if (missing.length > 0) {
    throw new StepError(
      `The engine tests need ${missing.join(", ")}. See docs/developers/development.md.`,
    );
  }
  await ensureBuilt(TARGETS.everything);
  await run({
    name: "The tests in WebKit and Firefox",
    command: [
      ...tool("@playwright/test", "playwright"),
      ...["test", "--config", "e2e/engines", ...process.argv.slice(2)],
    ],
    output: "stdout",
  });
});
