export { type DailyVerdict, finishDaily, readDailyOutlook, startDaily } from "./daily";
export {
  type Leaderboard,
  type LeaderboardRow,
  readDailyBoard,
  readRatingBoard,
} from "./leaderboards";
export { readPlayer, registerPlayer } from "./players";
export { readRecoveryCode, recoverPlayer, replaceRecoveryCode } from "./recovery";
export { syncSave } from "./saves";
export { type Growth, noSpace, readClubSpace, readClubStorage } from "./storage";
