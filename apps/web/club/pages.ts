import { CAMPAIGN } from "@playpath/game-core/club";
import { club } from "@/messages/en/club";
import { CLUB_PATHS, ONLINE_PATHS, queuePath, roomPath } from "./paths";

const { campaign, leaderboards, online, setup } = club;
const STAGES = CAMPAIGN.map(({ number }) => number).join("|");

/** A pattern for each page's address, with a group for what it names, and the page's title. */
const PAGES = {
  menu: [CLUB_PATHS.menu, null],
  modes: [CLUB_PATHS.modes, setup.title],
  practice: [CLUB_PATHS.practice, setup.practice.title],
  versus: [CLUB_PATHS.versus, setup.versus.title],
  passAndPlay: [CLUB_PATHS.passAndPlay, setup.passAndPlay.title],
  campaign: [CLUB_PATHS.campaign, campaign.title],
  stage: [`${CLUB_PATHS.campaign}/(${STAGES})`, campaign.stageTitle],
  daily: [CLUB_PATHS.daily, club.daily.title],
  play: [CLUB_PATHS.play, club.play.pageTitle],
  tutorial: [CLUB_PATHS.tutorial, club.tutorial.pageTitle],
  howToPlay: [CLUB_PATHS.howToPlay, club.help.title],
  profile: [CLUB_PATHS.profile, club.profile.title],
  cloud: [CLUB_PATHS.cloud, club.cloud.title],
  leaderboards: [CLUB_PATHS.leaderboards, leaderboards.title],
  ratingBoard: [CLUB_PATHS.ratingBoard, leaderboards.title],
  store: [CLUB_PATHS.store, club.store.title],
  settings: [CLUB_PATHS.settings, club.settings.title],
  hub: [ONLINE_PATHS.hub, online.title],
  create: [ONLINE_PATHS.create, online.create.title],
  join: [ONLINE_PATHS.join, online.join.title],
  quick: [queuePath("quick"), online.quick.title],
  ranked: [queuePath("ranked"), online.ranked.title],
  room: [roomPath("([0-9a-fA-F-]{36})"), online.room.pageTitle],
  tournaments: [ONLINE_PATHS.tournaments, online.tournaments.title],
  bracket: [`${ONLINE_PATHS.tournaments}/(\\d+)`, online.tournaments.bracket],
} as const;

export type PageName = keyof typeof PAGES;

type Page = ReturnType<typeof pageAt>;

/** `id` is the stage, room or tournament in the address. Null for an address that names nothing. */
export function pageAt(path: string) {
  for (const [name, [pattern]] of Object.entries(PAGES)) {
    const found = RegExp(`^${pattern}$`).exec(path);
    if (found) return { name: name as PageName, id: found[1] ?? "" };
  }
  return null;
}

export function titleOf(page: Page): string {
  const title = page && PAGES[page.name][1];
  return title ? `${title} · ${club.common.name}` : club.common.name;
}
