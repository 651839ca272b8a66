import type { PlaySession, Prisma } from "@playpath/db";

/** The play that figures and levels are taken from. */
export const COUNTED = { justTrying: false, excludedAt: null } as const;

export const isCounted = (play: Pick<PlaySession, keyof typeof COUNTED>) =>
  play.justTrying === COUNTED.justTrying && play.excludedAt === COUNTED.excludedAt;

/** The columns that figures are taken from. A manifest is larger than a summary, so it is left out. */
export const FIGURE_COLUMNS = {
  id: true,
  assignmentId: true,
  assignmentRevision: true,
  activity: true,
  language: true,
  settings: true,
  startProgress: true,
  company: true,
  justTrying: true,
  pilot: true,
  startedAt: true,
  dateUncertain: true,
  stopReason: true,
  concern: true,
  concernSeenAt: true,
  missingEvents: true,
  summary: true,
  excludedAt: true,
} as const satisfies Prisma.PlaySessionSelect;

export type FiguredPlay = Pick<PlaySession, keyof typeof FIGURE_COLUMNS>;

/** What a chart needs to place, mark and link to a play session. */
export const markOf = ({
  id,
  startedAt,
  dateUncertain,
  pilot,
}: Pick<PlaySession, "id" | "startedAt" | "dateUncertain" | "pilot">) => ({
  playSessionId: id,
  startedAt: startedAt.toISOString(),
  dateUncertain,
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
