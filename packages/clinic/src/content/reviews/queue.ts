import type { Transaction } from "@playpath/db";
import { isolate, type OpenRelease } from "@playpath/game-core";
import { briefIn, FIRST_TEMPLATE, thumbnailOf } from "@playpath/game-core/language";
import { activityPlaying } from "@playpath/game-core/schemas";
import { backendOf, type InClinic, requireAdmin, type StaffActor } from "../../auth/actor";
import { type AuditRecord, audit, readStaffNames } from "../../auth/audit";
import { conflict, forbidden, invalid, notFound } from "../../base/refusal";
import { csvFile } from "../../files/csv";
import { newestOf, playingOf, readCatalogue } from "../catalogue";
import {
  type Discipline,
  NEEDED_SIGN_OFFS,
  type ReviewSubject,
  releaseSubject,
} from "../disciplines";
import { readFallbackUse } from "../fallback-strings";
import { forbidsPilots, lackingSignOffs, unreviewedFallbacks } from "../pilot";
import { lockReleases } from "../publish";
import { conceptLabel, newestReleases, ofKind } from "../releases";
import type { OwnerInput } from "./inputs";
import { activityAuditId, RULES_SUBJECTS, readSignOffs, reviewsOf } from "./sign-offs";

/** Someone who has left, or no longer holds the discipline, owns nothing. */
async function readOwners(tx: Transaction, { clinicId }: InClinic) {
  const staff = await tx.staff.findMany({
    where: { clinicId, deactivatedAt: null, disciplines: { isEmpty: false } },
    select: { id: true, name: true, disciplines: true },
    orderBy: { name: "asc" },
  });
  const reviewers = staff.map((one) => ({ ...one, disciplines: one.disciplines as Discipline[] }));
  const holderOf = (discipline: Discipline, staffId: string | undefined) =>
    reviewers.find((one) => one.id === staffId && one.disciplines.includes(discipline));
  const rows = await tx.reviewOwner.findMany({ where: { clinicId } });
  const owners = new Map(rows.map((row) => [`${row.kind}/${row.key}/${row.discipline}`, row]));
  function ownerOf({ kind, key }: { kind: string; key: string }, discipline: Discipline) {
    const owner = holderOf(discipline, owners.get(`${kind}/${key}/${discipline}`)?.staffId);
    return owner ? { id: owner.id, name: owner.name } : null;
  }
  return { reviewers, holderOf, ownerOf };
}

/** An admin gives reviews to anyone. A reviewer takes those that nobody has, or gives up their own. */
export function setReviewOwner(actor: StaffActor, { discipline, subjects, staffId }: OwnerInput) {
  const { clinicId } = actor;
  return backendOf(actor).db.$transaction(async (tx) => {
    await lockReleases(tx);
    const { holderOf, ownerOf } = await readOwners(tx, actor);
    if (!actor.isAdmin && (!holderOf(discipline, actor.id) || (staffId ?? actor.id) !== actor.id)) {
      throw forbidden(
        "Only an admin can give a review to someone else, or in a discipline that is not theirs.",
      );
    }
    if (staffId && !holderOf(discipline, staffId)) {
      throw invalid("An owner must be a colleague who holds this discipline.");
    }

    const { lineages, lineageOf } = await readCatalogue(tx, actor);
    const known = [...lineages, ...RULES_SUBJECTS];
    for (const subject of subjects) {
      const exists = known.some(({ kind, key }) => kind === subject.kind && key === subject.key);
      if (!exists || !NEEDED_SIGN_OFFS[subject.kind].includes(discipline)) throw notFound("Review");
      const owner = ownerOf(subject, discipline);
      if (!actor.isAdmin && owner && owner.id !== actor.id) {
        throw conflict(`${isolate(owner.name)} already has the review of ${subject.key}.`);
      }
    }

    await tx.reviewOwner.deleteMany({ where: { clinicId, discipline, OR: subjects } });
    const changes = subjects.map(
      (subject): AuditRecord => ({
        action: "review.owner_changed",
        subjectId: lineageOf(subject)?.releases[0]?.id ?? activityAuditId(subject.key),
      }),
    );
    await audit(tx, actor, ...changes);
    if (staffId === null) return audit(tx, actor, { action: "review.unassigned" });
    await tx.reviewOwner.createMany({
      data: subjects.map((subject) => ({ ...subject, clinicId, discipline, staffId })),
      skipDuplicates: true,
    });
    await audit(tx, actor, { action: "review.assigned", subjectId: staffId });
  });
}

