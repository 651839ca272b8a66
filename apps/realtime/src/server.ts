import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Service } from "@playpath/clinic";
import { Server } from "socket.io";
import { serveDevices } from "./devices";
import { isOwnOrigin } from "./origin";
import { keepPresence } from "./presence";
import type { RealtimeServer } from "./sockets";

const MAX_MESSAGE_BYTES = 16 * 1024;

/** The defaults take 45 s to notice that a device has gone. */
const HEARTBEAT_MS = 5_000;

interface Options {
  readonly service: Service;
  readonly port: number;
  readonly publicUrl?: string | undefined;
}

export async function startRealtime({ service, port, publicUrl }: Options) {
  const http = createServer((request, response) => {
    if (request.url !== "/healthz") {
      response.writeHead(404).end();
      return;
    }
    service.ping().then(
      () => response.end("ok"),
      () => response.writeHead(503).end("The database does not answer."),
    );
  });
  const io: RealtimeServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: HEARTBEAT_MS,
    pingTimeout: HEARTBEAT_MS,
    allowRequest: ({ headers }, answer) => answer(null, isOwnOrigin(headers, publicUrl)),
  });
  serveDevices(io, service);
  await once(http.listen(port, "127.0.0.1"), "listening");
  const endPresence = keepPresence(io, service.operator);

  return {
    port: (http.address() as AddressInfo).port,
    async close(): Promise<void> {
      await endPresence();
      await io.close();
    },
  };
}
