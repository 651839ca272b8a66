import { guaranteed, type ReleaseRef, refOf } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { type ReviewSubject, releaseSubject, subjectId } from "../disciplines";
import { conceptLabel } from "../library";
import { playingOf, readLineages } from "../lineage";
import { openStored } from "../releases";
import type { LineageInput } from "./inputs";
import { readSignOffs, reviewsOf } from "./records";
import { findLineage, findRelease, resolveSubject, signOffsAbout } from "./subjects";
import { canRollBackTo } from "./withdrawal-plan";

/** Every release of a concept or a language, newest first, as it stands in this clinic. */
export async function readReleaseHistory(actor: StaffActor, named: LineageInput) {
  const { db } = backendOf(actor);
  const { releases } = findLineage(await readLineages(db, actor), named);
  const signOffs = await readSignOffs(db, actor, signOffsAbout(named));
  const staff = await db.staff.findMany({
    where: { clinicId: actor.clinicId },
    select: { id: true, name: true },
  });
  const nameOf = (staffId: string | null) => staff.find(({ id }) => id === staffId)?.name ?? null;
  const [newest] = await openStored(db, actor, releases.slice(0, 1));

  return {
    label: newest?.kind === "concept" ? conceptLabel(newest) : null,
    releases: releases.map((release) => {
      const subject = releaseSubject(release);
      const withdrawal = release.withdrawals.find(({ reinstatedAt }) => reinstatedAt === null);
      return {
        ...refOf(release),
        shipped: release.shipped,
        author: nameOf(release.authorId),
        createdAt: release.createdAt.toISOString(),
        approved: release.approved,
        playing: release === playingOf(releases),
        canRollBack: canRollBackTo(releases, release),
        withdrawal: withdrawal
          ? {
              reason: withdrawal.reason,
              by: nameOf(withdrawal.staffId),
              at: withdrawal.withdrawnAt.toISOString(),
            }
          : null,
        reviews: reviewsOf(subject, signOffs),
        signOffs: signOffs.filter((one) => subjectId(one.subject) === subjectId(subject)),
      };
    }),
  };
}

/** A release's list of files, and its documents. */
export async function readRelease(actor: StaffActor, ref: ReleaseRef) {
  const { db } = backendOf(actor);
  const stored = findRelease(await readLineages(db, actor), ref);
  return guaranteed((await openStored(db, actor, [stored]))[0], "the release");
}

/** All that a reviewer is shown of one subject, apart from the games. */
export async function readReviewSubject(actor: StaffActor, subject: ReviewSubject) {
  const { db } = backendOf(actor);
  const standing = await readLineages(db, actor);
  const stored = resolveSubject(standing, subject);
  const signOffs = await readSignOffs(db, actor, signOffsAbout(subject));

  const releases = standing.lineageOf(subject)?.releases ?? [];
  const older = stored ? releases.slice(releases.indexOf(stored) + 1) : [];
  const english = standing.lineageOf({ kind: "locale", key: "en" })?.releases[0];
  const open = async (one: typeof stored | undefined) =>
    (await openStored(db, actor, one ? [one] : []))[0] ?? null;
  const release = await open(stored);

  return {
    label: release?.kind === "concept" ? conceptLabel(release) : null,
    release,
    withdrawn: stored?.withdrawn ?? false,
    superseded: releases
      .slice(0, stored ? releases.indexOf(stored) : 0)
      .some((one) => !one.withdrawn),
    /** What to compare it with: the last release that was approved, or else the one before. */
    earlier: await open(older.find(({ approved }) => approved) ?? older[0]),
    /** What a translation was made from. */
    english: subject.kind === "locale" && subject.key !== "en" ? await open(english) : null,
    languages: standing.lineages.filter(({ kind }) => kind === "locale").map(({ key }) => key),
    reviews: reviewsOf(subject, signOffs),
    /** Of earlier releases too, since a request for changes is answered by a new release. */
    signOffs,
  };
}
