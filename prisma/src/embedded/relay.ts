import type { Backend, Turn } from "./backend";
import type { Peer } from "./peer";
import { ProtocolError, typeOf } from "./wire";

/** Well under the time for which a Prisma client queues, so that the others outlast a stall. */
export const IDLE_IN_TRANSACTION_MS = 10_000;
/** The backend has 2 GB in all, and keeps several copies of a statement. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
/** Parse, Bind, Describe, Execute and Close. */
const STEPS = new Set(["P", "B", "D", "E", "C"]);
/** Query, Sync and Flush: after these the client waits for a reply. */
const ENDINGS = new Set(["Q", "S", "H"]);
const TERMINATE = "X";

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

      turn ??= await backend.takeTurn();
      if (peer.gone) return;
      const { reply, idle } = await turn.send(request);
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
