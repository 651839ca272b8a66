import { describeProblem, isDocument, type OpenRelease, refOf } from "@playpath/game-core";
import { ACTIVITIES } from "../activities";
import { localeIn } from "../content/locale";
import { type Shelf, shelfOf } from "../content/shelf";
import type { Device } from "../device";
import { Problem } from "../problem";
import { doseToday, isFresh, isHeld, progressOf, readAgenda } from "../program/agenda";
import { refreshProgram } from "../program/refresh";
import { requireRoom } from "../storage/room";
import type { PairedLearner } from "../storage/store";

async function decodePictures(shelf: Shelf, releases: readonly OpenRelease[]) {
  const pictures = new Map<string, string>();
  for (const release of releases) {
    const files = Object.entries(release.files).filter(([path]) => !isDocument(path));
    await Promise.all(
      files.map(async ([path, sha256]) => pictures.set(sha256, await shelf.picture(release, path))),
    );
  }
  return pictures;
}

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

  const playable = await ACTIVITIES[assignment.activity].load().catch(() => {
    throw new Problem("unreachable", "The activity's code did not load");
  });
  const offlineDays = playable.offlineDays?.(settings);
  if (offlineDays && !isFresh(agenda, offlineDays)) throw new Problem("expired");

  const { language } = agenda.program.learner;
  const listed = agenda.program.releases.filter((release) =>
    manifest.some(({ checksum }) => checksum === release.checksum),
  );
  const shelf = shelfOf(listed, device.files(learner.credential));
  const opened = await Promise.all(manifest.map(({ kind, key }) => shelf.open(kind, key)));
  const locale = localeIn(await shelf.open("locale", language), playable.strings);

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
    pictures: await decodePictures(shelf, loaded.value.releases),
    progress: progressOf(agenda, assignment, playable.rules),
    preparedAt: Date.now(),
  };
}

export type Prepared = Awaited<ReturnType<typeof prepare>>;
