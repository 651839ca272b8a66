import { guaranteed, type ReleaseRef, refOf } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readStaffNames } from "../../auth/audit";
import { playingOf, readCatalogue } from "../catalogue";
import { type ReviewSubject, releaseSubject, subjectId } from "../disciplines";
import { conceptLabel, openIfAny } from "../releases";
import type { LineageInput } from "./inputs";
import {
  findLineage,
  findRelease,
  readSignOffs,
  resolveSubject,
  reviewsOf,
  signOffsAbout,
} from "./sign-offs";
import { canRollBackTo } from "./withdrawals";

/** Every release of a concept or a language, newest first, as it stands in this clinic. */
export async function readReleaseHistory(actor: StaffActor, named: LineageInput) {
  const { db } = backendOf(actor);
  const { releases } = findLineage(await readCatalogue(db, actor), named);
  const signOffs = await readSignOffs(db, actor, signOffsAbout(named));
  const nameOf = await readStaffNames(db, actor);
  const newest = await openIfAny(db, actor, releases[0]);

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
  const stored = findRelease(await readCatalogue(db, actor), ref);
  return guaranteed(await openIfAny(db, actor, stored), "the release");
}

/** All that a reviewer is shown of one subject, apart from the games. */
export async function readReviewSubject(actor: StaffActor, subject: ReviewSubject) {
  const { db } = backendOf(actor);
  const catalogue = await readCatalogue(db, actor);
  const stored = resolveSubject(catalogue, subject);
  const signOffs = await readSignOffs(db, actor, signOffsAbout(subject));

  const releases = catalogue.lineageOf(subject)?.releases ?? [];
  const place = stored ? releases.indexOf(stored) : 0;
  const older = releases.slice(place + 1);
  const english = catalogue.lineageOf({ kind: "locale", key: "en" })?.releases[0];
  const open = async (one: typeof stored | undefined) => (await openIfAny(db, actor, one)) ?? null;
  const release = await open(stored);

  return {
    label: release?.kind === "concept" ? conceptLabel(release) : null,
    release,
    withdrawn: stored?.withdrawn ?? false,
    superseded: releases.slice(0, place).some((one) => !one.withdrawn),
    /** What to compare it with: the last release that was approved, or else the one before. */
    earlier: await open(older.find(({ approved }) => approved) ?? older[0]),
    /** What a translation was made from. */
    english: subject.kind === "locale" && subject.key !== "en" ? await open(english) : null,
    languages: catalogue.lineages.filter(({ kind }) => kind === "locale").map(({ key }) => key),
    reviews: reviewsOf(subject, signOffs),
    /** Of earlier releases too, since a request for changes is answered by a new release. */
    signOffs,
  };
}
