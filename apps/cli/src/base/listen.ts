import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { CommandError, systemCode } from "./errors";

/** Resolves with the port, which the system chooses when asked for 0. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new CommandError(explain(systemCode(error), port, host), { cause: error });
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function freeLoopbackPort(): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, 0, "127.0.0.1");
  await once(probe.close(), "close");
  return port;
}

function explain(code: string | undefined, port: number, host: string): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Use --host 0.0.0.0 for all of them.`;
    default:
      return `Could not listen on ${host}, port ${port} (${code}).`;
  }
}
