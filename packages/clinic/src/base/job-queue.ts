// Work that must survive a restart is a job, kept by pg-boss in the database. This is the one list.
import { DatabaseError, type Transaction, withConnection } from "@playpath/db";
import PgBoss from "pg-boss";

const SCHEMA = "playpath_jobs";
const NOT_ALLOWED = "42501";
const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** What each job is given. It is stored as JSON, so a name or an address must be sealed. */
export interface JobData {
  backup: { isRequested?: boolean };
  retention: object;
  "club-expiry": object;
  /** `lostFor` is the learner, if the play session is not in the record. */
  "concern-mail": { playSessionId: string; lostFor?: string };
  "link-mail": { sealed: string };
  "forgotten-password": { sealed: string };
}

export type JobName = keyof JobData;

interface JobRules {
  /** It runs when a node starts and then this often, once for all nodes. */
  readonly everySeconds?: number;
  /** How many times a failure is tried again, a minute later. */
  readonly retries?: number;
  /** After this long its node is taken for dead, and it has failed. Five minutes unless given. */
  readonly longestSeconds?: number;
  /** After this long it is not worth starting. Two weeks unless given. */
  readonly usefulMinutes?: number;
}

/** Every job must be safe to repeat, since its node may die just as it ends. */
export const JOBS: Record<JobName, JobRules> = {
  backup: { everySeconds: 5 * MINUTE, longestSeconds: 6 * HOUR },
  retention: { everySeconds: 5 * MINUTE, longestSeconds: HOUR },
  "club-expiry": { everySeconds: HOUR, longestSeconds: HOUR },
  "concern-mail": { retries: 7 * 24 * 60 },
  "link-mail": { retries: 30 },
  "forgotten-password": { retries: 2, usefulMinutes: 60 },
};

export const JOB_NAMES = Object.keys(JOBS) as JobName[];

/** Two connections are enough: a job's own work goes through the service's. */
export const queuesAt = (databaseUrl: string) =>
  new PgBoss({
    connectionString: databaseUrl,
    schema: SCHEMA,
    max: 2,
    schedule: false,
    maintenanceIntervalSeconds: MINUTE,
  });

/** pg-boss on the caller's own connection, with no timers. */
const queuesThrough = (executeSql: PgBoss.Db["executeSql"]) =>
  new PgBoss({ schema: SCHEMA, db: { executeSql }, schedule: false, supervise: false });

/** Makes whichever queues the database lacks. It must come before any job is added. */
export const prepareQueues = (databaseUrl: string) =>
  withConnection(databaseUrl, async (connection) => {
    const boss = queuesThrough((sql, values) => connection.query(sql, values));
    await boss.start().catch((cause) => {
      if (Object(cause).code !== NOT_ALLOWED) throw cause;
      throw new DatabaseError(
        `The user in DATABASE_URL may not make the schema ${SCHEMA}. Make it the database's owner, or grant it CREATE on the database.`,
      );
    });
    // A node that lost the race to make the schema is left in a failed transaction.
    await connection.query("ROLLBACK");
    // Two nodes that make a queue at once deadlock.
    await connection.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('${SCHEMA}'))`);
    for (const name of JOB_NAMES) {
      // A repeating job has one place in its queue for each key, however many nodes ask.
      await boss.createQueue(name, {
        name,
        policy: JOBS[name].everySeconds ? "short" : "standard",
      });
    }
    await connection.query("COMMIT");
  });

export function optionsFor(name: JobName): PgBoss.SendOptions {
  const { retries = 0, longestSeconds = 5 * MINUTE, usefulMinutes = 14 * 24 * 60 } = JOBS[name];
  return {
    retryLimit: retries,
    retryDelay: MINUTE,
    expireInSeconds: longestSeconds,
    retentionMinutes: usefulMinutes,
  };
}

/** The job exists only if `tx` commits. */
export async function addJob<Name extends JobName>(
  tx: Transaction,
  name: Name,
  data: JobData[Name],
  { afterSeconds = 0 } = {},
): Promise<void> {
  const boss = queuesThrough(async (sql, values) => ({
    rows: await tx.$queryRawUnsafe<unknown[]>(sql, ...values),
  }));
  await boss.send(name, data, { ...optionsFor(name), startAfter: afterSeconds });
}
