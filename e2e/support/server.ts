import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Environment, PLAYPATH, RunningCommand } from "./command";
import { copyMadeDatabase } from "./made-database";

export interface ServerOptions {
  /** Added to `playpath start`, such as `["--demo"]`. */
  args?: string[];
  env?: Environment;
  /** What to run in place of `playpath start`. */
  command?: string[];
  /** Starts on an empty folder, as a new user does, rather than on a database made earlier. */
  firstRun?: boolean;
}

/** The production build, on a free port and a temporary data folder. */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), "playpath-test-"));
  /** Such as `http://127.0.0.1:41234`. It stays the same across restarts. */
  url = "";
  private readonly runs: RunningCommand[] = [];

  constructor(private options: ServerOptions = {}) {}

  /** All that has been printed since the last start. */
  get output(): string {
    return this.runs.at(-1)?.output ?? "";
  }

  /** All that has been printed by every start. */
  get log(): string {
    return this.runs.map((run) => run.output).join("\n");
  }

  get setupToken(): string | undefined {
    return /^Set-up token: (\S+)$/m.exec(this.output)?.[1];
  }

  get current(): RunningCommand {
    const run = this.runs.at(-1);
    if (!run) throw new Error("The server has not been started.");
    return run;
  }

  async start(): Promise<void> {
    const { command = [...PLAYPATH, "start"], args = [], env, firstRun } = this.options;
    const fromNothing = firstRun || args.includes("--demo");
    if (this.runs.length === 0 && !fromNothing) await copyMadeDatabase(this.dataDir);
    const port = this.url ? new URL(this.url).port : "0";
    const run = new RunningCommand(
      [...command, "--port", port, "--data", this.dataDir, ...args],
      env,
    );
    this.runs.push(run);
    await run.untilPrinted("Press Ctrl-C to stop.");
    this.url = /^Playpath is running at (\S+)$/m.exec(run.stdout)?.[1] ?? "";
  }

  /** Resolves with the exit code, once the services have gone too. */
  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    return this.current.signal(signal);
  }

  /** `kill -9` of the launcher, which holds the embedded database. */
  async kill(): Promise<void> {
    await this.stop("SIGKILL");
  }

  /** Stops it if it is running, then starts it on the same port and folder. */
  async restart(changes: ServerOptions = {}): Promise<void> {
    await this.stop();
    this.options = { ...this.options, ...changes };
    await this.start();
  }

  async dispose(): Promise<void> {
    if (this.runs.length > 0) await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
