/** The number rises when an entry changes its form, so that no release misreads another's. */
const PREFIX = "playpath.club.v1.";

export const SETTING_PREFIX = `${PREFIX}setting.`;
export const RESULT_PREFIX = `${PREFIX}result.`;
export const CREDENTIAL_KEY = `${PREFIX}credential`;
export const SYNC_STATE_KEY = `${PREFIX}ledger`;
export const DAILY_RUNS_KEY = `${PREFIX}daily-runs`;
export const ROOM_KEY = `${PREFIX}room`;
