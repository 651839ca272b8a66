import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { LANE_HEADER, type Lane } from "@playpath/clinic/club-traffic";
import { log } from "@playpath/clinic/telemetry";
import { listen } from "../../base/listen";
import type { ServiceName } from "../../installation/layout";
import { type Settings, servicesOf } from "../../installation/settings";
import { allDown, type Health } from "../services/health";
import { isClubPath, openClubLane } from "./club-lane";
import type { WebBuild } from "./content-policy";
import { contentPolicy, NOTHING_ALLOWED, POLICY_HEADER } from "./content-policy";
import { forwardedHeaders, hostCheck } from "./forwarding";
import { answerHealth, answerMetrics, pathOf, watchRequest } from "./monitoring";
import { OTHER_NODE, refuse, refuseUpgrade, STOPPING, UNAVAILABLE, UNKNOWN_HOST } from "./refusals";
import { openRelay } from "./relay";

/** Over the minute for which reverse proxies keep theirs, so that none is used as it closes. */
const CLIENT_IDLE_MS = 130_000;
const DRAIN_MS = 10_000;
const HTTPS_FOR_A_YEAR = "max-age=31536000";

export interface Upstream {
  /** Undefined while that service is down. */
  portOf(service: ServiceName): number | undefined;
  health(): Promise<Health>;
  metrics(): Promise<string>;
  /** Absent under `next dev`, and on a realtime node. */
  webBuild?: WebBuild | undefined;
}

interface Gateway {
  port: number;
  /** Turns new requests away, and waits a bounded time for the web app to finish the others. */
  drain(): Promise<void>;
  close(): void;
}

/** The one public port: monitors are answered here, `/socket.io` by realtime, the rest by web. */
export async function openGateway(settings: Settings, upstream: Upstream): Promise<Gateway> {
  const isKnownHost = hostCheck(settings, hostname());
  const services = servicesOf(settings);
  const relay = openRelay();
  const underWay = inFlight();
  const clubLane = openClubLane();
  let stopping = false;

  /** Readies the request for its service, or says why it cannot go there. */
  function route(request: IncomingMessage) {
    if (!isKnownHost(request.headers.host ?? "")) return { refusal: UNKNOWN_HOST };
    if (stopping) return { refusal: STOPPING };
    const service = /^\/socket\.io($|\/)/.test(pathOf(request)) ? "realtime" : "web";
    if (!services.includes(service)) return { refusal: OTHER_NODE };
    const port = upstream.portOf(service);
    const peer = request.socket.remoteAddress;
    if (port === undefined || peer === undefined) return { refusal: UNAVAILABLE };
    request.headers = forwardedHeaders(request.headers, peer, settings);
    const lane: Lane = isClubPath(pathOf(request)) ? "club" : "clinic";
    request.headers[LANE_HEADER] = lane;
    return { service, lane, target: `http://127.0.0.1:${port}` };
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    // Monitors call by whatever name they have.
    if (path === "/healthz") {
      return answerHealth(response, stopping ? allDown(services) : await upstream.health());
    }
    if (path === "/metrics") {
      return answerMetrics(request, response, settings.metricsToken, upstream.metrics);
    }
    const { refusal, service, lane, target } = route(request);
    if (refusal) return refuse(response, refusal);
    if (service === "web") {
      const policy = contentPolicy(path, upstream.webBuild);
      request.headers[POLICY_HEADER] = policy;
      response.setHeader(POLICY_HEADER, policy);
      underWay.add(response);
      if (lane === "club") {
        const pass = (body: Buffer) => relay.whole(request, body, response, target);
        return clubLane.admit(request, response, pass);
      }
      clubLane.giveWayTo(path, response);
    }
    await relay.request(request, response, target);
  }

  const server = createServer({ keepAliveTimeout: CLIENT_IDLE_MS }, (request, response) => {
    watchRequest(request, response, upstream.webBuild);
    response.setHeader(POLICY_HEADER, NOTHING_ALLOWED);
    if (settings.publicUrl?.startsWith("https:")) {
      response.setHeader("strict-transport-security", HTTPS_FOR_A_YEAR);
    }
    answer(request, response).catch(() => refuse(response, UNAVAILABLE));
  });

  server.on("upgrade", (request: IncomingMessage, socket: Socket, head: Buffer) => {
    // Node leaves an upgraded socket without a listener, so a reset would end the process.
    socket.on("error", () => socket.destroy());
    const { refusal, target } = route(request);
    if (refusal) return refuseUpgrade(socket, refusal);
    relay.upgrade(request, socket, head, target).catch(() => socket.destroy());
  });

  return {
    port: await listen(server, settings.port, settings.host),
    async drain() {
      stopping = true;
      const requests = await underWay.settle(DRAIN_MS);
      if (requests > 0) log.warn({ requests }, "Stopping with requests unfinished");
    },
    close() {
      server.close();
      server.closeAllConnections();
      relay.close();
    },
  };
}

/** The answers that have been begun and not finished. */
function inFlight() {
  const open = new Set<ServerResponse>();
  const events = new EventEmitter();
  return {
    add(response: ServerResponse): void {
      open.add(response);
      response.once("close", () => {
        open.delete(response);
        if (open.size === 0) events.emit("idle");
      });
    },
    /** Waits for them, up to the limit, and gives how many are still open. */
    async settle(limitMs: number): Promise<number> {
      if (open.size > 0)
        await Promise.race([once(events, "idle"), sleep(limitMs, null, { ref: false })]);
      return open.size;
    },
  };
}
