import { createHash, timingSafeEqual } from "node:crypto";
import type { Peer } from "./peer";
import { int32, message, ProtocolError, READY_AND_IDLE, typeOf } from "./wire";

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

export const DATABASE = "postgres";

/** Answers start-up in the backend's place, so that a stranger's bytes never reach it. */
export async function admit(peer: Peer, password: string): Promise<boolean> {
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
