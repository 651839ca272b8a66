import { ACTIVITIES } from "@playpath/game-core/schemas";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { releaseSubject } from "../disciplines";
import { playingOf, readLineages } from "../lineage";
import { forbidsPilots } from "../pilot";
import { unreviewedStandIns } from "../sign-offs";
import { readStandInUse } from "../stand-ins";
import { RULES_SUBJECTS } from "./subjects";

/** What an editor needs to say whether a plan would be a pilot: all in play that lacks a sign-off. */
export async function readPilotPolicy(actor: StaffActor) {
  const { db } = backendOf(actor);
  const standing = await readLineages(db, actor);
  const { lineages, ledger } = standing;
  const playing = lineages.flatMap(({ releases }) => playingOf(releases) ?? []);
  const showsStandIns = await readStandInUse(db, actor, standing);
  const played = { contract: ACTIVITIES.concepts, releases: playing };
  return {
    forbidden: await forbidsPilots(db, actor),
    unreviewed: [
      ...[...RULES_SUBJECTS, ...playing.map(releaseSubject)]
        .map((subject) => ({ ...subject, missing: ledger.missing(subject), standIns: false }))
        .filter(({ missing }) => missing.length > 0),
      ...unreviewedStandIns(ledger, showsStandIns, played),
    ],
  };
}

/** Pilots that are already assigned leave the learners' devices, and return if this is undone. */
export async function forbidPilots(actor: StaffActor, pilotsForbidden: boolean) {
  requireAdmin(actor);
  await backendOf(actor).db.$transaction(async (tx) => {
    await tx.clinic.update({ where: { id: actor.clinicId }, data: { pilotsForbidden } });
    await audit(tx, actor, {
      action: `clinic.pilots_${pilotsForbidden ? "forbidden" : "allowed"}`,
    });
  });
}
