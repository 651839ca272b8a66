import type { Clinic, Prisma, Staff, Transaction } from "@playpath/db";
import {
  backendOf,
  type Operator,
  requireAdmin,
  type StaffActor,
  type Visitor,
} from "../auth/actor";
import { audit, auditAs } from "../auth/audit";
import { conflict, invalid, refuseStale } from "../base/refusal";
import { clinicOf, lockName } from "../base/rows";
import type { Discipline } from "../content/disciplines";
import { hashPassword, JOINED } from "./credentials";
import { DEFAULT_IDLE_MINUTES, type SecurityInput, type SetupInput } from "./inputs";
import { applyIdleLimit } from "./sign-ins";
import { changeColleague } from "./staff-changes";

interface NewStaff extends Pick<Staff, "name" | "email" | "isAdmin" | "isClinician"> {
  readonly password: string;
  readonly disciplines?: Discipline[];
}

interface NewClinic extends Pick<Clinic, "name" | "timeZone" | "simulated"> {
  readonly idleMinutes?: number;
  readonly staff: readonly NewStaff[];
}

export async function insertClinic(
  tx: Transaction,
  { kind: actorKind }: Operator | Visitor,
  data: Prisma.ClinicCreateInput,
): Promise<string> {
  const { id: clinicId, createdAt: at } = await tx.clinic.create({ data });
  await auditAs(tx, { clinicId, actorKind, at }, { action: "clinic.created" });
  return clinicId;
}

export async function createClinic(
  actor: Operator | Visitor,
  { staff, ...clinic }: NewClinic,
  check?: (tx: Transaction) => Promise<void>,
): Promise<void> {
  const { db, now } = backendOf(actor);
  const createdAt = now();
  const create = await Promise.all(
    staff.map(async ({ password, email, ...member }) => ({
      ...member,
      email: email.toLowerCase(),
      passwordHash: await hashPassword(password),
      createdAt,
    })),
  );
  await db.$transaction(async (tx) => {
    await check?.(tx);
    await insertClinic(tx, actor, { ...clinic, createdAt, staff: { create } });
  });
}

export async function needsSetup(actor: Operator | Visitor): Promise<boolean> {
  return (await backendOf(actor).db.clinic.count()) === 0;
}

export async function setupStatus(visitor: Visitor) {
  const needed = await needsSetup(visitor);
  return { needed, needsToken: needed && backendOf(visitor).setupToken !== undefined };
}

const alreadySetUp = () => conflict("This Playpath already has a clinic. Sign in instead.");

/** The first visit creates the clinic and a staff member who is admin and clinician. */
export async function setUp(visitor: Visitor, input: SetupInput): Promise<void> {
  const { keys, setupToken, throttle } = backendOf(visitor);
  if (!(await needsSetup(visitor))) throw alreadySetUp();
  if (setupToken !== undefined) {
    const accepted = await throttle(
      { address: visitor.address },
      async () => keys.fingerprint(input.token ?? "") === keys.fingerprint(setupToken) || null,
    );
    if (!accepted) {
      throw invalid("That is not the set-up token that Playpath printed at start-up.");
    }
  }

  const { clinicName, timeZone, name, email, password } = input;
  const staff = [{ name, email, password, isAdmin: true, isClinician: true }];
  const clinic = { name: clinicName, timeZone, idleMinutes: DEFAULT_IDLE_MINUTES, staff };
  await createClinic(visitor, { ...clinic, simulated: false }, async (tx) => {
    await lockName(tx, "set-up");
    if ((await tx.clinic.count()) > 0) throw alreadySetUp();
  });
}

export async function readSecurity(admin: StaffActor) {
  requireAdmin(admin);
  const { db, mailer } = backendOf(admin);
  const { requiresTotp, idleMinutes, staff } = await db.clinic.findUniqueOrThrow({
    where: { id: admin.clinicId },
    include: { staff: { where: { deactivatedAt: null, totpSecret: null, ...JOINED } } },
  });
  return {
    requiresTotp,
    idleMinutes,
    staffWithoutTotp: staff.length,
    youHaveTotp: staff.every(({ id }) => id !== admin.id),
    sendsEmail: mailer !== undefined,
  };
}

/** Whatever is left out stays as it is. */
export function setSecurity(admin: StaffActor, input: SecurityInput): Promise<void> {
  const { requiresTotp, idleMinutes } = input;
  return changeColleague(admin, admin.id, async (tx, self) => {
    if (requiresTotp && !self.totpSecret) {
      throw conflict("Add an authenticator app to your own account first.");
    }
    const before = await clinicOf(tx, admin);
    refuseStale(input.from, before.idleMinutes, "The idle limit was");
    await tx.clinic.update({ where: { id: admin.clinicId }, data: { requiresTotp, idleMinutes } });
    if (idleMinutes !== undefined) await applyIdleLimit(tx, admin, idleMinutes);
    await audit(tx, admin, { action: "clinic.security_changed" });
  });
}
