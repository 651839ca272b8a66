import type { Assignment, Learner } from "@playpath/db";
import { canonicalJson, describeProblem } from "@playpath/game-core";
import { backendOf, requireAdmin, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { contractOf } from "../base/rows";
import {
  type Catalogue,
  type ClinicRelease,
  catalogueOf,
  playingOf,
  readCatalogue,
} from "../content/catalogue";
import { forbidsPilots, readPilotRule } from "../content/pilot";
import { openOneOfEach } from "../content/releases";
import type { ReleaseChange } from "../content/reviews/inputs";
import { findLineage, findRelease } from "../content/reviews/sign-offs";
import { releasesChangedBy } from "../content/reviews/withdrawals";
import { describeLearner } from "../learners/description";
import { contentAmong } from "./program";

const MOST_NAMED = 12;
const EFFECTS = ["loses_content", "forbidden", "unacknowledged", "switches", "returns"] as const;

interface Situation {
  readonly catalogue: Catalogue;
  readonly pilotsForbidden: boolean;
}

/** Gives, for an assignment, the releases that it plays or why it does not. */
async function outcomesIn(actor: StaffActor, { catalogue, pilotsForbidden }: Situation) {
  const chosen = await openOneOfEach(backendOf(actor).db, actor, catalogue);
  const judgePilot = await readPilotRule(backendOf(actor).db, actor, catalogue, pilotsForbidden);
  // A large caseload holds few distinct plans, and each is slow to load.
  const loaded = new Map<string, ReturnType<ReturnType<typeof contentAmong>["load"]>>();

  return ({ learner, ...assignment }: Assignment & { learner: Learner }) => {
    const { language, excludedConcepts, excludedCategories } = learner;
    const { activity, settings, pilotAcknowledgedAt } = assignment;
    const plan = canonicalJson([
      activity,
      settings,
      language,
      excludedConcepts,
      excludedCategories,
    ]);
    const contract = contractOf(assignment);
    const content = loaded.get(plan) ?? contentAmong(chosen, learner).load(contract, settings);
    loaded.set(plan, content);

    const { releases, problems } = content;
    if (!releases) return { stop: "loses_content" as const, plays: null, problems };
    const { stop } = judgePilot({ contract, releases }, pilotAcknowledgedAt);
    return { stop, plays: stop ? null : releases.map(({ checksum }) => checksum).join(), problems };
  };
}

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
  const [was, willBe] = [await outcomesIn(actor, before), await outcomesIn(actor, after)];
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

async function situationOf(actor: StaffActor): Promise<Situation> {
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
