import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";

/** Debian keeps the server's programs off the PATH. */
function programAt(name: string): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const initdb = folders.map((folder) => join(folder, "initdb")).find(existsSync);
  if (initdb) return join(dirname(realpathSync(initdb)), name);
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map(Number) : [];
  return versions.length > 0 ? join(DEBIAN, `${Math.max(...versions)}`, "bin", name) : name;
}

/** PostgreSQL refuses to run as root. */
function asOwner(...command: string[]): string {
  const [program = "", ...args] =
    process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--", ...command] : command;
  return execFileSync(program, args, { cwd: "/", encoding: "utf8" }).trim();
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  await new Promise<void>((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A temporary server of the installed PostgreSQL, with its default settings but for `flags`. */
export async function startPostgres(flags: readonly string[] = []) {
  const folder = asOwner("mktemp", "-d", join(tmpdir(), "playpath-postgres.XXXXXX"));
  const data = ["--pgdata", join(folder, "data")];
  const port = await freePort();
  const options = `-c listen_addresses=127.0.0.1 -p ${port} -k ${folder} ${flags.join(" ")}`;
  asOwner(programAt("initdb"), ...data, "-U", "playpath", "--auth=trust", "--encoding=UTF8");
  const start = () =>
    asOwner(programAt("pg_ctl"), ...data, "-l", join(folder, "log"), "-o", options, "-w", "start");
  /** With no checkpoint, as in a crash. */
  const halt = () => asOwner(programAt("pg_ctl"), ...data, "--mode", "immediate", "stop");
  start();
  return {
    url: `postgresql://playpath@127.0.0.1:${port}/postgres`,
    start,
    halt,
    stop() {
      if (existsSync(join(folder, "data", "postmaster.pid"))) halt();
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
