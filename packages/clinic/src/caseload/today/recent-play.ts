import type { Transaction } from "@playpath/db";

/** The latest play among these learners. It reads only that many index entries for each. */
export async function recentPlay(tx: Transaction, learnerIds: readonly string[], count: number) {
  const latest = await tx.$queryRaw<{ id: string }[]>`
    SELECT play.id FROM unnest(${learnerIds}::uuid[]) learner (id),
    LATERAL (SELECT id, "startedAt" FROM "PlaySession" WHERE "learnerId" = learner.id
             ORDER BY "startedAt" DESC LIMIT ${count}) play
    ORDER BY play."startedAt" DESC LIMIT ${count}`;
  return tx.playSession.findMany({
    where: { id: { in: latest.map(({ id }) => id) } },
    include: { learner: true },
    orderBy: { startedAt: "desc" },
  });
}
