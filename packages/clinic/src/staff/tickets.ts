import { type Backend, backendOf, type Operator, type StaffActor } from "../auth/actor";
import { findSignIn, findSignIns } from "./sign-in-rows";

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
  const backend = backendOf(operator);
  const clinicians = (await findSignIns(backend, signInIds)).filter(
    ({ kind, isClinician }) => kind === "staff" && isClinician,
  );
  const places = await backend.db.careTeamMember.findMany({
    where: { staffId: { in: clinicians.map(({ id }) => id) } },
  });
  const caseloadOf = (staffId: string) =>
    new Set(places.filter((place) => place.staffId === staffId).map((place) => place.learnerId));
  return new Map(clinicians.map(({ id, signInId }) => [signInId, caseloadOf(id)]));
}
