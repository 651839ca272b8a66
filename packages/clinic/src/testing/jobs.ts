import { backendOf } from "../auth/actor";
import { type Node, openWorker } from "../jobs/worker";

/** Runs the jobs that are due, and returns once there are none. */
async function runDueJobs(node: Node): Promise<void> {
  const { boss, names, stopping, runNext } = await openWorker(node);
  try {
    for (const name of names) while (await runNext(name));
  } finally {
    stopping.abort();
    await boss.stop({ graceful: false });
  }
}

/** Runs the jobs that would be due some minutes from now. The queue goes by the database's clock. */
export async function runJobs(node: Node, { minutes = 0, nodes = 1 } = {}): Promise<void> {
  // That clock can stand still between two statements, and a job is due only after its time.
  const seconds = minutes * 60 + 1;
  await backendOf(node.operator).db.$executeRaw`
    UPDATE playpath_jobs.job SET start_after = start_after - ${seconds}::int * interval '1 second'`;
  await Promise.all(Array.from({ length: nodes }, () => runDueJobs(node)));
}
