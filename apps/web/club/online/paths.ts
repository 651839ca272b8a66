import type { Queue } from "@playpath/game-core/cards/online";

const HUB = "/club/online";

export const ONLINE_PATHS = {
  hub: HUB,
  create: `${HUB}/create`,
  join: `${HUB}/join`,
  tournaments: `${HUB}/tournaments`,
} as const;

export const queuePath = (queue: Queue) => `${HUB}/${queue}`;
export const roomPath = (roomId: string) => `${HUB}/room/${roomId}`;
export const invitationPath = (code: string) => `${ONLINE_PATHS.join}?code=${code}`;
export const tournamentPath = (startsAt: number) => `${ONLINE_PATHS.tournaments}/${startsAt}`;
