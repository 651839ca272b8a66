// The few parts of PostgreSQL's wire protocol that the gate reads or writes itself.
import type { Socket } from "node:net";

export function message(type: string, ...parts: (string | Buffer)[]): Buffer {
  const body = Buffer.concat(
    parts.map((part) => (typeof part === "string" ? Buffer.from(`${part}\0`) : part)),
  );
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export function typeOf(frame: Buffer): string {
  return frame.toString("latin1", 0, 1);
}

function fatal(sqlState: string, text: string): Buffer {
  return message("E", "SFATAL", "VFATAL", `C${sqlState}`, `M${text}`, "");
}

export const READY_AND_IDLE = message("Z", Buffer.from("I"));

export class ProtocolError extends Error {}

/** Cuts a byte stream into whole messages, copying a large one only once. */
export class Frames {
  #chunks: Buffer[] = [];
  #size = 0;

  push(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
  }

  /** Start-up messages alone have no type byte. */
  next({ typed, maxBytes }: { typed: boolean; maxBytes: number }): Buffer | undefined {
    const offset = typed ? 1 : 0;
    if (this.#size < offset + 4) return undefined;
    const length = this.#front(offset + 4).readInt32BE(offset);
    if (length < (typed ? 4 : 8) || length > maxBytes) {
      throw new ProtocolError(`invalid message length ${length}`);
    }

    const size = offset + length;
    if (this.#size < size) return undefined;
    const front = this.#front(size);
    if (front.length > size) this.#chunks[0] = front.subarray(size);
    else this.#chunks.shift();
    this.#size -= size;
    return front.subarray(0, size);
  }

  #front(size: number): Buffer {
    const [first] = this.#chunks;
    if (first && first.length >= size) return first;
    const joined = Buffer.concat(this.#chunks);
    this.#chunks = [joined];
    return joined;
  }
}

/** The client at the other end of a socket, read one whole message at a time. */
export class Peer {
  readonly #socket: Socket;
  readonly #frames = new Frames();
  #wake = () => {};

  constructor(socket: Socket) {
    this.#socket = socket;
    socket.on("readable", () => this.#wake());
    socket.on("close", () => this.#wake());
    socket.on("error", () => socket.destroy());
  }

  get gone(): boolean {
    return !this.#socket.writable;
  }

  /** Resolves to undefined once the client has gone. */
  async read(limits: { typed: boolean; maxBytes: number }): Promise<Buffer | undefined> {
    while (!this.gone) {
      const frame = this.#frames.next(limits);
      if (frame) return frame;
      const chunk: Buffer | null = this.#socket.read();
      if (chunk) this.#frames.push(chunk);
      else {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    }
    return undefined;
  }

  write(bytes: Buffer): void {
    if (!this.gone) this.#socket.write(bytes);
  }

  /** Says why and hangs up, without waiting for a client that may be frozen. */
  dismiss(sqlState: string, reason: string): void {
    this.write(fatal(sqlState, reason));
    this.hangUp();
  }

  hangUp(): void {
    this.#socket.destroy();
  }

  /** Dismisses the client unless the returned function is called in time. */
  deadline(ms: number, sqlState: string, reason: string): () => void {
    let grace: NodeJS.Immediate | undefined;
    // If this process was the one that stalled, the client's message is waiting: read it first.
    const timer = setTimeout(() => {
      grace = setImmediate(() => this.dismiss(sqlState, reason));
    }, ms);
    return () => {
      clearTimeout(timer);
      clearImmediate(grace);
    };
  }
}
