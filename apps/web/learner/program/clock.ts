import { CLOCK_TOLERANCE_MS, type Contact, clockOffset, DAY_MS } from "@playpath/game-core";

/** A stored program. One that an earlier version fetched has no `servedAt`. */
interface Fetched {
  readonly program: { readonly servedAt?: number };
  readonly fetchedAt: number;
}

/** Twice the most days offline. A longer gap is likelier a changed clock than time gone by. */
const LONGEST_GAP_MS = 180 * DAY_MS;

export const contactOf = ({ program: { servedAt }, fetchedAt }: Fetched): Contact | undefined =>
  servedAt === undefined ? undefined : { serverAt: servedAt, deviceAt: fetchedAt };

const couldFollow = (earlier: number, time: number) =>
  time > earlier - CLOCK_TOLERANCE_MS && time < earlier + LONGEST_GAP_MS;

/** A time on this device's clock, on the server's. The clock may have been put right since. */
export function serverTime(contact: Contact | undefined, time: number): number {
  const putRight =
    contact && !couldFollow(contact.deviceAt, time) && couldFollow(contact.serverAt, time);
  return putRight ? time : time + clockOffset(contact);
}

/** Why a program may not be played without the server. A wrong clock does not keep one alive. */
export function stalenessOf(fetched: Fetched, days: number): "expired" | "clock" | null {
  const contact = contactOf(fetched);
  const age = serverTime(contact, Date.now()) - fetched.fetchedAt - clockOffset(contact);
  if (Math.abs(age) < days * DAY_MS) return null;
  return age > 0 && age < LONGEST_GAP_MS ? "expired" : "clock";
}
