import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "../refusal";

const WINDOW_SECONDS = 15 * 60;

/** Wrong guesses allowed in a window. An address may be a whole school. */
const ALLOWANCE = { account: 10, address: 200 } as const;

type Guesser = Partial<Record<keyof typeof ALLOWANCE, string>>;

/** Runs one guess at a password or code. A guess that finds something is not counted. */
export type Throttle = <Found>(
  guesser: Guesser,
  guess: () => Promise<Found | null>,
) => Promise<Found | null>;

async function spend(limiter: RateLimiterMemory, key: string, what: string): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (result) {
    if (!(result instanceof RateLimiterRes)) throw result;
    const minutes = Math.ceil(result.msBeforeNext / 60_000);
    throw new Refusal("throttled", `Too many ${what}. Try again in ${minutes} min.`);
  }
}

/** Counts one use by an address, and refuses once it has had its share of the window. */
export type Quota = (address: string) => Promise<void>;

export function createQuota(points: number, what: string): Quota {
  const limiter = new RateLimiterMemory({ points, duration: WINDOW_SECONDS });
  return (address) => spend(limiter, address, what);
}

export function createThrottle(): Throttle {
  const limiters = Object.entries(ALLOWANCE).map(([by, points]) => ({
    by: by as keyof Guesser,
    limiter: new RateLimiterMemory({ points, duration: WINDOW_SECONDS }),
  }));

  return async (guesser, guess) => {
    const counters = limiters.flatMap(({ by, limiter }) => {
      const key = guesser[by];
      return key === undefined ? [] : [{ limiter, key }];
    });
    // Counted first and refunded after, so that guesses sent together cannot slip past.
    for (const { limiter, key } of counters) await spend(limiter, key, "wrong tries");
    const found = await guess();
    if (found !== null) await Promise.all(counters.map(({ limiter, key }) => limiter.reward(key)));
    return found;
  };
}
