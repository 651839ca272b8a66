import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { LANE_HEADER, type Lane } from "@playpath/clinic/club-traffic";
import { log } from "@playpath/clinic/telemetry";
import { listen } from "../../base/network";
import type { ServiceName } from "../../installation/layout";
import { type Settings, servicesOf } from "../../installation/settings";
import { allDown, type Health } from "../services/health";
import { isClubPath, openClubLane } from "./club-lane";
import { contentPolicy, NOTHING_ALLOWED, POLICY_HEADER, type WebBuild } from "./content-policy";
import { forwardedHeaders, hostCheck, openRelay } from "./forwarding";
import { answerHealth, answerMetrics, pathOf, watchRequest } from "./monitoring";
import { OTHER_NODE, refuse, refuseUpgrade, STOPPING, UNAVAILABLE, UNKNOWN_HOST } from "./refusals";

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

/** The one public port: monitors are answered here, `/socket.io` by realtime, the rest by web. */
export async function openGateway(settings: Settings, upstream: Upstream) {
  const isKnownHost = hostCheck(settings, hostname());
  const services = servicesOf(settings);
  const relay = openRelay();
  /** The ends of the answers that have been begun and not finished. */
  const underWay = new Set<Promise<unknown>>();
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
      const closed = new Promise((resolve) => response.once("close", resolve));
      underWay.add(closed);
      void closed.then(() => underWay.delete(closed));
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
    /** Turns new requests away, and waits a bounded time for the web app to finish the others. */
    async drain() {
      stopping = true;
      await Promise.race([Promise.all(underWay), sleep(DRAIN_MS, null, { ref: false })]);
      const requests = underWay.size;
      if (requests > 0) log.warn({ requests }, "Stopping with requests unfinished");
    },
    close() {
      server.close();
      server.closeAllConnections();
      relay.close();
    },
  };
}
