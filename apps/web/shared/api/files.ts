import { fetchOnce } from "./request-keys";

/** A refusal that the server worded, from a route outside tRPC. */
export class RouteRefusal extends Error {
  override readonly name = "RouteRefusal";
}

/** Posts one file to a route that calls `receiveUpload`, and gives its JSON answer. */
export async function sendFile<Answer>(
  path: string,
  file: Blob,
  query: Record<string, string> = {},
): Promise<Answer> {
  const response = await fetchOnce(`${path}?${new URLSearchParams(query)}`, {
    method: "POST",
    headers: { "content-type": "application/octet-stream" },
    body: file,
  });
  const answer = await response.json();
  if (!response.ok) throw new RouteRefusal(answer.message);
  return answer;
}

/** Has the browser save this among its downloads. */
export function saveFile(file: Blob, name: string | undefined): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
