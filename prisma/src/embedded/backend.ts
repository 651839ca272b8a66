import { reasonOf } from "../base/database-error";
import type { Engine } from "./engine";
import { Frames, message, READY_AND_IDLE } from "./wire";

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
export interface Turn {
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
