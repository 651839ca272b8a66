import { log } from "@playpath/clinic/telemetry";

/**
 * Runs `work` at this interval, never two at once, and reports only the first of a run of
 * failures. Gives a function that ends it, once the work under way is done.
 */
export function repeat(what: string, intervalMs: number, work: () => Promise<void>) {
  let underWay: Promise<void> | null = null;
  let failing = false;
  const timer = setInterval(() => {
    underWay ??= work()
      .then(
        () => {
          if (failing) log.info(`${what} works again`);
          failing = false;
        },
        (err: unknown) => {
          if (!failing) log.error({ err }, `${what} failed, and will be tried again`);
          failing = true;
        },
      )
      .finally(() => {
        underWay = null;
      });
  }, intervalMs);

  return async (): Promise<void> => {
    clearInterval(timer);
    await underWay;
  };
}
