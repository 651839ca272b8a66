import { randomBytes } from "node:crypto";
import type { Link, Transaction } from "@playpath/db";
import { linkDigest } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../../auth/actor";
import { displayCode, newCode } from "../../auth/code";
import { changeRecord, readRecord } from "../../auth/learner-scope";
import { requireConsent } from "../consent";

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

async function revokeAll(tx: Transaction, actor: StaffActor, learnerId: string): Promise<void> {
  await revokeLinks(tx, { learnerId }, backendOf(actor).now());
}

export function secretsOf(
  actor: StaffActor | DeviceActor,
  link: Link | null | undefined,
): LinkSecrets | null {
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
  changeRecord(actor, { learnerId }, "link.revoked", (tx) => revokeAll(tx, actor, learnerId));

export const replaceLink = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "link.replaced", async (tx) => {
    await revokeAll(tx, actor, learnerId);
    return issueLink(tx, actor, learnerId);
  });
