import type { PlayClock } from "@playpath/game-core/cards";

/** Reads as `performance.now()`, on which a followed room has its deadlines. */
export const PAGE_CLOCK: PlayClock = { bankedMs: 0, runningSince: 0 };
