import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { reasonOf } from "../database-error";
import { Backend } from "./backend";
import { type Admission, admit } from "./handshake";
import { Peer } from "./peer";
import { relay } from "./relay";
import { ProtocolError } from "./wire";

const HOST = "127.0.0.1";
/** Well under the time for which a Prisma client queues, so that the others outlast a stall. */
const IDLE_IN_TRANSACTION_MS = 10_000;

export interface RunningDatabase {
  url: string;
  close(): Promise<void>;
}

/** Serves `db` on a loopback port with a password made for this run. Closing it closes `db`. */
export async function openGate(
  db: PGlite,
  { idleMs = IDLE_IN_TRANSACTION_MS } = {},
): Promise<RunningDatabase> {
  const { rows: settings } = await db.query<Admission["settings"][number]>(
    `SELECT name, current_setting(name) AS setting FROM unnest(ARRAY[
       'server_version', 'server_encoding', 'client_encoding', 'DateStyle', 'TimeZone',
       'integer_datetimes', 'standard_conforming_strings']) AS name`,
  );
  const password = randomBytes(24).toString("hex");
  const backend = new Backend(db);
  const peers = new Map<Peer, Promise<void>>();

  async function serve(peer: Peer): Promise<void> {
    try {
      if (await admit(peer, { password, settings })) await relay(peer, backend, idleMs);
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
    await db.close();
  }

  let closing: Promise<void> | undefined;
  return {
    url: `postgresql://postgres:${password}@${HOST}:${port}/postgres?sslmode=disable`,
    close: () => (closing ??= shutDown()),
  };
}
