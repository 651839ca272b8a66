import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { onTestFinished } from "vitest";
import { withConnection } from "../base/connection";

// What these make is cleared away when the test that asked for it ends.

export async function temporaryFolder(): Promise<string> {
  const dir = await mkdtemp(join(tmpdir(), "playpath-test-"));
  onTestFinished(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

export async function migrationsFolder(scripts: Record<string, string>): Promise<string> {
  const dir = await temporaryFolder();
  for (const [name, sql] of Object.entries(scripts)) {
    await mkdir(join(dir, name));
    await writeFile(join(dir, name, "migration.sql"), sql);
  }
  return dir;
}

export async function connect(url: string): Promise<pg.Client> {
  const connection = new pg.Client(url);
  connection.on("error", () => {});
  onTestFinished(() => connection.end());
  return connection.connect();
}

/** The first column of every row. */
export function column(url: string, text: string): Promise<unknown[]> {
  return withConnection(url, async (connection) => {
    const { rows } = await connection.query({ text, rowMode: "array" });
    return rows.map(([first]) => first);
  });
}

/** Runs a script from `processes/`. */
export function startProcess(name: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = fork(fileURLToPath(new URL(`processes/${name}.ts`, import.meta.url)), args, {
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    // The flags that spare this process from optimising WebAssembly spare that one too.
    execArgv: ["--import", "tsx", ...process.execArgv.filter((flag) => flag.includes("-wasm-"))],
    env: { ...process.env, ...env },
  });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  return { child, exited, kill };
}

export function nextMessage(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    child.once("message", resolve);
    child.once("disconnect", () => reject(new Error("The process ended without a message.")));
  });
}
