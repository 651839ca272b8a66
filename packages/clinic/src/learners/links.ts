import { randomBytes } from "node:crypto";
import type { Link, Transaction } from "@playpath/db";
import { linkDigest, normaliseCode } from "@playpath/game-core";
import {
  BACKEND,
  type Backend,
  backendOf,
  type DeviceActor,
  type RevokedDevice,
  type StaffActor,
  type Visitor,
} from "../auth/actor";
import { audit, auditEach } from "../auth/audit";
import { displayCode, newCode } from "../auth/keys";
import { changeRecord, readRecord } from "../auth/learner-scope";
import { notFound } from "../base/refusal";
import { withShowableAvatar } from "./avatars";
import { requireConsent } from "./consent";
import { avatarOf, describeLearner, findSelection } from "./description";
import type { PairingInput } from "./inputs";

export interface LinkSecrets {
  readonly token: string;
  readonly code: string;
  readonly createdAt: string;
}

/** A new token and code, and the columns that store them. */
export function mintLink(actor: StaffActor) {
  const { keys } = backendOf(actor);
  const token = randomBytes(16).toString("base64url");
  const code = newCode();
  const stored = {
    tokenHash: keys.fingerprint(token),
    codeHash: keys.fingerprint(code),
    sealed: keys.seal(`${token} ${code}`),
  };
  return { token, code, stored };
}

export async function issueLink(
  tx: Transaction,
  actor: StaffActor,
  learnerId: string,
): Promise<LinkSecrets> {
  await requireConsent(tx, learnerId, "practice");
  const { token, code, stored } = mintLink(actor);
  const { createdAt } = await tx.link.create({
    data: { learnerId, ...stored, createdAt: backendOf(actor).now() },
  });
  return { token, code: displayCode(code), createdAt: createdAt.toISOString() };
}

export const revokeLinks = (tx: Transaction, which: { learnerId: string; id?: string }, at: Date) =>
  tx.link.updateMany({ where: { ...which, revokedAt: null }, data: { revokedAt: at } });

function secretsOf(actor: StaffActor | DeviceActor, link?: Link | null): LinkSecrets | null {
  const [token, code] = (link && backendOf(actor).keys.unseal(link.sealed)?.split(" ")) ?? [];
  if (!link || !token || !code) return null;
  return { token, code: displayCode(code), createdAt: link.createdAt.toISOString() };
}

/** So that a device which was paired by one form of its link knows the other when offline. */
export async function linkDigestsFor(tx: Transaction, device: DeviceActor): Promise<string[]> {
  const link = await tx.device.findUnique({ where: { id: device.id } }).link();
  const secrets = secretsOf(device, link);
  return secrets ? [{ token: secrets.token }, { code: secrets.code }].map(linkDigest) : [];
}

/** Null when no link works: it was revoked, or made under another installation secret. */
export const readLink = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "link.read", async (tx) =>
    secretsOf(actor, await tx.link.findFirst({ where: { learnerId, revokedAt: null } })),
  );

export const revokeLink = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "link.revoked", async (tx) => {
    await revokeLinks(tx, { learnerId }, backendOf(actor).now());
  });

export const replaceLink = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "link.replaced", async (tx) => {
    await revokeLinks(tx, { learnerId }, backendOf(actor).now());
    return issueLink(tx, actor, learnerId);
  });

/** What a sheet of cards needs, by name. An archived learner's link is not handed out. */
export const readLinkCards = (actor: StaffActor, learnerIds: readonly string[]) =>
  backendOf(actor).db.$transaction(async (tx) => {
    const learners = await findSelection(tx, actor, learnerIds);
    const links = await tx.link.findMany({
      where: { learnerId: { in: [...learnerIds] }, revokedAt: null, learner: { archivedAt: null } },
    });
    await auditEach(tx, actor, learnerIds, { action: "link.read" });
    return learners.map((learner) => ({
      learner: describeLearner(learner),
      archived: learner.archivedAt !== null,
      link: secretsOf(
        actor,
        links.find(({ learnerId }) => learnerId === learner.id),
      ),
    }));
  });

type DeviceRow = Pick<DeviceActor, "id" | "learnerId" | "clinicId"> & { isRevoked: boolean };

export async function findDevice(
  backend: Backend,
  credential: string,
): Promise<DeviceActor | RevokedDevice | null> {
  // In one statement, since every trial's upload begins here.
  const [device] = await backend.db.$queryRaw<DeviceRow[]>`
    SELECT device.id::text, device."learnerId"::text, learner."clinicId"::text,
      link."revokedAt" IS NOT NULL AS "isRevoked"
    FROM "Device" device
    JOIN "Link" link ON link.id = device."linkId"
    JOIN "Learner" learner ON learner.id = device."learnerId"
    WHERE device."credentialHash" = ${backend.keys.fingerprint(credential)}`;
  if (!device) return null;
  const { id, learnerId, clinicId, isRevoked } = device;
  const kind = isRevoked ? "revoked_device" : "device";
  return { kind, id, learnerId, clinicId, [BACKEND]: backend };
}

/** Exchanges a link's token or code for a credential that belongs to one device. */
export async function pairDevice(visitor: Visitor, input: PairingInput) {
  const backend = backendOf(visitor);
  const { db, keys, throttle } = backend;
  const findLink = (where: { tokenHash: string } | { codeHash: string }) =>
    db.link.findFirst({ where: { ...where, revokedAt: null }, include: { learner: true } });

  // A token cannot be guessed, so QR codes keep working in a school that has used up its tries.
  const link = await ("token" in input
    ? findLink({ tokenHash: keys.fingerprint(input.token) })
    : throttle({ address: `code ${visitor.address}` }, () =>
        findLink({ codeHash: keys.fingerprint(normaliseCode(input.code)) }),
      ));
  if (!link) throw notFound("Link");

  const { learner, learnerId } = link;
  const credential = randomBytes(32).toString("base64url");
  const paired = await db.$transaction(async (tx) => {
    const credentialHash = keys.fingerprint(credential);
    const { id } = await tx.device.create({
      data: { learnerId, linkId: link.id, credentialHash, createdAt: backend.now() },
    });
    const { clinicId } = learner;
    const device: DeviceActor = { kind: "device", id, learnerId, clinicId, [BACKEND]: backend };
    await audit(tx, device, { action: "device.paired", learnerId, subjectId: link.id });
    return device;
  });
  return { credential, learnerId, avatar: avatarOf(await withShowableAvatar(paired, learner)) };
}
