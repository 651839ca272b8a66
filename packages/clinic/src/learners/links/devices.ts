import { randomBytes } from "node:crypto";
import { normaliseCode } from "@playpath/game-core";
import {
  BACKEND,
  type Backend,
  backendOf,
  type DeviceActor,
  type RevokedDevice,
  type Visitor,
} from "../../auth/actor";
import { audit } from "../../auth/audit";
import { notFound } from "../../base/refusal";
import { withShowableAvatar } from "../avatars";
import { avatarOf } from "../description";
import type { PairingInput } from "../inputs";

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
