import type { Assignment, PlaySession, Transaction } from "@playpath/db";
import {
  CLOCK_TOLERANCE_MS,
  type Contact,
  calendarDay,
  clockOffset,
  type Result,
} from "@playpath/game-core";
import {
  contactSchema,
  findActivity,
  headerSchema,
  instantSchema,
} from "@playpath/game-core/schemas";
import type { z } from "zod";
import { audit } from "../auth/audit";
import { conflict } from "../base/refusal";
import { asJson, contractOf, removalSubject } from "../base/rows";
import { describeIssues } from "../base/schemas";
import { isPilot } from "../content/pilot";
import { asReviewed, findPlayed } from "../learners/own-content/photos";
import type { Assigned } from "../outcomes/goals/derive";
import { NEWEST_FIRST } from "../play/observations";
import { type Admitted, type EventContent, type ReceivedUpload, summaryColumns } from "./events";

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
async function findAssigned(
  tx: Transaction,
  learnerId: string,
  assignmentId: string,
  play: Admitted,
) {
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
  received: ReceivedUpload,
  timeZone: string,
): Promise<Admission> {
  const { actor, learnerId, upload, receivedAt } = received;
  const parsed = headerSchema.safeParse(upload.playSession);
  if (!parsed.success) return malformed(parsed.error);
  const { settings, progress, manifest, startedAt: deviceStart, ...header } = parsed.data;

  const playSession = { id: header.id.toLowerCase(), activity: header.activity, seed: header.seed };
  const look = () => findAssigned(tx, learnerId, header.assignmentId, playSession);
  let assignment = await look();
  const restoredAt = assignment?.known ? null : await restoredSince(tx, received);
  if (!assignment && restoredAt) {
    await recoverAssignment(tx, received, parsed.data);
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
    ...received,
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

interface Arrival extends ReceivedUpload {
  readonly deviceStartedAt: Date;
  readonly assignedAt: Date;
  readonly timeZone: string;
}

/** For an upload that names no contact: how the clock stood in the last play that could be dated. */
async function lastDatedPlay(tx: Transaction, learnerId: string): Promise<Contact | undefined> {
  const last = await tx.playSession.findFirst({
    where: { learnerId, assignmentId: { not: null }, dateUncertain: false },
    select: { startedAt: true, deviceStartedAt: true },
    orderBy: NEWEST_FIRST,
  });
  return last ? { serverAt: +last.startedAt, deviceAt: +last.deviceStartedAt } : undefined;
}

/**
 * When a play session began, on the server's clock. The device's clock is known at its last contact
 * before the play and at the upload, and may have been changed in between. Each of the two gives a
 * start, which is possible if it lies between them. With none, or two on different days, the date
 * is uncertain.
 */
async function datePlay(
  tx: Transaction,
  { learnerId, upload, deviceStartedAt, assignedAt, receivedAt, timeZone }: Arrival,
): Promise<Pick<PlaySession, "startedAt" | "dateUncertain">> {
  const startBy = (contact: Contact | undefined, notBefore = +assignedAt): number[] => {
    const start = +deviceStartedAt + clockOffset(contact);
    const earliest = Math.max(+assignedAt, notBefore);
    if (start < earliest - CLOCK_TOLERANCE_MS || start > +receivedAt + CLOCK_TOLERANCE_MS)
      return [];
    return [Math.min(+receivedAt, Math.max(earliest, start))];
  };
  const sentAt = instantSchema.safeParse(upload.sentAt).data;
  const sending = sentAt ? { serverAt: +receivedAt, deviceAt: Date.parse(sentAt) } : undefined;
  const contact = contactSchema.safeParse(upload.contact).data;
  const before = contact ?? (await lastDatedPlay(tx, learnerId));

  // Earlier play may have been on another device, so it ranks below the clock at sending.
  const [start, other = start] = contact
    ? [...startBy(contact, contact.serverAt), ...startBy(sending, contact.serverAt)]
    : [...startBy(sending), ...startBy(before, before?.serverAt)];
  if (start === undefined || other === undefined) {
    return { startedAt: receivedAt, dateUncertain: true };
  }
  const inDoubt =
    Math.abs(start - other) > CLOCK_TOLERANCE_MS &&
    calendarDay(start, timeZone) !== calendarDay(other, timeZone);
  return { startedAt: new Date(start), dateUncertain: inDoubt };
}

// A device may have played a program that a restore has since undone. Its play is real all the same.

type Header = z.infer<typeof headerSchema>;

/** When the clinic was first restored after the device fetched the program that it played. */
async function restoredSince(tx: Transaction, { actor, upload, receivedAt }: ReceivedUpload) {
  const fetched = new Date(
    contactSchema.safeParse(upload.contact).data?.serverAt ??
      headerSchema.safeParse(upload.playSession).data?.startedAt ??
      Number.NaN,
  );
  // A device can send any number at all.
  if (!(fetched.getTime() >= 0 && fetched <= receivedAt)) return null;
  const restore = await tx.auditEntry.findFirst({
    where: { clinicId: actor.clinicId, action: "clinic.restored", at: { gte: fetched } },
    orderBy: { at: "asc" },
  });
  return restore?.at ?? null;
}

/** Made again as a removed assignment: it takes its play, and offers and asks for nothing. */
async function recoverAssignment(tx: Transaction, received: ReceivedUpload, header: Header) {
  const { actor, learnerId, receivedAt } = received;
  const { assignmentId: id, activity, assignmentRevision: revision } = header;
  const contract = findActivity(activity);
  if (!contract?.settings.safeParse(header.settings).success) return;
  // A goal's phase is added on the way to the device.
  const { goal: _, ...settings } = header.settings as { goal?: unknown };
  const { count } = await tx.assignment.createMany({
    data: {
      ...{ id, learnerId, activity, revision, settings: asJson(settings) },
      ...{ instructions: "", timesPerDay: 1, daysPerWeek: 1, dailyMaximum: 1 },
      position: await tx.assignment.count({ where: { learnerId } }),
      progress: asJson(contract.rules.initialProgress),
      createdAt: new Date(Math.min(Date.parse(header.startedAt), +receivedAt)),
      removedAt: receivedAt,
    },
    skipDuplicates: true,
  });
  if (count > 0)
    await audit(tx, actor, { action: "assignment.recovered", learnerId, subjectId: id });
}

/**
 * Revisions that a restore undid are numbered again. Play from one of them must not pass for later
 * than a level that a clinician chooses after the restore.
 */
async function revisionBefore(
  tx: Transaction,
  { assignmentId, assignmentRevision }: Pick<Header, "assignmentId" | "assignmentRevision">,
  restoredAt: Date,
): Promise<number> {
  const { revision, levelChoices } = await tx.assignment.findUniqueOrThrow({
    where: { id: assignmentId },
    select: { revision: true, levelChoices: { where: { chosenAt: { gte: restoredAt } } } },
  });
  return Math.min(assignmentRevision, revision, ...levelChoices.map((one) => one.revision - 1));
}

/** Play can be offered as another learner's only if a restore lost the one who played it. */
export async function requireLostLearner(tx: Transaction, received: ReceivedUpload, id: string) {
  const isKnown =
    (await tx.learner.count({ where: { id } })) > 0 ||
    (await tx.removal.count({ where: { subject: removalSubject(id), kind: "erasure" } })) > 0;
  if (isKnown || !(await restoredSince(tx, received))) {
    throw conflict("This play is another learner's.");
  }
}
