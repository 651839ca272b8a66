import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBrowser, isInstalled } from "./checkout/browser.js";
import { run, StepError, script, tool } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

const PROGRAMS = ["docker-compose", "openssl", "traefik", "valkey-server"];
const SELF_SIGNED = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
  -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem`;

await script(async () => {
  const missing = PROGRAMS.filter((program) => !isInstalled(program));
  if (missing.length > 0) {
    throw new StepError(
      `The cluster tests need ${missing.join(", ")}. See docs/developers/development.md.`,
    );
  }
  await ensureBuilt(TARGETS.everything);
  await ensureBrowser();
  const certificates = mkdtempSync(join(tmpdir(), "playpath-certificates-"));
  try {
    execFileSync("openssl", SELF_SIGNED.split(/\s+/), { cwd: certificates, stdio: "pipe" });
    await run({
      name: "The cluster tests",
      command: [
        ...tool("@playwright/test", "playwright"),
        ...["test", "--config", "e2e/cluster", ...process.argv.slice(2)],
      ],
      env: { NODE_EXTRA_CA_CERTS: join(certificates, "cert.pem") },
      output: "stdout",
    });
  } finally {
    rmSync(certificates, { recursive: true });
  }
});
