import { subjectOf } from "@playpath/game-core";
import { outcomesOf, type RecordedKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { learnersOf, readRecord } from "../../auth/learner-scope";
import { eventOf, fromJson } from "../../base/rows";
import { conceptLabels } from "../../content/releases";
import { openPlayed } from "../../learners/own-content/photos";
import { observe, readFirstShown } from "../../play/observations";
import { resultPointsOf } from "./results";

/** The audit log tells a view of a game with concepts, pictures and all, from one of trials alone. */
async function viewOf(actor: StaffActor, id: string) {
  const where = { id, learner: learnersOf(actor) };
  const play = await backendOf(actor).db.playSession.findFirst({
    where,
    select: { settings: true },
  });
  return play && subjectOf(play.settings).targets ? "play_session.read" : "trials.read";
}

/** One play session of any activity: its points, its trials, and what its own view shows. */
export const readPlaySessionResults = async (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, await viewOf(actor, playSessionId), async (tx, learner) => {
    const stored = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      include: { events: { orderBy: { seq: "asc" }, omit: { inputs: true } } },
    });
    const outcomes = outcomesOf(stored);
    const play = observe(stored, await readFirstShown(tx, learner.id, [stored]), learner.timeZone);
    const events = stored.events.map((row) => ({
      ...eventOf<{ kind: string }>(row),
      seq: row.seq,
    }));
    const releases = subjectOf(play.settings).targets
      ? await openPlayed(tx, actor, learner.id, fromJson(stored.manifest))
      : [];
    const labels = conceptLabels(releases);
    return {
      activity: stored.activity as RecordedKey,
      settings: fromJson<object>(stored.settings),
      labels,
      points: resultPointsOf(play),
      /** As in the trials CSV. */
      trials: outcomes.trials(events, play, play.observations).map(({ cells }) => cells),
      own: outcomes.results?.ofPlaySession?.({ play, events, releases, labels }),
    };
  });
