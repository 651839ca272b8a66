import type { PGlite } from "@electric-sql/pglite";
import { Frames, message, READY_AND_IDLE } from "./wire";

const ROLLBACK = message("Q", "ROLLBACK");

/** One connection's exclusive use of the backend. */
export interface Turn {
  /** `idle` means that the reply leaves no statement or transaction unfinished. */
  send(request: Buffer): Promise<{ reply: Buffer; idle: boolean }>;
  /** Rolls back whatever is unfinished and lets the next connection in. */
  end(): Promise<void>;
}

/** PGlite's single backend, lent to one connection at a time in order of asking. */
export class Backend {
  readonly #db: PGlite;
  #queue: Promise<void> = Promise.resolve();

  constructor(db: PGlite) {
    this.#db = db;
  }

  async takeTurn(): Promise<Turn> {
    const ahead = this.#queue;
    let leave = () => {};
    this.#queue = new Promise((resolve) => {
      leave = resolve;
    });
    await ahead;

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
          // Sync alone would commit a half-sent statement. After an error, though, the backend
          // ignores everything up to a Sync, so the rollback goes on both sides of it.
          if (!idle) await this.#run(Buffer.concat([ROLLBACK, message("S"), ROLLBACK]));
        } finally {
          leave();
        }
      },
    };
  }

  async #run(request: Buffer): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await this.#db.execProtocolRawStream(request, {
      // Each chunk is a view of memory that the backend reuses.
      onRawData: (chunk) => chunks.push(Buffer.from(chunk)),
    });
    return Buffer.concat(chunks);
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
