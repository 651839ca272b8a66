import {
  type SetEvent,
  type SetSettings,
  setTherapy,
  standingEvents,
  withChanges,
} from "@playpath/game-core/set";
import { backendOf, type StaffActor } from "../../../auth/actor";
import { readRecord } from "../../../auth/learner-scope";
import { notFound } from "../../../base/refusal";
import { eventOf, fromJson } from "../../../base/stored-json";
import type { FiguredPlay } from "../../../play/counted";
import { assignmentHistories } from "../history";
import { BY_START, periodOf } from "../period";
import { pointsOf, summaryOf } from "./points";

type History = Awaited<ReturnType<typeof assignmentHistories>>[number];

/** Fewer than for other games, since each gives a point for every rung that it reaches. */
const PLAY_SESSIONS_CHARTED = 30;

const answeredIn = (play: FiguredPlay) => pointsOf(play).filter((one) => one.firstAttempts > 0);

/** Every move, since one play session can rise and fall and end where it began. */
function rungChangesIn({ counted, changes }: History) {
  const inPlay = counted.flatMap((play) =>
    summaryOf(play).rungChanges.map(({ from, to, reason }) => ({
      // During play, a rung is chosen in the supporter's panel, by whoever is there.
      cause: reason === "clinician" ? ("panel" as const) : reason,
      from,
      to,
      at: play.startedAt.toISOString(),
      dateUncertain: play.dateUncertain,
      playSessionId: play.id,
    })),
  );
  const chosen = changes.flatMap((change) => {
    if (!("choice" in change)) return [];
    const { at, by, reason } = change.choice;
    return { cause: "clinician" as const, from: change.from, to: change.to, at, by, reason };
  });
  return [...inPlay, ...chosen].toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** A learner's SET figures, from summaries alone. */
export const readSetResults = (actor: StaffActor, learnerId: string, back = 0) =>
  readRecord(actor, { learnerId }, "results.read", async (tx, learner) => {
    const histories = await assignmentHistories(tx, learner, setTherapy, backendOf(actor).now());
    return histories.map((history) => {
      const { assignment, counted, progress, adherence } = history;
      const settings = fromJson<SetSettings>(assignment.settings);
      const isPoint = (play: FiguredPlay) => answeredIn(play).length > 0;
      const { items, covers, period } = periodOf(counted, back, {
        ...BY_START,
        isPoint,
        length: PLAY_SESSIONS_CHARTED,
      });
      return {
        assignmentId: assignment.id,
        settings,
        removed: assignment.removedAt !== null,
        rung: Math.min(progress.level ?? settings.startingRung, settings.highestRung),
        played: counted.length > 0,
        points: withChanges(items.flatMap(answeredIn)),
        period,
        rungChanges: rungChangesIn(history).filter(covers),
        adherence,
      };
    });
  });

/** One play session's figures, and each claim and change of rung in it. */
export const readSetPlaySession = (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, "trials.read", async (tx) => {
    const play = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      include: { events: { orderBy: { seq: "asc" }, omit: { inputs: true } } },
    });
    if (play.activity !== setTherapy.key) throw notFound("Play session");
    const events = play.events.map((row) => ({ ...eventOf<SetEvent>(row), seq: row.seq }));
    const kept = new Set(standingEvents(events));
    return {
      points: pointsOf(play),
      entries: events
        .filter(
          (event) =>
            event.kind !== "stop" && event.kind !== "command" && event.kind !== "correction",
        )
        .map((event) => ({ ...event, takenBack: !kept.has(event) }))
        .filter(({ kind, takenBack }) => kind === "claim" || !takenBack),
    };
  });
