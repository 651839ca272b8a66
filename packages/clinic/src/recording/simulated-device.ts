import { randomUUID } from "node:crypto";
import {
  type Activity,
  type ActivityTypes,
  type Company,
  describeProblem,
  type PlaySessionHeader,
  refOf,
} from "@playpath/game-core";
import { type SimulatedLearner, simulatePlay } from "@playpath/game-core/simulation";
import { backendOf, type DeviceActor } from "../auth/actor";
import { invalid, notFound } from "../base/refusal";
import { findingIn } from "../content/releases";
import { openPlayed } from "../learners/own-content/photos";
import { programForDevice } from "../programs/delivery";

export interface SimulatedSitting<T extends ActivityTypes> {
  readonly activity: Activity<T>;
  readonly assignmentId: string;
  readonly learner: SimulatedLearner<T>;
  readonly seed: number;
  readonly company?: Company;
  readonly justTrying?: boolean;
}

/** Does what a learner's device does, short of uploading: fetches the program and plays it. */
export async function simulateSitting<T extends ActivityTypes>(
  device: DeviceActor,
  { activity, assignmentId, learner, seed, company, justTrying }: SimulatedSitting<T>,
) {
  const { db, now } = backendOf(device);
  const program = await programForDevice(device);
  const assignment = program.assignments.find(({ id }) => id === assignmentId);
  if (!assignment) throw notFound("Assignment");

  const { settings, progress } = assignment;
  const { language } = program.learner;
  const releases = await openPlayed(db, device, device.learnerId, program.releases);
  const find = findingIn(releases);
  const loaded = activity.loadContent({ settings, language, find });
  if (!loaded.ok) throw invalid(loaded.problem.map(describeProblem).join("; "));

  const playSession: PlaySessionHeader<T> = {
    id: randomUUID(),
    assignmentId,
    assignmentRevision: assignment.revision,
    activity: activity.key,
    rulesVersion: activity.rulesVersion,
    seed,
    language,
    settings,
    progress,
    manifest: loaded.value.releases.map(refOf),
    company: company ?? "unknown",
    justTrying: justTrying ?? false,
    startedAt: now().toISOString(),
  };
  const events = [...simulatePlay(activity, playSession, loaded.value.content, learner)];
  return { playSession, events };
}
