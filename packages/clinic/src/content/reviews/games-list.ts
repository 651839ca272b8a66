import type { Transaction } from "@playpath/db";
import type { OpenRelease } from "@playpath/game-core";
import { briefIn } from "@playpath/game-core/language";
import { backendOf, type InClinic, type StaffActor } from "../../auth/actor";
import { csvFile } from "../../files/csv";
import { readCatalogue } from "../catalogue";
import { NEEDED_SIGN_OFFS, releaseSubject } from "../disciplines";
import { newestReleases, ofKind, readStaffNames } from "../releases";
import { readOwners } from "./owners";
import { readSignOffs, reviewsOf } from "./sign-offs";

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
