import type { Learner, Transaction } from "@playpath/db";
import { refOf } from "@playpath/game-core";
import { ACTIVITIES } from "@playpath/game-core/schemas";
import type { Operator, StaffActor } from "../../auth/actor";
import { asJson } from "../../base/stored-json";
import { isPilot } from "../../content/pilot";
import { currentReleases } from "../../content/releases";

/** What a learner's group play is drawn from. It needs the sign-offs that SET needs. */
export async function groupContent(
  tx: Transaction,
  { clinicId, language }: Learner,
  actor: StaffActor | Operator,
  asOf: Date,
) {
  const inClinic = { ...actor, clinicId };
  const locale = (await currentReleases(tx, inClinic)).find("locale", language);
  const manifest = locale ? [refOf(locale)] : [];
  const pilot = await isPilot(tx, inClinic, { contract: ACTIVITIES.set, releases: manifest }, asOf);
  return { manifest: asJson(manifest), pilot };
}
