import type { OpenRelease } from "@playpath/game-core";
import { briefIn, exemplarsIn, picturesIn } from "@playpath/game-core/language";
import { backendOf, type StaffActor } from "../../auth/actor";
import { type ReviewSubject, releaseSubject } from "../disciplines";
import { conceptLabel } from "../library";
import { newestOf, playingOf } from "../lineage";
import { forbidsPilots } from "../pilot";
import { newestReleases } from "../releases";
import { readOwners } from "./owners";
import { readSignOffs, reviewsOf } from "./records";
import { RULES_SUBJECTS } from "./subjects";

function thumbnailOf(release: OpenRelease) {
  const [typical] = exemplarsIn(briefIn(release), ["isolated"]);
  return (typical && picturesIn(release)[typical.asset_key]) ?? null;
}

/** The newest release of every concept and language, and each activity's rules, with their reviews. */
export async function readReviewQueue(actor: StaffActor) {
  const { db } = backendOf(actor);
  const { all, standing } = await newestReleases(db, actor);
  const signOffs = await readSignOffs(db, actor);
  const { reviewers, ownerOf } = await readOwners(db, actor);

  function itemOf(subject: ReviewSubject, concept?: OpenRelease) {
    const playing = playingOf(standing.lineageOf(subject)?.releases ?? []);
    return {
      subject,
      label: concept ? conceptLabel(concept) : null,
      picture: concept ? thumbnailOf(concept) : null,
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
    withdrawn: standing.lineages
      .filter(({ releases }) => !newestOf(releases))
      .map(({ kind, key }) => ({ kind, key })),
  };
}
