import { createHmac, randomBytes } from "node:crypto";
import { reachableBeyondLoopback, type Settings } from "./settings";

const LENGTH = 24;

/** What the set-up page asks for while no clinic exists, if a stranger could reach that page. */
export function setupTokenFor(settings: Settings): string | undefined {
  const { only, secret } = settings;
  if (only === "realtime" || !reachableBeyondLoopback(settings)) return undefined;
  // The proxy may send the form to any web node, so they must all arrive at the same token.
  const bytes =
    only && secret ? createHmac("sha256", secret).update("set-up token").digest() : randomBytes(32);
  return bytes.toString("hex").slice(0, LENGTH);
}
