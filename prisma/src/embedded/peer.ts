import type { Socket } from "node:net";
import { Frames, fatal } from "./wire";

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
