import { everyone, PLAYERS } from "../callers";

export const NO_NEWS = { after: null, results: [], look: {} };
const DAILY = { date: "2026-03-01", version: 1, matchId: crypto.randomUUID(), claims: [] };

export const cases = {
  "club.dailyBoard": [everyone(200), () => DAILY],
  "club.dailyOutlook": [everyone(200), () => DAILY],
  "club.finishDaily": [PLAYERS, () => DAILY],
  "club.ratingBoard": [everyone(200)],
  "club.recover": [{ player: 404 }, () => ({ code: "not a code" })],
  "club.recoveryCode": [PLAYERS],
  "club.register": [everyone(200), () => ({ name: 0 })],
  "club.replaceRecoveryCode": [PLAYERS],
  "club.startDaily": [PLAYERS, () => DAILY],
  "club.sync": [PLAYERS, () => NO_NEWS],
};
