import { refOf } from "@playpath/game-core";
import { backendOf, type Operator } from "../access/actor";
import { readContentFolder } from "./folder/content-folder";

const IMPORT_LOCK = 72_707_371;

/**
 * Stores each sound folder as a shipped release and makes it the current one. A folder with a
 * problem is left out, so its last sound release, if there is one, stays in play.
 */
export async function importContent(operator: Operator, contentDir: string) {
  const { db, now } = backendOf(operator);
  const { releases, problems } = await readContentFolder(contentDir);

  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${IMPORT_LOCK})`;
    const shipped = await tx.release.findMany({ where: { clinicId: null } });
    for (const release of releases) {
      const { kind, key, checksum } = release;
      const stored = shipped.find(
        (row) => row.kind === kind && row.key === key && row.checksum === checksum,
      );
      if (stored?.isCurrent) continue;

      await tx.release.updateMany({
        where: { clinicId: null, kind, key },
        data: { isCurrent: false },
      });
      if (stored) {
        await tx.release.update({ where: { id: stored.id }, data: { isCurrent: true } });
        continue;
      }
      await tx.blob.createMany({ data: [...release.blobs], skipDuplicates: true });
      const files = Object.entries(release.files).map(([path, sha256]) => ({ path, sha256 }));
      await tx.release.create({
        data: {
          ...refOf(release),
          isCurrent: true,
          createdAt: now(),
          files: { createMany: { data: files } },
        },
      });
    }
  });
  return { releases: releases.length, problems };
}
