import { backendOf } from "../auth/actor";
import { runDueJobs } from "../jobs/worker";

/** Runs the jobs that would be due some minutes from now. The queue goes by the database's clock. */
export async function runJobs(
  node: Parameters<typeof runDueJobs>[0],
  { minutes = 0, nodes = 1 } = {},
): Promise<void> {
  // That clock can stand still between two statements, and a job is due only after its time.
  const seconds = minutes * 60 + 1;
  await backendOf(node.operator).db.$executeRaw`
    UPDATE playpath_jobs.job SET start_after = start_after - ${seconds}::int * interval '1 second'`;
  await Promise.all(Array.from({ length: nodes }, () => runDueJobs(node)));
}
