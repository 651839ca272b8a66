import type { DailyVerdict } from "@playpath/clinic";
import * as z from "zod/mini";
import { DAILY_RUNS_KEY } from "@/club/store/keys";
import { asPlayer, entryAt, refusalOf } from "./identity";

const runSchema = z.object({
  matchId: z.string(),
  date: z.string(),
  version: z.int(),
  claims: z.readonly(
    z.array(z.object({ cards: z.readonly(z.tuple([z.int(), z.int(), z.int()])), at: z.number() })),
  ),
});
type DailyRun = z.infer<typeof runSchema>;

/** Finished Daily Challenges that the server has not judged yet. */
const waiting = entryAt(DAILY_RUNS_KEY, z.array(runSchema), []);

const without = ({ matchId }: DailyRun) => waiting.read().filter((run) => run.matchId !== matchId);

/** Rejects if the server cannot be reached. The run then waits for the next sync. */
export async function sendRun(run: DailyRun): Promise<DailyVerdict> {
  waiting.write([...without(run), run]);
  const verdict = await asPlayer((api) => api.club.finishDaily.mutate(run)).catch((error) => {
    if (refusalOf(error) !== "BAD_REQUEST") throw error;
    return { fault: "does_not_replay" } as const;
  });
  waiting.write(without(run));
  return verdict;
}

export async function sendWaitingRuns(): Promise<void> {
  for (const run of waiting.read()) await sendRun(run);
}
