import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { reasonOf } from "../database-error";
import { Backend } from "./backend";
import type { Engine } from "./engine";
import { admit, DATABASE } from "./handshake";
import { Peer } from "./peer";
import { relay } from "./relay";
import { ProtocolError } from "./wire";

const HOST = "127.0.0.1";

export interface RunningDatabase {
  url: string;
  close(): Promise<void>;
}

/** Serves the engine on a loopback port, with a password made for this run. */
export async function openGate(
  engine: Engine,
  restart: () => Promise<Engine>,
): Promise<RunningDatabase> {
  const password = randomBytes(24).toString("hex");
  const backend = new Backend(engine, restart);
  const peers = new Map<Peer, Promise<void>>();

  async function serve(peer: Peer): Promise<void> {
    try {
      if (await admit(peer, password)) await relay(peer, backend);
    } catch (error) {
      peer.dismiss(error instanceof ProtocolError ? "08P01" : "XX000", reasonOf(error));
    } finally {
      peer.hangUp();
      peers.delete(peer);
    }
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const peer = new Peer(socket);
    peers.set(peer, serve(peer));
  });
  await once(server.listen(0, HOST), "listening");
  const { port } = server.address() as AddressInfo;

  async function shutDown(): Promise<void> {
    server.close();
    for (const peer of peers.keys()) peer.dismiss("57P01", "the database is shutting down");
    await Promise.all(peers.values());
    await backend.close();
  }

  let closing: Promise<void> | undefined;
  return {
    url: `postgresql://postgres:${password}@${HOST}:${port}/${DATABASE}?sslmode=disable`,
    close: () => (closing ??= shutDown()),
  };
}
