import type { Activity, ActivityTypes, Start } from "@playpath/game-core";
import { randomId, randomSeed } from "@/shared/api/random";
import { createRunner, type Journal, type Runner } from "@/shared/play/runner";

const FORGETFUL: Journal = { write: () => Promise.resolve(), renew: () => Promise.resolve() };

/** Plays on the real rules, with nothing kept. */
export function rehearse<T extends ActivityTypes>(
  rules: Activity<T>,
  { settings, progress, content }: Pick<Start<T>, "settings" | "progress" | "content">,
): Runner<T> {
  const start = {
    id: randomId(),
    seed: randomSeed(),
    settings,
    progress,
    startedAt: new Date().toISOString(),
  };
  return createRunner(rules, start, content, FORGETFUL);
}
