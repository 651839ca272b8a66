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
