import { PING } from "../client/single-connections";
import type { Backend, Turn } from "./backend";
import type { Peer } from "./peer";
import { message, ProtocolError, READY_AND_IDLE, typeOf } from "./wire";

/** Well under the time for which a Prisma client queues, so that the others outlast a stall. */
export const IDLE_IN_TRANSACTION_MS = 10_000;
/** As long as a Prisma client queues: behind a longer turn, requests fail. */
export const STUCK_MS = 30_000;
/** The backend has 2 GB in all, and keeps several copies of a statement. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
/** Parse, Bind, Describe, Execute and Close. */
const STEPS = new Set(["P", "B", "D", "E", "C"]);
/** Query, Sync and Flush: after these the client waits for a reply. */
const ENDINGS = new Set(["Q", "S", "H"]);
const TERMINATE = "X";
/** Keeps the backend without running anything on it, so it works while PostgreSQL cannot start. */
export const HOLD = "BEGIN -- hold";
const HOLD_REQUEST = message("Q", HOLD);
const HOLD_REPLY = Buffer.concat([message("I"), message("Z", Buffer.from("T"))]);
const PING_REQUEST = message("Q", PING);
const PING_REPLY = Buffer.concat([message("I"), READY_AND_IDLE]);

/** Carries a client's requests to the backend, which it keeps until its transaction is over. */
export async function relay(peer: Peer, backend: Backend): Promise<void> {
  let turn: Turn | undefined;
  try {
    for (;;) {
      const inTime =
        turn &&
        peer.deadline(IDLE_IN_TRANSACTION_MS, "25P03", "idle for too long in a transaction");
      const request = await readRequest(peer).finally(inTime);
      if (!request) return;
      if (!turn && request.equals(PING_REQUEST) && answerIfBusy(peer, backend)) continue;

      turn ??= await backend.takeTurn();
      if (peer.gone) return;
      const { reply, idle } = request.equals(HOLD_REQUEST)
        ? { reply: HOLD_REPLY, idle: false }
        : await turn.send(request);
      peer.write(reply);
      if (idle) {
        await turn.end();
        turn = undefined;
      }
    }
  } finally {
    await turn?.end();
  }
}

/** A backend that is free or down takes the ping itself, which tries it or starts it again. */
function answerIfBusy(peer: Peer, { busyMs }: Backend): boolean {
  if (busyMs === undefined) return false;
  if (busyMs < STUCK_MS) peer.write(PING_REPLY);
  else peer.dismiss("57000", `one transaction has held the database for ${STUCK_MS / 1000} s`);
  return true;
}

/** Only whole requests go on: PGlite cannot wait for the rest of one. */
async function readRequest(peer: Peer): Promise<Buffer | undefined> {
  const frames: Buffer[] = [];
  for (;;) {
    const frame = await peer.read({ typed: true, maxBytes: MAX_MESSAGE_BYTES });
    if (!frame) return undefined;
    const type = typeOf(frame);
    if (type === TERMINATE) return undefined;
    frames.push(frame);
    if (ENDINGS.has(type)) return Buffer.concat(frames);
    if (!STEPS.has(type)) throw new ProtocolError(`unsupported message type ${frame[0]}`);
  }
}
