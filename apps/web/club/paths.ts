import type { Queue } from "@playpath/game-core/cards/online";

export const CLUB_PATHS = {
  menu: "/club",
  modes: "/club/modes",
  practice: "/club/modes/practice",
  versus: "/club/modes/versus",
  passAndPlay: "/club/modes/pass-and-play",
  campaign: "/club/campaign",
  daily: "/club/daily",
  play: "/club/play",
  tutorial: "/club/tutorial",
  howToPlay: "/club/how-to-play",
  profile: "/club/profile",
  cloud: "/club/cloud",
  leaderboards: "/club/leaderboards",
  ratingBoard: "/club/leaderboards/rating",
  store: "/club/store",
  settings: "/club/settings",
} as const;

export const stagePath = (stage: number) => `${CLUB_PATHS.campaign}/${stage}`;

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

// Next's own router asks the server for each page, and leaves for the browser's error page if it
// gets no answer. It follows the history by itself, so these need no network.

export function openPage(path: string): void {
  if (path !== location.pathname) history.pushState(null, "", path);
}

export const replacePage = (path: string): void => history.replaceState(null, "", path);
