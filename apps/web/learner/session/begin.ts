import type { Company, PlaySessionHeader } from "@playpath/game-core";
import type { Device } from "@/learner/device";
import { openJournal } from "@/learner/recording/journal";
import type { PairedLearner } from "@/learner/storage/store";
import { randomId, randomSeed } from "@/shared/api/random";
import type { OpeningMode } from "@/shared/play/playable";
import { createRunner, type Runner } from "@/shared/play/runner";
import { keepAwake } from "@/shared/play/wake-lock";
import type { Prepared } from "./prepare";

export interface Beginning {
  readonly prepared: Prepared;
  readonly company: Company;
  readonly justTrying: boolean;
  readonly mode: OpeningMode;
  /** A report of a fall, and no game. */
  readonly reportOnly?: true;
}

/** Fixes the header and shows the first trial. */
export function beginPlay(
  { store, tab }: Device,
  { id: learnerId }: PairedLearner,
  { prepared, company, justTrying, mode, reportOnly }: Beginning,
): Runner {
  const { assignment, playable, locale, content, manifest, progress } = prepared;
  const header: PlaySessionHeader = {
    id: randomId(),
    assignmentId: assignment.id,
    assignmentRevision: assignment.revision,
    activity: assignment.activity,
    rulesVersion: playable.rules.rulesVersion,
    seed: randomSeed(),
    language: locale.language,
    settings: assignment.settings,
    progress,
    manifest,
    company,
    justTrying,
    startedAt: new Date().toISOString(),
  };
  const journal = openJournal(store, { tab, learnerId, header });
  const runner = createRunner(playable.rules, header, content, journal);
  const pauseIfHidden = () => document.hidden && runner.send({ type: "pause" });
  const letSleep = keepAwake();

  const unsubscribe = runner.subscribe(() => {
    if (runner.state().name === "playing") return;
    unsubscribe();
    document.removeEventListener("visibilitychange", pauseIfHidden);
    letSleep();
  });
  document.addEventListener("visibilitychange", pauseIfHidden);
  void runner.send((reportOnly && playable.openReport) || playable.begin(mode));
  void pauseIfHidden();
  return runner;
}
