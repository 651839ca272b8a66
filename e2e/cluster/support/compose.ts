import { execFileSync } from "node:child_process";
import { type Environment, ROOT } from "../../support/command";

interface ComposeService {
  readonly command: string[];
  readonly environment?: Environment;
}

export type NodeName = "web" | "realtime-1" | "realtime-2";
type Services = Record<NodeName | "proxy" | "postgres" | "valkey", ComposeService>;

/** The Compose file's services, as Compose itself checks and resolves them. It needs no engine. */
export function readCompose(variables: Environment): Services {
  const file = ["--file", `${ROOT}docker/compose.yaml`, "--env-file", "/dev/null"];
  const config = ["config", "--no-env-resolution", "--format", "json"];
  const json = execFileSync("docker-compose", [...file, ...config], {
    env: { PATH: process.env.PATH, ...variables } as unknown as NodeJS.ProcessEnv,
    encoding: "utf8",
    stdio: "pipe",
  });
  return JSON.parse(json).services;
}

/** A service as a local process: only its addresses and paths change. */
export function localise({ command, environment = {} }: ComposeService, places: Environment) {
  const moved = (text: string) =>
    Object.entries(places).reduce((result, [from, to]) => result.replaceAll(from, to), text);
  return {
    args: command.map(moved),
    env: Object.fromEntries(Object.entries(environment).map(([key, text]) => [key, moved(text)])),
  };
}
