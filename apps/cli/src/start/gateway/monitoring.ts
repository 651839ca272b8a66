import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Health } from "../health";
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
