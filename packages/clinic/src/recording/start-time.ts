import type { PlaySession, Transaction } from "@playpath/db";
import { CLOCK_TOLERANCE_MS, type Contact, calendarDay, clockOffset } from "@playpath/game-core";
import { contactSchema, instantSchema } from "@playpath/game-core/schemas";
import { NEWEST_FIRST } from "../play/counted";
import type { UploadInput } from "./inputs";

interface Arrival {
  readonly learnerId: string;
  readonly upload: UploadInput;
  readonly deviceStartedAt: Date;
  readonly assignedAt: Date;
  readonly receivedAt: Date;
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
export async function datePlay(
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
