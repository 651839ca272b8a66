import { createHmac } from "node:crypto";
import { log } from "@playpath/clinic/telemetry";
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { Server } from "socket.io";

const RETRY_MS = 500;
const ANSWER_MS = 2_000;

export interface ValkeyOptions {
  readonly url: string;
  /** The installation's. Its channels are named after it, so that several can share one Valkey. */
  readonly secret: string;
}

/** The adapter awaits none of these, so a failure would end the process. */
function ignoreFailures(client: Redis, commands: readonly (keyof Redis)[]): void {
  for (const command of commands) {
    const send = (client[command] as (...args: unknown[]) => Promise<unknown>).bind(client);
    Object.assign(client, { [command]: (...args: unknown[]) => send(...args).catch(() => 0) });
  }
}

/** Carries the server's broadcasts to the other nodes. What cannot go at once does not go. */
export async function linkToValkey(io: Server, { url, secret }: ValkeyOptions) {
  const common = { retryStrategy: () => RETRY_MS, maxRetriesPerRequest: null, keepAlive: 10_000 };
  const publisher = new Redis(url, {
    ...common,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    socketTimeout: ANSWER_MS,
    commandTimeout: ANSWER_MS,
  });
  const subscriber = new Redis(url, common);
  ignoreFailures(publisher, ["publish"]);
  ignoreFailures(subscriber, ["subscribe", "psubscribe", "unsubscribe", "punsubscribe"]);
  const clients = [publisher, subscriber];
  const isUp = () => clients.every(({ status }) => status === "ready");
  for (const client of clients) {
    client.on("error", (err) => log.debug({ err }, "Valkey cannot be reached"));
  }
  // A subscriber only listens, so it cannot tell by itself that Valkey's machine has gone.
  publisher.on("close", () => subscriber.status === "ready" && subscriber.disconnect(true));
  const name = createHmac("sha256", secret).update("valkey channels").digest("hex").slice(0, 16);
  io.adapter(createAdapter(publisher, subscriber, { key: `playpath-${name}` }));

  await Promise.all(
    clients.map(
      (client) => new Promise((resolve) => client.once("ready", resolve).once("close", resolve)),
    ),
  );
  return {
    isUp,
    /** Also shows that all that was asked before it, such as a subscription, has been done. */
    async ping(): Promise<void> {
      await Promise.all([publisher.ping(), isUp() && subscriber.ping()]);
    },
    onBreak(listener: () => void): void {
      for (const client of clients) client.on("close", listener);
    },
    close(): void {
      for (const client of clients) client.removeAllListeners("close").disconnect();
    },
  };
}

export type Valkey = Awaited<ReturnType<typeof linkToValkey>>;
