import { reasonOf } from "../base/database-error";
import { PING } from "../client/client";
import type { Engine } from "./engine";
import { Frames, message, type Peer, ProtocolError, READY_AND_IDLE, typeOf } from "./wire";

/** `reason` is the engine's own account of a crash or of its upkeep, and quotes no row. */
type Listener = (problem: { message: string; reason: string }) => void;

let listener: Listener = ({ message, reason }) => console.error(`${message}: ${reason}.`);

/** Sends the embedded database's problems somewhere other than the terminal. */
export function onDatabaseProblem(next: Listener): void {
  listener = next;
}

export const reportProblem = (message: string, error: unknown) =>
  listener({ message, reason: reasonOf(error) });

const ROLLBACK = message("Q", "ROLLBACK");
/**
 * Sync alone would commit a half-sent statement. After an error, though, PostgreSQL ignores
 * everything up to a Sync, so the rollback goes on both sides of it.
 */
const ABORT = Buffer.concat([ROLLBACK, message("S"), ROLLBACK]);

/** One connection's exclusive use of the backend. */
interface Turn {
  /** `idle` means that the reply leaves no statement or transaction unfinished. */
  send(request: Buffer): Promise<{ reply: Buffer; idle: boolean }>;
  /** Rolls back whatever is unfinished and lets the next connection in. */
  end(): Promise<void>;
}

/** PGlite's single backend, lent to one connection at a time in order of asking. */
export class Backend {
  #engine: Engine | undefined;
  readonly #restart: () => Promise<Engine>;
  #queue: Promise<void> = Promise.resolve();
  #lentAt: number | undefined;

  constructor(engine: Engine, restart: () => Promise<Engine>) {
    this.#engine = engine;
    this.#restart = restart;
  }

  /** How long the present turn has lasted. Undefined if there is none, or PostgreSQL is down. */
  get busyMs(): number | undefined {
    if (!this.#engine || this.#lentAt === undefined) return undefined;
    return performance.now() - this.#lentAt;
  }

  async takeTurn(): Promise<Turn> {
    const ahead = this.#queue;
    let leave = () => {};
    this.#queue = new Promise((resolve) => {
      leave = resolve;
    });
    await ahead;

    this.#lentAt = performance.now();
    let idle = true;
    return {
      send: async (request) => {
        idle = false;
        const reply = await this.#run(request);
        idle = endsIdle(reply);
        return { reply, idle };
      },
      end: async () => {
        try {
          if (!idle && this.#engine) await this.#run(ABORT);
        } finally {
          this.#lentAt = undefined;
          leave();
        }
      },
    };
  }

  /** Call once every turn has ended. */
  async close(): Promise<void> {
    await this.#engine?.close();
  }

  /** After a crash the next request starts PostgreSQL again, and it recovers from its log. */
  async #run(request: Buffer): Promise<Buffer> {
    this.#engine ??= await this.#restart();
    try {
      return await this.#engine.run(request);
    } catch (error) {
      this.#engine = undefined;
      reportProblem("The embedded database stopped and will restart", error);
      throw error;
    }
  }
}

/** Walks the messages, because a row's own bytes can end like ReadyForQuery. */
function endsIdle(reply: Buffer): boolean {
  const frames = new Frames();
  frames.push(reply);
  let last: Buffer | undefined;
  for (;;) {
    const frame = frames.next({ typed: true, maxBytes: reply.length });
    if (!frame) return last?.equals(READY_AND_IDLE) ?? false;
    last = frame;
  }
}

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
