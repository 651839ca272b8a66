import { Agent, createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { hostname } from "node:os";
import { createProxyServer } from "httpxy";
import type { ServiceName } from "../../installation";
import type { Health } from "../health";
import { type Settings, servicesOf } from "../settings";
import { forwardedHeaders } from "./forwarding";
import { hostCheck } from "./hosts";
import { listen } from "./listen";
import { OTHER_NODE, refuse, refuseUpgrade, UNAVAILABLE, UNKNOWN_HOST } from "./refusals";

/** Under the services' five seconds, so that no request is sent on a connection as it closes. */
const UPSTREAM_IDLE_MS = 2_000;
/** Over the minute for which reverse proxies commonly keep theirs, for the same reason. */
const CLIENT_IDLE_MS = 130_000;

export interface Upstream {
  /** Undefined while that service is down. */
  portOf(service: ServiceName): number | undefined;
  health(): Promise<Health>;
}

export interface Gateway {
  port: number;
  close(): void;
}

/** The one public port: `/healthz` is answered here, `/socket.io` by realtime, the rest by web. */
export async function openGateway(settings: Settings, upstream: Upstream): Promise<Gateway> {
  const isKnownHost = hostCheck(settings, hostname());
  const agent = new Agent({ keepAlive: true, timeout: UPSTREAM_IDLE_MS });
  const proxy = createProxyServer();

  /** Readies the request for its service, or says why it cannot go there. */
  function route(request: IncomingMessage) {
    if (!isKnownHost(request.headers.host ?? "")) return { refusal: UNKNOWN_HOST };
    const service = /^\/socket\.io($|[/?])/.test(request.url ?? "") ? "realtime" : "web";
    if (!servicesOf(settings).includes(service)) return { refusal: OTHER_NODE };
    const port = upstream.portOf(service);
    const peer = request.socket.remoteAddress;
    if (port === undefined || peer === undefined) return { refusal: UNAVAILABLE };
    request.headers = forwardedHeaders(request.headers, peer, settings);
    return { target: `http://127.0.0.1:${port}` };
  }

  const server = createServer({ keepAliveTimeout: CLIENT_IDLE_MS }, async (request, response) => {
    // Monitors call by whatever name they have, and the answer holds nothing private.
    if (/^\/healthz($|\?)/.test(request.url ?? ""))
      return report(response, await upstream.health());
    const { refusal, target } = route(request);
    if (refusal) return refuse(response, refusal);
    await proxy
      .web(request, response, { target, agent })
      .catch(() => refuse(response, UNAVAILABLE));
  });

  server.on("upgrade", (request: IncomingMessage, socket: Socket, head: Buffer) => {
    // Node leaves an upgraded socket without a listener, so a reset would end the process.
    socket.on("error", () => socket.destroy());
    const { refusal, target } = route(request);
    if (refusal) return refuseUpgrade(socket, refusal);
    proxy.ws(request, socket, { target }, head).catch(() => socket.destroy());
  });

  return {
    port: await listen(server, settings.port, settings.host),
    close() {
      server.close();
      server.closeAllConnections();
      agent.destroy();
    },
  };
}

function report(response: ServerResponse, health: Health): void {
  response
    .writeHead(health.ok ? 200 : 503, {
      "content-type": "application/json",
      "cache-control": "no-store",
    })
    .end(JSON.stringify(health));
}
