import type { Transaction } from "@playpath/db";
import { backendOf, type Operator, type Visitor } from "../auth/actor";
import { Refusal } from "../base/refusal";
import type { Discipline } from "../content/disciplines";
import { DEFAULT_IDLE_MINUTES, type SetupInput } from "./inputs";
import { hashPassword } from "./passwords";

const SETUP_LOCK = 72_707_370;

interface NewStaff {
  readonly name: string;
  readonly email: string;
  readonly password: string;
  readonly isAdmin: boolean;
  readonly isClinician: boolean;
  readonly disciplines?: Discipline[];
}

interface NewClinic {
  readonly name: string;
  readonly timeZone: string;
  readonly simulated: boolean;
  readonly idleMinutes?: number;
  readonly staff: readonly NewStaff[];
}

async function insertClinic(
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
    const { id } = await tx.clinic.create({ data: { ...clinic, createdAt, staff: { create } } });
    await tx.auditEntry.create({
      data: { clinicId: id, actorKind: actor.kind, action: "clinic.created", at: createdAt },
    });
  });
}

export const createClinic = (operator: Operator, clinic: NewClinic) =>
  insertClinic(operator, clinic);

export async function needsSetup(actor: Operator | Visitor): Promise<boolean> {
  return (await backendOf(actor).db.clinic.count()) === 0;
}

export async function setupStatus(visitor: Visitor) {
  const needed = await needsSetup(visitor);
  return { needed, needsToken: needed && backendOf(visitor).setupToken !== undefined };
}

const alreadySetUp = () =>
  new Refusal("conflict", "This Playpath already has a clinic. Sign in instead.");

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
      throw new Refusal(
        "invalid",
        "That is not the set-up token that Playpath printed at start-up.",
      );
    }
  }

  const { clinicName, timeZone, name, email, password } = input;
  const staff = [{ name, email, password, isAdmin: true, isClinician: true }];
  await insertClinic(
    visitor,
    { name: clinicName, timeZone, simulated: false, idleMinutes: DEFAULT_IDLE_MINUTES, staff },
    async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(${SETUP_LOCK})`;
      if ((await tx.clinic.count()) > 0) throw alreadySetUp();
    },
  );
}
