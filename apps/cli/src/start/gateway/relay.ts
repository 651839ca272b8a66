import { Agent, type IncomingMessage, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { createProxyServer } from "httpxy";

/** Under the services' five seconds, so that no request is sent on a connection as it closes. */
const IDLE_MS = 2_000;

const isChunked = ({ headers }: Pick<IncomingMessage, "headers">) => "transfer-encoding" in headers;

/** Passes requests to a service, and its answers back. */
export function openRelay() {
  const pooled = new Agent({ keepAlive: true, timeout: IDLE_MS });
  const usedOnce = new Agent({ keepAlive: false });
  const proxy = createProxyServer();

  // httpxy asks a service to close the connection after a chunked request, so that none is used
  // again. One that refused the body early would close it mid-write, and its answer be lost.
  proxy.on("proxyReq", (outgoing, request) => {
    if (isChunked(request)) outgoing.setHeader("connection", "keep-alive");
  });

  return {
    request(request: IncomingMessage, response: ServerResponse, target: string) {
      // Node has already told the client to continue.
      delete request.headers.expect;
      return proxy.web(request, response, {
        target,
        agent: isChunked(request) ? usedOnce : pooled,
      });
    },
    upgrade: (request: IncomingMessage, socket: Socket, head: Buffer, target: string) =>
      proxy.ws(request, socket, { target }, head),
    close(): void {
      pooled.destroy();
      usedOnce.destroy();
    },
  };
}
