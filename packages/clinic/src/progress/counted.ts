import type { PlaySession, Prisma } from "@playpath/db";

/** The play that figures and levels are taken from. */
export const COUNTED = { justTrying: false, excludedAt: null } as const;

export const isCounted = (play: Pick<PlaySession, keyof typeof COUNTED>) =>
  play.justTrying === COUNTED.justTrying && play.excludedAt === COUNTED.excludedAt;

/** What a chart needs to place, mark and link to a play session. */
export const markOf = ({ id, startedAt, pilot }: PlaySession) => ({
  playSessionId: id,
  startedAt: startedAt.toISOString(),
  pilot,
});

export const IN_START_ORDER: Prisma.PlaySessionOrderByWithRelationInput[] = [
  { startedAt: "asc" },
  { deviceStartedAt: "asc" },
  { id: "asc" },
];

export const NEWEST_FIRST: Prisma.PlaySessionOrderByWithRelationInput[] = [
  { startedAt: "desc" },
  { deviceStartedAt: "desc" },
  { id: "desc" },
];
