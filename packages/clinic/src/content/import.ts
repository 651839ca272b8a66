import { backendOf, type Operator } from "../auth/actor";
import { readContentFolder } from "./folder/content-folder";
import { lockReleases, storeRelease } from "./storage";

/**
 * Stores each sound folder as a shipped release and makes it the newest. A folder with a
 * problem is left out, so its last sound release, if there is one, stays in play.
 */
export async function importContent(operator: Operator, contentDir: string) {
  const { db, now } = backendOf(operator);
  const { releases, problems } = await readContentFolder(contentDir);

  await db.$transaction(async (tx) => {
    await lockReleases(tx);
    const shipped = { clinicId: null, learnerId: null, authorId: null, createdAt: now() };
    for (const release of releases) await storeRelease(tx, release, shipped);
  });
  return { releases: releases.length, problems };
}
