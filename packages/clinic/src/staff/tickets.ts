import { type Backend, backendOf, type Operator, type StaffActor } from "../access/actor";
import { findSignIn } from "./sign-ins";

const TICKET_MS = 60_000;
const PREFIX = "socket ticket";

/** Lets a page open a socket as its sign-in. Another site's page cannot get one, as it could a cookie. */
export function issueTicket(actor: StaffActor): string {
  const { keys, now } = backendOf(actor);
  const claim = `${actor.signInId}.${now().getTime() + TICKET_MS}`;
  return keys.seal(`${PREFIX}.${claim}`);
}

export async function redeemTicket(backend: Backend, ticket: string): Promise<StaffActor | null> {
  const [prefix, signInId, expires] = backend.keys.unseal(ticket)?.split(".") ?? [];
  if (prefix !== PREFIX || !signInId || Number(expires) < backend.now().getTime()) return null;
  const staff = await findSignIn(backend, signInId);
  return staff?.kind === "staff" && staff.isClinician ? staff : null;
}

/** Of these sign-ins, the clinicians' that are neither ended nor locked, each with its caseload. */
export async function stillSignedIn(operator: Operator, signInIds: readonly string[]) {
  const { db, now } = backendOf(operator);
  const signIns = await db.signIn.findMany({
    where: {
      id: { in: [...signInIds] },
      endedAt: null,
      lockedAt: null,
      expiresAt: { gt: now() },
      staff: { isClinician: true },
    },
    select: { id: true, staff: { select: { caseload: { select: { learnerId: true } } } } },
  });
  return new Map(
    signIns.map(({ id, staff }) => [id, new Set(staff.caseload.map((one) => one.learnerId))]),
  );
}
