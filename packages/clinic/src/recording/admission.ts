import type { Assignment, PlaySession, Transaction } from "@playpath/db";
import type { Result } from "@playpath/game-core";
import { headerSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import { contractOf } from "../base/activities";
import { describeIssues } from "../base/schemas";
import { asJson } from "../base/stored-json";
import { isPilot } from "../content/pilot";
import { asReviewed, findPlayed } from "../learners/own-content/private-releases";
import type { Assigned } from "../outcomes/results/grounds";
import { recoverAssignment, restoredSince, revisionBefore } from "./before-restore";
import type { Delivery } from "./delivery";
import { datePlay } from "./start-time";
import { type EventContent, summaryColumns } from "./summaries";
import type { Admitted } from "./validation";

type Admission = Result<
  { playSession: Admitted; assignment: Assigned; stored: readonly EventContent[] },
  string
>;

interface Found extends Assigned, Pick<Assignment, "createdAt"> {
  readonly known: (Pick<PlaySession, "assignmentId" | "seed"> & { events: EventContent[] }) | null;
}

const refuse = (problem: string): Admission => ({ ok: false, problem: `Play session: ${problem}` });
const malformed = (error: z.ZodError) => refuse(describeIssues(error).join("; "));

/** A paused or removed assignment still takes the play that was done under it. */
async function find(tx: Transaction, learnerId: string, assignmentId: string, play: Admitted) {
  const [found] = await tx.$queryRaw<Found[]>`
    SELECT id::text, "learnerId"::text, activity, settings, progress, "createdAt",
      (SELECT to_json(known) FROM (
        SELECT "assignmentId", seed, (SELECT coalesce(json_agg(event), '[]') FROM (
          SELECT seq, kind, version, payload, detail FROM "Event"
          WHERE "playSessionId" = ${play.id}::uuid) event) AS events
        FROM "PlaySession" WHERE id = ${play.id}::uuid) known) AS known
    FROM "Assignment"
    WHERE id = ${assignmentId}::uuid AND "learnerId" = ${learnerId}::uuid AND activity = ${play.activity}`;
  return found;
}

/** Finds or creates the play session that an upload's header describes. */
export async function admitPlaySession(
  tx: Transaction,
  delivery: Delivery,
  timeZone: string,
): Promise<Admission> {
  const { actor, learnerId, upload, receivedAt } = delivery;
  const parsed = headerSchema.safeParse(upload.playSession);
  if (!parsed.success) return malformed(parsed.error);
  const { settings, progress, manifest, startedAt: deviceStart, ...header } = parsed.data;

  const playSession = { id: header.id.toLowerCase(), activity: header.activity, seed: header.seed };
  const look = () => find(tx, learnerId, header.assignmentId, playSession);
  let assignment = await look();
  const restoredAt = assignment?.known ? null : await restoredSince(tx, delivery);
  if (!assignment && restoredAt) {
    await recoverAssignment(tx, delivery, parsed.data);
    assignment = await look();
  }
  if (!assignment) return refuse("its assignment is not one of this learner's");

  const { known } = assignment;
  if (known) {
    return known.assignmentId === assignment.id && known.seed === header.seed
      ? { ok: true, value: { playSession, assignment, stored: known.events } }
      : refuse("its id is already in use");
  }

  const contract = contractOf(assignment);
  const invalid =
    contract.settings.safeParse(settings).error ?? contract.progress.safeParse(progress).error;
  if (invalid) return malformed(invalid);
  const stored = await findPlayed(tx, actor, learnerId, manifest);
  const unknown = manifest.find(({ checksum }) => !stored.some((row) => row.checksum === checksum));
  // After a restore, the trials count although their pictures cannot be shown.
  if (unknown && !restoredAt) {
    return refuse(`it used a release of ${unknown.key} that this server does not have`);
  }

  const { rulesVersion } = header;
  const releases = asReviewed(manifest, stored);
  const deviceStartedAt = new Date(deviceStart);
  const { startedAt, dateUncertain } = await datePlay(tx, {
    ...delivery,
    deviceStartedAt,
    // The restored assignment may be younger than the one that was played.
    assignedAt: restoredAt ? new Date(0) : assignment.createdAt,
    timeZone,
  });
  await tx.playSession.create({
    select: { id: true },
    data: {
      ...header,
      ...(restoredAt && { assignmentRevision: await revisionBefore(tx, header, restoredAt) }),
      learnerId,
      settings: asJson(settings),
      startProgress: asJson(progress),
      manifest,
      pilot: await isPilot(tx, actor, { contract, rulesVersion, releases }, startedAt),
      deviceStartedAt,
      startedAt,
      dateUncertain,
      receivedAt,
      ...summaryColumns(assignment, []),
    },
  });
  return { ok: true, value: { playSession, assignment, stored: [] } };
}
