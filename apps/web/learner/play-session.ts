import type { DeviceBoard } from "@playpath/clinic";
import {
  type Company,
  describeProblem,
  isDocument,
  isRecording,
  type OpenRelease,
  type PlaySessionHeader,
  recordingsIn,
  refOf,
} from "@playpath/game-core";
import { loadActivity } from "@/activities/playables";
import type { ReadFile } from "@/learner/content/files";
import { openRecording, releaseReader } from "@/learner/content/releases";
import {
  doseToday,
  isHeld,
  progressOf,
  readAgenda,
  refreshProgram,
} from "@/learner/program/agenda";
import { stalenessOf } from "@/learner/program/clock";
import { openJournal } from "@/learner/recording/journal";
import { requireRoom } from "@/learner/storage/room";
import type { PairedLearner } from "@/learner/storage/store";
import { randomId, randomSeed } from "@/shared/api/random";
import type { OpeningMode, ReleaseReader } from "@/shared/play/playable";
import { Problem } from "@/shared/play/problem";
import { createRunner, type Runner } from "@/shared/play/runner";
import { keepAwake } from "@/shared/play/wake-lock";
import { localeIn } from "@/shared/speech/locale";
import type { Device } from "./device";

async function openMedia(
  reader: ReleaseReader,
  read: ReadFile,
  releases: readonly OpenRelease[],
  language: string,
) {
  const addresses = new Map<string, string>();
  for (const release of releases) {
    const pictures = Object.entries(release.files)
      .filter(([path]) => !isDocument(path) && !isRecording(path))
      .map(async ([path, sha256]) => addresses.set(sha256, await reader.picture(release, path)));
    const recordings = recordingsIn(release, language).map(async (file) =>
      addresses.set(file.sha256, await openRecording(file, read)),
    );
    await Promise.all([...pictures, ...recordings]);
  }
  return addresses;
}

/** Its code is loaded only for a learner who has one. Failing that, they get the standard symbols. */
const openOwnBoard = (board: DeviceBoard, reader: ReleaseReader) =>
  import("./own-board").then(
    ({ openBoard }) => openBoard(board, reader),
    () => undefined,
  );

/** Does everything that can fail before the first trial. What it gives needs no network. */
export async function prepare(device: Device, learner: PairedLearner, assignmentId: string) {
  const { store, api } = device;
  await requireRoom(store);
  await refreshProgram(store, api, learner.id);
  const agenda = await readAgenda(store, learner.id);
  const assignment = agenda?.program.assignments.find(({ id }) => id === assignmentId);
  if (!agenda || !assignment) throw new Problem("withdrawn");
  const held = isHeld(agenda, assignment);
  if (!held && doseToday(agenda, assignment, Date.now()).resting) throw new Problem("resting");
  const { manifest, settings } = assignment;
  if (!manifest) throw new Problem("content", "The server lacks some of this content");

  const playable = await loadActivity(assignment);
  const offlineDays = playable.offlineDays?.(settings);
  const stale = offlineDays && stalenessOf(agenda, offlineDays);
  if (stale) throw new Problem(stale);

  const { board, standIns } = agenda.program;
  const { language } = agenda.program.learner;
  const listed = agenda.program.releases.filter((release) =>
    manifest.some(({ checksum }) => checksum === release.checksum),
  );
  const read = device.files(learner.credential);
  const reader = releaseReader(listed, read);
  const opened = await Promise.all(manifest.map(({ kind, key }) => reader.open(kind, key)));
  const locale = localeIn(await reader.open("locale", language), {
    ...playable.strings,
    ...standIns,
  });

  const loaded = playable.rules.loadContent({
    settings,
    language,
    find: (kind, key) => opened.find((release) => release.kind === kind && release.key === key),
  });
  if (!loaded.ok) throw new Problem("content", loaded.problem.map(describeProblem).join("; "));

  return {
    assignment,
    held,
    playable,
    locale,
    content: loaded.value.content,
    manifest: loaded.value.releases.map(refOf),
    pictures: await openMedia(reader, read, loaded.value.releases, language),
    ownBoard: board ? await openOwnBoard(board, reader) : undefined,
    progress: progressOf(agenda, assignment, playable.rules),
    preparedAt: Date.now(),
  };
}

export type Prepared = Awaited<ReturnType<typeof prepare>>;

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
