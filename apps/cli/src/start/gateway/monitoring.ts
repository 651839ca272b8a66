import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { histogram, log, PROCEDURES_HEADER } from "@playpath/clinic/telemetry";
import type { Health } from "../services/health";
import type { WebBuild } from "./content-policy";
import { NO_METRICS, refuse, WRONG_TOKEN } from "./refusals";

const digest = (text: string) => createHash("sha256").update(text).digest();

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
}

export function answerHealth(response: ServerResponse, health: Health): void {
  send(response, health.ok ? 200 : 503, "application/json", JSON.stringify(health));
}

export async function answerMetrics(
  { headers }: IncomingMessage,
  response: ServerResponse,
  token: string | undefined,
  metrics: () => Promise<string>,
): Promise<void> {
  if (!token) return refuse(response, NO_METRICS);
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  if (!timingSafeEqual(digest(given), digest(token))) return refuse(response, WRONG_TOKEN);
  send(response, 200, "text/plain; version=0.0.4; charset=utf-8", await metrics());
}

/** nginx's status for a client that left before it was answered. */
const ABANDONED = 499;
const MONITORING = ["/healthz", "/metrics"];
const FOLDERS = ["/socket.io", "/_next", "/play/tracker", "/icons"];

const durations = histogram({
  name: "playpath_http_request_duration_seconds",
  help: "Time from a request's headers to the end of its answer",
  labelNames: ["route", "status"],
  buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
});

export const pathOf = ({ url = "" }: IncomingMessage) => url.replace(/\?.*/s, "");

/** One of a fixed set of names, and never the path itself, in which anyone can write anything. */
function routeOf(path: string, build: WebBuild | undefined): string {
  const folder = FOLDERS.find((one) => `${path}/`.startsWith(`${one}/`));
  if (folder) return `${folder}/*`;
  if (MONITORING.includes(path) || path === "/play-worker.js") return path;
  return build?.routes.find(({ regex }) => regex.test(path))?.page ?? "other";
}

/** Logs and times the request, when it ends. */
export function watchRequest(
  request: IncomingMessage,
  response: ServerResponse,
  build: WebBuild | undefined,
): void {
  const began = performance.now();
  response.once("close", () => {
    const ms = performance.now() - began;
    const status = response.headersSent ? response.statusCode : ABANDONED;
    const procedures = response.getHeader(PROCEDURES_HEADER)?.toString().split(",");
    const route =
      procedures?.length === 1 ? `/api/trpc/${procedures[0]}` : routeOf(pathOf(request), build);
    durations.observe({ route, status }, ms / 1000);
    const line = { method: request.method, route, procedures, status, ms: Math.round(ms) };
    log[MONITORING.includes(route) ? "debug" : "info"](line, "Request");
  });
}
