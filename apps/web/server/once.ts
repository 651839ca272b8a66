import { createHash } from "node:crypto";
import { type Asker, answerOnce, Refusal } from "@playpath/clinic";
import { PLAYER_HEADER } from "@playpath/game-core";
import type { NextRequest } from "next/server";
import { isRepeatable, REQUEST_KEY_HEADER } from "@/shared/api/request-keys";

/** Long enough to be beyond guessing, since the answer is sealed under it. */
const KEY = /^[\w-]{22,100}$/;
const EMPTY_RESULT = JSON.stringify({ result: {} });

/** Gives `respond`'s JSON. A repeat with the same key, address and body gets the first answer. */
export async function respondOnce(
  { headers, nextUrl }: NextRequest,
  body: Uint8Array | { readonly sha256: string },
  findAsker: () => Promise<Asker>,
  respond: () => Promise<Response>,
): Promise<Response> {
  const key = headers.get(REQUEST_KEY_HEADER);
  if (key === null || isRepeatable(nextUrl.pathname)) return respond();
  if (!KEY.test(key)) {
    throw new Refusal("invalid", `The ${REQUEST_KEY_HEADER} header must be a random id.`);
  }
  const digest = "sha256" in body ? body.sha256 : createHash("sha256").update(body).digest("hex");
  const request = [key, headers.get(PLAYER_HEADER), nextUrl.pathname, nextUrl.search, digest].join(
    " ",
  );
  const answer = await answerOnce(await findAsker(), request, async () => {
    const response = await respond();
    const text = await response.text();
    return { status: response.status, body: text, isEmpty: text === EMPTY_RESULT };
  });
  return new Response(answer.body, {
    status: answer.status,
    headers: { "content-type": "application/json", "cache-control": "no-store" },
  });
}
