import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { guaranteed } from "@playpath/game-core";
import { build } from "esbuild";
import { ROOT, RunningCommand } from "../../e2e/support/command";
import { freePort } from "../../e2e/support/postgres";
import type { GameServer } from "./workload";

const FOLDER = `${ROOT}bench/peers`;
export const PEERS = ["colyseus", "boardgame-io"] as const;

/** They have a lockfile of their own, so that nothing else installs them. */
export async function installPeers(): Promise<void> {
  const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"];
  execFileSync("npm", ["ci", ...flags], { cwd: FOLDER, stdio: "pipe" });
  await build({
    entryPoints: PEERS.map((name) => `${FOLDER}/${name}.js`),
    outdir: `${FOLDER}/dist`,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    packages: "external",
  });
}

/** In a process of its own, with its default settings. */
export async function startPeer(name: (typeof PEERS)[number]): Promise<GameServer> {
  const [file, port] = [`${FOLDER}/dist/${name}.cjs`, await freePort()];
  const { default: client } = await import(pathToFileURL(file).href);
  const serve = `require(process.argv[1]).serve(${port}).then(() => console.log("Serving"))`;
  const server = new RunningCommand([process.execPath, "--eval", serve, file], {
    NODE_ENV: "production",
  });
  await server.untilPrinted("Serving");
  return {
    pid: guaranteed(server.process.pid, "a process"),
    openMatch: () => client.openMatch(port),
    stop: () => server.signal("SIGKILL"),
  };
}
