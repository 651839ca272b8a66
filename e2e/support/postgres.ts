import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** Debian keeps the server's programs off the PATH. */
function programAt(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map(Number) : [];
  return versions.length > 0 ? join(DEBIAN, `${Math.max(...versions)}`, "bin", name) : name;
}

/** PostgreSQL refuses to run as root. */
function asOwner(...command: string[]): string {
  const [program = "", ...args] =
    process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--", ...command] : command;
  return execFileSync(program, args, { cwd: "/", encoding: "utf8" }).trim();
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await new Promise<void>((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A temporary server of the installed PostgreSQL, with its default settings. */
export async function startPostgres() {
  const folder = asOwner("mktemp", "-d", join(tmpdir(), "playpath-postgres.XXXXXX"));
  const data = ["--pgdata", join(folder, "data")];
  const port = await freePort();
  const options = `-c listen_addresses=127.0.0.1 -p ${port} -k ${folder}`;
  asOwner(programAt("initdb"), ...data, "-U", "playpath", "--auth=trust", "--encoding=UTF8");
  asOwner(programAt("pg_ctl"), ...data, "-l", join(folder, "log"), "-o", options, "-w", "start");
  return {
    url: `postgresql://playpath@127.0.0.1:${port}/postgres`,
    stop() {
      asOwner(programAt("pg_ctl"), ...data, "--mode", "immediate", "stop");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Runs a script, and gives what it selects. */
export const runSql = (url: string, input: string) =>
  execFileSync(programAt("psql"), ["-qAtX", "-v", "ON_ERROR_STOP=1", url], {
    input,
    encoding: "utf8",
  }).trim();
