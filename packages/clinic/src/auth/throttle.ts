// The counts are in the database, so a restart clears none and every node shares them.
import type { Client } from "@playpath/db";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "../base/refusal";
import type { Keys } from "./keys";

const WINDOW_SECONDS = 15 * 60;

/** A count is kept under this many hex digits of an HMAC, which name nobody and bound the rows. */
const KEY_DIGITS = 5;

/** Wrong guesses allowed in a window. An address may be a whole school. */
const ALLOWANCE = { address: 200, account: 10 } as const;

type Guesser = Partial<Record<keyof typeof ALLOWANCE, string>>;

/** Runs one guess at a password or code. A guess that finds something is not counted. */
export type Throttle = <Found>(
  guesser: Guesser,
  guess: () => Promise<Found | null>,
) => Promise<Found | null>;

/** Counts one use by an address, and refuses once it has had its share of the window. */
export type Quota = (address: string) => Promise<void>;

interface Store {
  readonly db: Client;
  readonly keys: Keys;
}

function createCounter({ db, keys }: Store, kind: string, points: number, what: string) {
  const limiter = new RateLimiterPostgres({
    storeClient: {
      query: async ({ text, values }: { text: string; values: unknown[] }) => ({
        rows: await db.$queryRawUnsafe(text, ...values),
      }),
    },
    storeType: "client",
    tableName: "Throttle",
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: kind,
    points,
    duration: WINDOW_SECONDS,
    // Once refused, a flood costs the database nothing.
    inMemoryBlockOnConsumed: points + 1,
  });
  const keyOf = (who: string) => keys.fingerprint(`throttle ${who}`).slice(0, KEY_DIGITS);

  return {
    async spend(who: string): Promise<void> {
      try {
        await limiter.consume(keyOf(who));
      } catch (result) {
        if (!(result instanceof RateLimiterRes)) throw result;
        const minutes = Math.ceil(result.msBeforeNext / 60_000);
        throw new Refusal("throttled", `Too many ${what}. Try again in ${minutes} min.`);
      }
    },
    async refund(who: string): Promise<void> {
      await limiter.reward(keyOf(who));
      // Right guesses that came together may have passed the limit for a moment.
      limiter.deleteInMemoryBlockedAll();
    },
  };
}

export const createQuota = (store: Store, points: number, what: string): Quota =>
  createCounter(store, what, points, what).spend;

export function createThrottle(store: Store): Throttle {
  const counters = Object.entries(ALLOWANCE).map(([by, points]) => ({
    by: by as keyof Guesser,
    ...createCounter(store, by, points, "wrong tries"),
  }));

  return async (guesser, guess) => {
    const charged = counters.flatMap(({ by, ...counter }) => {
      const who = guesser[by];
      return who === undefined ? [] : [{ ...counter, who }];
    });
    // Counted first and refunded after, so that guesses sent together cannot slip past.
    for (const { spend, who } of charged) await spend(who);
    const found = await guess();
    if (found !== null) await Promise.all(charged.map(({ refund, who }) => refund(who)));
    return found;
  };
}

/** By the machine's clock, which is the one that the library counts by. */
export async function deleteOldCounts({ db }: Store): Promise<void> {
  await db.throttle.deleteMany({ where: { expire: { lt: Date.now() } } });
}
