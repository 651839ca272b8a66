export {
  type DailyVerdict,
  finishDaily,
  type Leaderboard,
  type LeaderboardRow,
  readDailyBoard,
  readDailyOutlook,
  readRatingBoard,
  startDaily,
} from "./leaderboards";
export { readPlayer, registerPlayer } from "./players";
export { readRecoveryCode, recoverPlayer, replaceRecoveryCode } from "./recovery";
export { syncSave } from "./saves";
export { type Growth, noSpace, readClubSpace, readClubStorage } from "./storage";
