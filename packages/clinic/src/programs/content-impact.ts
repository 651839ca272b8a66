import { describeProblem } from "@playpath/game-core";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { type ClinicRelease, catalogueOf, playingOf, readCatalogue } from "../content/catalogue";
import { forbidsPilots } from "../content/pilot";
import { openOneOfEach } from "../content/releases";
import type { ReleaseChange } from "../content/reviews/inputs";
import { findLineage, findRelease } from "../content/reviews/sign-offs";
import { releasesChangedBy } from "../content/reviews/withdrawals";
import { describeLearner } from "../learners/description";
import { readPlayability } from "./program";

const MOST_NAMED = 12;
const EFFECTS = ["loses_content", "forbidden", "unacknowledged", "switches", "returns"] as const;

type Situation = Awaited<ReturnType<typeof situationOf>>;

/** An admin is given counts and the clinicians to tell, and names only their own learners. */
async function impactOf(actor: StaffActor, before: Situation, after: Situation) {
  const { db } = backendOf(actor);
  const assignments = await db.assignment.findMany({
    where: {
      removedAt: null,
      paused: false,
      learner: { clinicId: actor.clinicId, archivedAt: null },
    },
    include: {
      learner: {
        include: { careTeam: { select: { staff: { select: { id: true, name: true } } } } },
      },
    },
  });
  const judgeIn = async ({ catalogue, pilotsForbidden }: Situation) =>
    readPlayability(db, actor, await openOneOfEach(db, actor, catalogue), pilotsForbidden);
  const [was, willBe] = [await judgeIn(before), await judgeIn(after)];
  const affected = assignments.flatMap((assignment) => {
    const [from, to] = [was(assignment), willBe(assignment)];
    if (from.plays === to.plays) return [];
    const effect = to.stop ?? (from.stop ? "returns" : "switches");
    return { learner: assignment.learner, effect, reasons: to.problems.map(describeProblem) };
  });

  const learners = [...new Map(affected.map(({ learner }) => [learner.id, learner])).values()];
  const own = learners.filter(
    ({ careTeam }) => actor.isClinician && careTeam.some(({ staff }) => staff.id === actor.id),
  );
  if (own.length > 0) await audit(db, actor, { action: "caseload.read" });
  const clinicians = learners.flatMap(({ careTeam }) => careTeam.map(({ staff }) => staff.name));
  return {
    learners: learners.length,
    effects: EFFECTS.map((effect) => ({
      effect,
      assignments: affected.filter((one) => one.effect === effect).length,
    })).filter(({ assignments }) => assignments > 0),
    /** Why those that lose content could not be played. */
    reasons: [...new Set(affected.flatMap(({ reasons }) => reasons))],
    clinicians: [...new Set(clinicians)].sort(),
    ownLearners: own
      .map((learner) => describeLearner(learner).name)
      .sort()
      .slice(0, MOST_NAMED),
    ownCount: own.length,
  };
}

async function situationOf(actor: StaffActor) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  return {
    catalogue: await readCatalogue(db, actor),
    pilotsForbidden: await forbidsPilots(db, actor),
  };
}

/** What forbidding pilots would do to the assignments that learners now have. */
export async function previewForbiddingPilots(actor: StaffActor) {
  const now = await situationOf(actor);
  return impactOf(actor, now, { ...now, pilotsForbidden: true });
}

/** What a withdrawal, a rollback or a reinstatement would do, without doing it. */
export async function previewReleaseChange(actor: StaffActor, { action, ...ref }: ReleaseChange) {
  const now = await situationOf(actor);
  const lineage = findLineage(now.catalogue, ref);
  const changed = releasesChangedBy(action, lineage.releases, findRelease(now.catalogue, ref));
  const withdrawal = { withdrawnAt: backendOf(actor).now(), reinstatedAt: null };
  const change = (release: ClinicRelease): ClinicRelease =>
    action === "reinstate"
      ? { ...release, withdrawn: false }
      : {
          ...release,
          withdrawn: true,
          withdrawals: [
            ...release.withdrawals,
            { ...withdrawal, id: "", staffId: actor.id, reason: "" },
          ],
        };

  const releases = lineage.releases.map((one) => (changed.includes(one) ? change(one) : one));
  const lineages = now.catalogue.lineages.map((one) =>
    one === lineage ? { ...one, releases } : one,
  );
  const catalogue = catalogueOf(lineages, now.catalogue.approvals);
  const next = playingOf(releases);
  return {
    ...(await impactOf(actor, now, { ...now, catalogue })),
    changed: changed.map(({ checksum }) => checksum),
    /** Null when no release would be left to play. */
    next: next ? { checksum: next.checksum, approved: next.approved } : null,
  };
}
