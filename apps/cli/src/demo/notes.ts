import { randomUUID } from "node:crypto";
import { type StaffActor, saveNote } from "@playpath/clinic";
import { type Clock, DAY_MS } from "./history";
import type { SampleLearner } from "./sample-clinic";

const DAYS_AGO = 7;

/** Dated a week back, so that the draft of the next visit note has play to tell of. */
export async function addSampleNote(
  clinician: StaffActor,
  learnerId: string,
  { shows }: SampleLearner,
  clock: Clock,
): Promise<void> {
  const { now } = clock;
  clock.now = now - DAYS_AGO * DAY_MS;
  const text = `Simulated note: no clinician wrote this.\nWhat this sample learner shows: ${shows}.`;
  await saveNote(clinician, {
    learnerId,
    noteId: randomUUID(),
    basedOn: 0,
    text,
    withdrawn: false,
  });
  clock.now = now;
}