/** The newest release of every concept and language, and each activity's rules, with their reviews. */
export async function readReviewQueue(actor: StaffActor) {
  const { db } = backendOf(actor);
  const { all, catalogue } = await newestReleases(db, actor);
  const signOffs = await readSignOffs(db, actor);
  const { reviewers, ownerOf } = await readOwners(db, actor);

  function itemOf(subject: ReviewSubject, concept?: OpenRelease) {
    const playing = playingOf(catalogue.lineageOf(subject)?.releases ?? []);
    return {
      subject,
      label: concept ? conceptLabel(concept) : null,
      picture: (concept && thumbnailOf(concept)) ?? null,
      /** An approved release plays while this one is in review. */
      standsBehind: playing !== undefined && playing.checksum !== subject.version,
      reviews: reviewsOf(subject, signOffs).map((review) => ({
        ...review,
        owner: ownerOf(subject, review.discipline),
      })),
    };
  }

  return {
    me: {
      id: actor.id,
      disciplines: reviewers.find(({ id }) => id === actor.id)?.disciplines ?? [],
    },
    reviewers,
    pilotsForbidden: await forbidsPilots(db, actor),
    items: [
      ...RULES_SUBJECTS.map((subject) => itemOf(subject)),
      ...all.map((one) => itemOf(releaseSubject(one), one.kind === "concept" ? one : undefined)),
    ],
    withdrawn: catalogue.lineages
      .filter(({ releases }) => !newestOf(releases))
      .map(({ kind, key }) => ({ kind, key })),
  };
}

/** What an editor needs to say whether a plan would be a pilot: all in play that lacks a sign-off. */
export async function readPilotPolicy(actor: StaffActor) {
  const { db } = backendOf(actor);
  const catalogue = await readCatalogue(db, actor);
  const { lineages, approvals } = catalogue;
  const playing = lineages.flatMap(({ releases }) => playingOf(releases) ?? []);
  const showsFallbacks = await readFallbackUse(db, actor, catalogue);
  const played = { contract: activityPlaying(FIRST_TEMPLATE.name), releases: playing };
  return {
    forbidden: await forbidsPilots(db, actor),
    unreviewed: [
      ...lackingSignOffs(approvals, [...RULES_SUBJECTS, ...playing.map(releaseSubject)]),
      ...unreviewedFallbacks(approvals, showsFallbacks, played),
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

const COLUMNS = [
  ...["game_key", "concept_key", "template", "purpose", "difficulty", "owner", "review_status"],
  ...NEEDED_SIGN_OFFS.concept.flatMap((discipline) => [
    `${discipline}_status`,
    `${discipline}_owner`,
  ]),
  "release",
];

const SHIPPED_OWNER = "Playpath maintainers";

function statusOf(reviews: ReturnType<typeof reviewsOf>): string {
  const statuses = reviews.map(({ status }) => status);
  if (statuses.includes("changes_requested")) return "changes_requested";
  if (!statuses.includes("waiting")) return "approved";
  return statuses.includes("approved") ? "in_review" : "unreviewed";
}

/** A row for each game of these concepts. Its owner is whoever published the release. */
export async function gamesListCsv(
  tx: Transaction,
  actor: InClinic,
  releases: readonly OpenRelease[],
): Promise<string> {
  const { lineageOf } = await readCatalogue(tx, actor);
  const signOffs = await readSignOffs(tx, actor);
  const { ownerOf } = await readOwners(tx, actor);
  const nameOf = await readStaffNames(tx, actor);

  const rows = ofKind("concept", releases).flatMap((release) => {
    const stored = lineageOf(release)?.releases.find((one) => one.checksum === release.checksum);
    const reviews = reviewsOf(releaseSubject(release), signOffs);
    const tracking = [
      nameOf(stored?.authorId) ?? SHIPPED_OWNER,
      stored?.withdrawn ? "withdrawn" : statusOf(reviews),
      ...reviews.flatMap(({ discipline, status }) => [status, ownerOf(release, discipline)?.name]),
      `sha256:${release.checksum}`,
    ];

    return briefIn(release).games.map(({ game_key, template, purpose, difficulty }) => [
      game_key,
      release.key,
      template,
      purpose,
      difficulty,
      ...tracking,
    ]);
  });
  return csvFile(COLUMNS, rows);
}

/** For the newest release of every concept. */
export async function exportGamesList(actor: StaffActor): Promise<string> {
  const { db } = backendOf(actor);
  return gamesListCsv(db, actor, (await newestReleases(db, actor)).all);
}
