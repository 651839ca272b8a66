import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { ROOT } from "./command";

/** A copy of Playpath that npm has installed. */
interface Installed {
  command: string;
  root: string;
}

const QUICKLY = ["--prefer-offline", "--no-audit", "--no-fund"];

/** As from a user's shell, which has nothing of the npm, Git hook or checkout that runs the tests. */
async function run(cwd: string, [file = "", ...args]: string[], env = {}): Promise<string> {
  const ours = /^(npm_(?!config_)|PLAYPATH_|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !ours.test(name));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env } as NodeJS.ProcessEnv };
  return (await promisify(execFile)(file, args, options)).stdout.trim();
}

/** `npm pack`, then `npm install --global`. */
export async function installTarball(folder: string): Promise<Installed & { tarball: string }> {
  const packed = await run(ROOT, ["npm", "pack", "--silent", "--pack-destination", folder]);
  const tarball = join(folder, packed);
  await run(folder, ["npm", "install", "--global", "--prefix", folder, ...QUICKLY, tarball]);
  const root = join(folder, "lib/node_modules/playpath");
  return { command: join(folder, "bin/playpath"), root, tarball };
}

/** `npm install git+file:…` in a project, from a repository of the files as they are now. */
export async function installFromGit(folder: string): Promise<Installed> {
  const repository = join(folder, "playpath.git");
  const git = ["git", "--git-dir", repository, "--work-tree", ROOT];
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"];
  await run(folder, ["git", "init", "--quiet", "--bare", repository]);
  await run(ROOT, [...git, "add", "--all"]);
  await run(ROOT, [...git, ...settings.flatMap((one) => ["-c", one]), "commit", "-qnm", "Test"]);

  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, ["npm", "install", ...QUICKLY, `git+${pathToFileURL(repository)}`], {
    TURBO_CACHE_DIR: await buildCache(),
  });
  const modules = join(project, "node_modules");
  return { command: join(modules, ".bin/playpath"), root: join(modules, "playpath") };
}

/** Saves npm's clone from repeating this checkout's build. Worktrees share their main one's cache. */
async function buildCache(): Promise<string> {
  const gitDir = await run(ROOT, ["git", "rev-parse", "--git-common-dir"]).catch(() => ".git");
  return resolve(ROOT, gitDir, "../.turbo/cache");
}
