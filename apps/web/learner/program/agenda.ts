import type { DeviceProgram } from "@playpath/clinic";
import { type Activity, calendarDay, holdRule, type Progress } from "@playpath/game-core";
import { hazardOf } from "@/activities/playables";
import type { Api } from "@/learner/api";
import { asLearner, separateAvatars } from "@/learner/storage/learners";
import { eventsOf, inStartOrder, type Sitting, type Store } from "@/learner/storage/store";
import { kindOf, Problem } from "@/shared/play/problem";
import { contactOf, serverTime, stalenessOf } from "./clock";

export type Assignment = DeviceProgram["assignments"][number];

/** The server's last word, and the play on this device that it may not include. */
export interface Agenda {
  readonly program: DeviceProgram;
  readonly fetchedAt: number;
  readonly sittings: readonly Sitting[];
}

export async function readAgenda({ read }: Store, learnerId: string): Promise<Agenda | null> {
  const [stored, sittings] = await read(["programs", "sittings"], (tx) =>
    Promise.all([
      tx.objectStore("programs").get(learnerId),
      tx.objectStore("sittings").index("learner").getAll(learnerId),
    ]),
  );
  return stored ? { ...stored, sittings: inStartOrder(sittings) } : null;
}

/** Play under an earlier revision is left to the server: a clinician may have set the level. */
export const progressOf = ({ sittings }: Agenda, assignment: Assignment, rules: Activity) =>
  sittings
    .filter(({ header }) => header.assignmentId === assignment.id && !header.justTrying)
    .filter(({ header }) => header.assignmentRevision >= assignment.revision)
    .reduce<Progress>((sum, { summary }) => rules.advance(sum, summary), assignment.progress);

const concernHolds = holdRule(hazardOf);

/** A concern on this device holds play at once, before the server has heard of it. */
export const isHeld = ({ sittings }: Agenda, { held, activity }: Assignment) =>
  held ||
  sittings.some(
    ({ header, summary }) => summary.concern && concernHolds(header.activity, activity),
  );

/** The assignment under which a fall is reported from home: any in which a player might fall. */
export const assignmentForFalls = ({ program }: Agenda) =>
  program.assignments.find(({ activity }) => hazardOf(activity) === "fall") ?? program.fallsUnder;

export function doseToday(agenda: Agenda, assignment: Assignment, now: number) {
  const { program, sittings } = agenda;
  const { timeZone } = program.learner;
  const own = sittings.map(({ header, summary, contact }) => ({
    ...header,
    ...summary,
    startedAt: serverTime(contact, Date.parse(header.startedAt)),
  }));
  const byId = new Map([...program.recentPlay, ...own].map((play) => [play.id, play]));
  const day = calendarDay(serverTime(contactOf(agenda), now), timeZone);
  const today = [...byId.values()].filter(
    (play) =>
      play.assignmentId === assignment.id &&
      !play.justTrying &&
      calendarDay(play.startedAt, timeZone) === day,
  );
  // A sitting whose page died, with or without an ending, was cut short by accident.
  const used = today.filter(
    ({ trials, stopReason }) => trials > 0 && stopReason !== null && stopReason !== "interrupted",
  );
  return {
    done: today.filter((play) => play.stopReason === "completed").length >= assignment.timesPerDay,
    resting: used.length >= assignment.dailyMaximum,
  };
}

/** Numbers a request, and notes the play that its answer is sure to include. */
function beginRequest(store: Store, learnerId: string) {
  return store.write(["learners", "programs", "sittings", "outbox"], async (tx) => {
    const learner = await tx.objectStore("learners").get(learnerId);
    if (!learner || learner.revoked) throw new Problem("revoked");
    const request = learner.lastRequest + 1;
    await tx.objectStore("learners").put({ ...learner, lastRequest: request });

    // Only an unbroken run from the oldest: older play must never be folded over newer.
    const included: string[] = [];
    const sittings = await tx.objectStore("sittings").index("learner").getAll(learnerId);
    for (const { header, lease } of inStartOrder(sittings)) {
      if (lease || (await tx.objectStore("outbox").count(eventsOf(header.id))) > 0) break;
      included.push(header.id);
    }
    return { learner, request, included, kept: await tx.objectStore("programs").get(learnerId) };
  });
}

/** Fetches and stores the program. With no server, the stored one will do until it expires. */
export async function refreshProgram(store: Store, api: Api, learnerId: string): Promise<void> {
  const { learner, request, included, kept } = await beginRequest(store, learnerId);
  const stale = kept && stalenessOf(kept, kept.program.learner.offlineDays);
  const usable = kept && !stale;
  const program = await asLearner(store, api, learner, (credential) =>
    api.program(credential, usable ? "brief" : "long"),
  ).catch((error: unknown) => {
    if (["revoked", "forgotten"].includes(kindOf(error))) throw error;
    if (usable) return null;
    throw stale ? new Problem(stale) : error;
  });
  if (!program) return;

  await store.write(["learners", "programs", "sittings"], async (tx) => {
    const current = await tx.objectStore("learners").get(learnerId);
    const stored = await tx.objectStore("programs").get(learnerId);
    if (!current || current.revoked || (stored && stored.request > request)) return;
    const links = [...new Set([...current.links, ...program.links])];
    await tx.objectStore("learners").put({ ...current, links, avatar: program.learner.avatar });
    await tx.objectStore("programs").put({ program, request, fetchedAt: Date.now() });
    for (const id of included) await tx.objectStore("sittings").delete(id);
  });
  store.announce();
  await separateAvatars(store, api);
}
