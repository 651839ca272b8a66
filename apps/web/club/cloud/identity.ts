import { drawName } from "@playpath/game-core/club";
import * as z from "zod/mini";
import { save } from "@/club/store/browser-save";
import { CREDENTIAL_KEY } from "@/club/store/keys";
import { type Api, apiFor, refusalOf } from "./api";
import { entryAt } from "./entry";

const stored = entryAt(CREDENTIAL_KEY, z.string(), "");
let registering: Promise<void> | undefined;

async function register(): Promise<void> {
  const { settings } = save.read();
  const name = settings.name ?? drawName(Math.random);
  if (settings.name === null) save.change({ name });
  const { credential } = await apiFor(null).club.register.mutate({ name });
  // Another tab may have been quicker.
  if (!stored.read()) stored.write(credential);
}

export const hasPlayer = () => stored.read() !== "";

/** For what anyone may read. It marks this browser's player if there is one, and makes none. */
export const asViewer = () => apiFor(stored.read());

/** Registers this browser's player on first need. It rejects if that cannot be done now. */
export async function ensurePlayer(): Promise<{ credential: string }> {
  if (!stored.read()) {
    registering ??= register().finally(() => {
      registering = undefined;
    });
    await registering;
  }
  return { credential: stored.read() };
}

/** Calls the server as this browser's player. A server that has lost the player is given a new one. */
export async function asPlayer<Answer>(call: (api: Api) => Promise<Answer>): Promise<Answer> {
  const { credential } = await ensurePlayer();
  try {
    return await call(apiFor(credential));
  } catch (error) {
    if (refusalOf(error) !== "UNAUTHORIZED") throw error;
    if (stored.read() === credential) stored.write("");
    return call(apiFor((await ensurePlayer()).credential));
  }
}
