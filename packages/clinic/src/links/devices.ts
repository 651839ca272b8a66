import { randomBytes } from "node:crypto";
import {
  BACKEND,
  type Backend,
  backendOf,
  type DeviceActor,
  type RevokedDevice,
  type Visitor,
} from "../access/actor";
import { audit } from "../access/audit";
import type { PairingInput } from "../inputs";
import { avatarOf } from "../learners/description";
import { notFound } from "../refusal";
import { normaliseCode } from "./code";

export async function findDevice(
  backend: Backend,
  credential: string,
): Promise<DeviceActor | RevokedDevice | null> {
  const device = await backend.db.device.findUnique({
    where: { credentialHash: backend.keys.fingerprint(credential) },
    include: { link: { select: { revokedAt: true } }, learner: { select: { clinicId: true } } },
  });
  if (!device) return null;
  return {
    kind: device.link.revokedAt ? "revoked_device" : "device",
    id: device.id,
    learnerId: device.learnerId,
    clinicId: device.learner.clinicId,
    [BACKEND]: backend,
  };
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
  await db.$transaction(async (tx) => {
    const credentialHash = keys.fingerprint(credential);
    const { id } = await tx.device.create({
      data: { learnerId, linkId: link.id, credentialHash, createdAt: backend.now() },
    });
    const { clinicId } = learner;
    const device: DeviceActor = { kind: "device", id, learnerId, clinicId, [BACKEND]: backend };
    await audit(tx, device, { action: "device.paired", learnerId, subjectId: link.id });
  });
  return { credential, learnerId, avatar: avatarOf(learner) };
}
