import type { ConceptSample } from "@playpath/clinic";
import { type Concepts, concepts } from "@playpath/game-core/concepts";
import { randomId, randomSeed } from "@/features/play/recording/chance";
import type { Journal } from "@/features/play/recording/journal";
import { createRunner, type Runner } from "@/features/play/recording/runner";

const FORGETFUL: Journal = { write: () => Promise.resolve(), renew: () => Promise.resolve() };

/** Begins play on the real rules, with nothing kept. */
export function rehearse({ settings, progress, content }: ConceptSample): Runner<Concepts> {
  const start = {
    id: randomId(),
    seed: randomSeed(),
    settings,
    progress,
    startedAt: new Date().toISOString(),
  };
  const runner = createRunner(concepts, start, content, FORGETFUL);
  void runner.send({ type: "begin", mode: "mouse" });
  return runner;
}
