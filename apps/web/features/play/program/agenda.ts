import type { DeviceProgram } from "@playpath/clinic";
import { type Activity, calendarDay, type Progress } from "@playpath/game-core";
import { inStartOrder, type Sitting, type Store } from "../storage/store";

export type Assignment = DeviceProgram["assignments"][number];

/** The server's last word, and the play on this device that it may not include. */
export interface Agenda {
  readonly program: DeviceProgram;
  readonly fetchedAt: number;
  readonly sittings: readonly Sitting[];
}

export async function readAgenda({ db }: Store, learnerId: string): Promise<Agenda | null> {
  const tx = db.transaction(["programs", "sittings"]);
  const [stored, sittings] = await Promise.all([
    tx.objectStore("programs").get(learnerId),
    tx.objectStore("sittings").index("learner").getAll(learnerId),
    tx.done,
  ]);
  return stored ? { ...stored, sittings: inStartOrder(sittings) } : null;
}

/** Play under an earlier revision is left to the server: a clinician may have set the level. */
export const progressOf = ({ sittings }: Agenda, assignment: Assignment, rules: Activity) =>
  sittings
    .filter(({ header }) => header.assignmentId === assignment.id && !header.justTrying)
    .filter(({ header }) => header.assignmentRevision >= assignment.revision)
    .reduce<Progress>((sum, { summary }) => rules.advance(sum, summary), assignment.progress);

/** A concern on this device holds play at once, before the server has heard of it. */
export const isHeld = ({ sittings }: Agenda, { held, activity }: Assignment) =>
  held || sittings.some(({ header, summary }) => header.activity === activity && summary.concern);

const DAY_MS = 24 * 60 * 60 * 1000;

/** Either way, so that a clock that was far ahead does not keep a program alive. */
export const isFresh = ({ fetchedAt }: { fetchedAt: number }, days: number) =>
  Math.abs(Date.now() - fetchedAt) < days * DAY_MS;

export function doseToday({ program, sittings }: Agenda, assignment: Assignment, now: number) {
  const { timeZone } = program.learner;
  const own = sittings.map(({ header, summary }) => ({ ...header, ...summary }));
  const byId = new Map([...program.recentPlay, ...own].map((play) => [play.id, play]));
  const today = [...byId.values()].filter(
    (play) =>
      play.assignmentId === assignment.id &&
      !play.justTrying &&
      calendarDay(play.startedAt, timeZone) === calendarDay(now, timeZone),
  );
  return {
    done: today.filter((play) => play.stopReason === "completed").length >= assignment.timesPerDay,
    resting: today.filter((play) => play.trials > 0).length >= assignment.dailyMaximum,
  };
}
