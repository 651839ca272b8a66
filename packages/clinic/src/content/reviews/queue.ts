import type { OpenRelease } from "@playpath/game-core";
import { FIRST_TEMPLATE, thumbnailOf } from "@playpath/game-core/language";
import { activityPlaying } from "@playpath/game-core/schemas";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { newestOf, playingOf, readCatalogue } from "../catalogue";
import { type ReviewSubject, releaseSubject } from "../disciplines";
import { readFallbackUse } from "../fallback-strings";
import { forbidsPilots, lackingSignOffs, unreviewedFallbacks } from "../pilot";
import { conceptLabel, newestReleases } from "../releases";
import { readOwners } from "./owners";
import { RULES_SUBJECTS, readSignOffs, reviewsOf } from "./sign-offs";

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
