// pg-boss's own `work` leaves a failed write unhandled, which would end the process on a full disk,
// and its cron skips whatever fell due while the machine was off. So jobs are fetched here.
import { setTimeout as sleep } from "node:timers/promises";
import type PgBoss from "pg-boss";
import { backendOf, type Operator } from "../auth/actor";
import {
  JOB_NAMES,
  JOBS,
  type JobData,
  type JobName,
  optionsFor,
  queuesAt,
} from "../base/job-queue";
import { tidyClub } from "../club/storage";
import { sweep } from "../privacy/retention";
import { mailConcern } from "../recording/concerns";
import { mailLinkAgain, sendForgottenLink } from "../staff/account-links";
import { log } from "../telemetry/log";

const LOOK_EVERY_MS = 2_000;

/** A node takes only the jobs that it has a handler for. A handler throws to be tried again. */
export type JobHandlers = {
  readonly [Name in JobName]?: (data: JobData[Name], stop: AbortSignal) => Promise<void>;
};

function clinicHandlers(operator: Operator): JobHandlers {
  const { mailer } = backendOf(operator);
  return {
    retention: () => sweep(operator),
    "club-expiry": () => tidyClub(operator),
    ...(mailer && {
      "concern-mail": (data) => mailConcern(operator, mailer, data),
      "link-mail": (data) => mailLinkAgain(operator, mailer, data),
      "forgotten-password": (data) => sendForgottenLink(operator, mailer, data),
    }),
  };
}

/** Does nothing if a run with the same wait is booked already. */
const book = (boss: PgBoss, name: JobName, seconds: number) =>
  boss.send(name, {}, { ...optionsFor(name), startAfter: seconds, singletonKey: `${seconds}` });

export interface Node {
  readonly databaseUrl: string;
  readonly operator: Operator;
  /** For the jobs that need the machine itself, such as its folders. */
  readonly handlers?: JobHandlers;
}

export async function openWorker({ databaseUrl, operator, handlers: own }: Node) {
  const handlers: JobHandlers = { ...clinicHandlers(operator), ...own };
  const stopping = new AbortController();
  const stop = stopping.signal;
  const boss = queuesAt(databaseUrl).on("error", (err) => {
    if (!stop.aborted) log.warn({ err }, "The job queue could not be reached");
  });
  await boss.start();

  /** Says whether there was a job. One that is done is deleted, so that it leaves no trace. */
  async function runNext<Name extends JobName>(name: Name): Promise<boolean> {
    const handler = handlers[name];
    const [job] = handler && !stop.aborted ? await boss.fetch<JobData[Name]>(name) : [];
    if (!handler || !job) return false;

    const { everySeconds } = JOBS[name];
    // The next run is booked first, so that it comes even if this one fails or its node dies.
    if (everySeconds) await book(boss, name, everySeconds);
    try {
      await handler(job.data, stop);
    } catch (err) {
      if (!stop.aborted) log.error({ err, job: name }, "A job failed");
      await boss.fail(name, job.id);
      return true;
    }
    await boss.deleteJob(name, job.id);
    return true;
  }

  return { boss, stopping, names: JOB_NAMES.filter((name) => handlers[name]), runNext };
}

/** Runs jobs as they fall due, one of each kind at a time. Gives the function that ends it. */
export async function startJobs(node: Node): Promise<() => Promise<void>> {
  const { boss, names, stopping, runNext } = await openWorker(node);
  const { signal } = stopping;

  async function keepRunning(name: JobName): Promise<void> {
    const repeats = JOBS[name].everySeconds !== undefined;
    let needsStart = repeats;
    let failing = false;
    while (!signal.aborted) {
      try {
        if (needsStart) await book(boss, name, 0);
        needsStart = false;
        while (await runNext(name));
        failing = false;
      } catch (err) {
        if (!failing) log.error({ err, job: name }, "The job queue could not be written to");
        failing = true;
        // The next run may be what could not be written.
        needsStart = repeats;
      }
      await sleep(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  }

  const running = Promise.all(names.map(keepRunning));
  return async () => {
    stopping.abort();
    await running;
    await boss.stop({ graceful: false });
  };
}
