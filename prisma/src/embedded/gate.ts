import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { reasonOf } from "../base/database-error";
import { Backend, relay } from "./backend";
import type { Engine } from "./engine";
import { int32, message, Peer, ProtocolError, READY_AND_IDLE, typeOf } from "./wire";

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

const HANDSHAKE_MS = 60_000;
const MAX_BYTES = 10_000;
const PROTOCOL_MAJOR = 3;
const SSL_REQUEST = 80877103;
const GSS_REQUEST = 80877104;
const ASK_FOR_PASSWORD = message("R", int32(3));
const WELCOME = Buffer.concat([
  message("R", int32(0)),
  message("S", "client_encoding", "UTF8"),
  message("S", "standard_conforming_strings", "on"),
  READY_AND_IDLE,
]);

const DATABASE = "postgres";

/** Answers start-up in the backend's place, so that a stranger's bytes never reach it. */
async function admit(peer: Peer, password: string): Promise<boolean> {
  const inTime = peer.deadline(HANDSHAKE_MS, "57014", "canceling authentication due to timeout");
  try {
    const parameters = await readStartup(peer);
    if (!parameters) return false;
    peer.write(ASK_FOR_PASSWORD);
    const answer = await peer.read({ typed: true, maxBytes: MAX_BYTES });
    if (!answer) return false;
    if (typeOf(answer) !== "p" || !matches(answer.subarray(5, -1), password)) {
      peer.dismiss("28P01", "password authentication failed");
      return false;
    }
    if (parameters.get("database") !== DATABASE) {
      peer.dismiss("3D000", `the embedded server has only the database "${DATABASE}"`);
      return false;
    }
    peer.write(WELCOME);
    return true;
  } finally {
    inTime();
  }
}

async function readStartup(peer: Peer): Promise<Map<string, string> | undefined> {
  for (;;) {
    const startup = await peer.read({ typed: false, maxBytes: MAX_BYTES });
    if (!startup) return undefined;
    const code = startup.readInt32BE(4);
    if (code >> 16 === PROTOCOL_MAJOR) return parametersOf(startup);
    if (code !== SSL_REQUEST && code !== GSS_REQUEST) {
      throw new ProtocolError("unsupported frontend protocol");
    }
    peer.write(Buffer.from("N"));
  }
}

function parametersOf(startup: Buffer): Map<string, string> {
  const pairs = startup.toString("utf8", 8).matchAll(/([^\0]+)\0([^\0]*)\0/g);
  return new Map(Array.from(pairs, ([, name = "", value = ""]) => [name, value]));
}

function matches(given: Buffer, password: string): boolean {
  const digest = (value: Buffer | string) => createHash("sha256").update(value).digest();
  return timingSafeEqual(digest(given), digest(password));
}
