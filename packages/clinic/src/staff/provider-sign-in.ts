import { backendOf, type Visitor } from "../access/actor";
import { Refusal } from "../refusal";
import { auditAccount } from "./account-audit";
import { hasJoined } from "./credentials";
import { openSignIn } from "./sign-in-rows";

/** What an OpenID Connect provider has vouched for. */
export interface ProvidedIdentity {
  readonly issuer: string;
  readonly subject: string;
  readonly verifiedEmail: string | undefined;
}

/**
 * Makes no account. A verified address finds one the first time, and from then on only the subject
 * does, so that whoever is later given a leaver's address does not inherit their account.
 */
export function signInByProvider(visitor: Visitor, identity: ProvidedIdentity) {
  const backend = backendOf(visitor);
  const binding = { oidcIssuer: identity.issuer, oidcSubject: identity.subject };
  const email = identity.verifiedEmail?.toLowerCase();
  const include = { clinic: true };

  return backend.db.$transaction(async (tx) => {
    const bound = await tx.staff.findFirst({ where: binding, include });
    const staff = bound ?? (email && (await tx.staff.findUnique({ where: { email }, include })));
    if (!staff || staff.deactivatedAt || (!bound && staff.oidcIssuer === identity.issuer)) {
      throw new Refusal("forbidden", "That account does not belong to a member of staff here.");
    }
    if (!bound) {
      await tx.staff.update({ where: { id: staff.id }, data: binding });
      await auditAccount(tx, visitor, staff, "provider_linked");
    }
    if (!hasJoined(staff)) {
      await tx.accountLink.deleteMany({ where: { staffId: staff.id } });
      await auditAccount(tx, visitor, staff, "joined");
    }
    return openSignIn(tx, backend, staff);
  });
}
