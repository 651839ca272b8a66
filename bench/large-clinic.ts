import { setGoal } from "@playpath/clinic";
import { defaultCriterion } from "@playpath/clinic/inputs";
import { openTestWorld, planFor } from "@playpath/clinic/testing";
import { conceptLearner } from "@playpath/game-core/simulation";
import { runSql } from "../e2e/support/postgres";

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS = 200;
const TARGETS = ["milk", "dog", "ball"];
/** With no retries, each day's play session is exactly ten trials. */
const GAME = { targets: TARGETS, prompts: [] };

export const CASELOAD = 60;

/** Copies of a table's rows, one set for each `n`, with some columns replaced. */
const copies = (table: string, from: string, changes: Record<string, string>) => {
  const pairs = Object.entries(changes).map(([column, value]) => `'${column}', ${value}`);
  return `INSERT INTO "${table}" SELECT copy.* FROM "${table}" t, ${from},
    jsonb_populate_record(t, jsonb_build_object(${pairs})) copy`;
};
const idOf = (column: string) => `overlay(overlay(md5(n || t."${column}"::text)
  placing '4' from 13) placing '8' from 17)::uuid`;

/**
 * One simulated learner plays daily for 200 days, toward a goal and through the real rules and
 * uploads. Every other learner is a copy, made in SQL.
 */
export async function openLargeClinic(serverUrl: string) {
  process.env.TEST_DATABASE_URL = serverUrl;
  const world = await openTestWorld();
  world.clock.now -= DAYS * DAY_MS;
  const { clinician, colleague, email } = await world.addClinic();
  const { learnerId, assignmentId, playAndUpload } = await world.enrol(clinician, GAME);
  const measure = "word_comprehension";
  const criterion = defaultCriterion(measure, planFor(GAME).settings, null);
  await setGoal(clinician, { assignmentId, measure, criterion, targetDate: "2999-01-01" });
  const first = world.clock.now;
  for (let day = 0; day < DAYS; day += 1) {
    world.clock.now = first + day * DAY_MS;
    const rightAlone = 0.4 + (0.5 * day) / DAYS;
    const ability = { silent: 0, waitsForPrompt: 0, rightAlone, rightWithPrompt: 1 };
    await playAndUpload({ seed: day + 1, learner: conceptLearner(() => ability) });
  }
  await world.service.close();

  const sql = (script: string) => runSql(world.databaseUrl, script);
  sql(
    `INSERT INTO "CareTeamMember" ("learnerId", "staffId") VALUES ('${learnerId}', '${colleague.id}')`,
  );
  let size = 1;

  /** The clinician keeps a caseload of 60, and their colleague has everybody. */
  function growTo(learners: number): void {
    const each = `generate_series(${size}, ${learners - 1}) n`;
    const own = `t."learnerId" = '${learnerId}'`;
    const theirs = { learnerId: idOf("learnerId") };
    const renewed = { ...theirs, id: idOf("id") };
    sql(`SET synchronous_commit = off;
      ${copies("Learner", each, { id: idOf("id"), lastName: "'Learner ' || n" })}
        WHERE t.id = '${learnerId}';
      ${copies("CareTeamMember", each, theirs)}
        WHERE ${own} AND (n < ${CASELOAD} OR t."staffId" = '${colleague.id}');
      ${copies("Link", each, { ...renewed, tokenHash: "n", codeHash: "n" })} WHERE ${own};
      ${copies("Assignment", each, renewed)} WHERE ${own};
      ${copies("Goal", each, { id: idOf("id"), assignmentId: idOf("assignmentId") })}
        WHERE t."assignmentId" = '${assignmentId}';
      ${copies("PlaySession", each, { ...renewed, assignmentId: idOf("assignmentId") })}
        WHERE ${own} ORDER BY t."startedAt";
      ${copies("Event", `${each}, "PlaySession" play`, { playSessionId: idOf("playSessionId") })}
        WHERE play.id = t."playSessionId" AND play."learnerId" = '${learnerId}'
        ORDER BY play."startedAt", n, t.seq;
      VACUUM ANALYZE; CHECKPOINT;`);
    size = learners;
  }

  return {
    env: { DATABASE_URL: world.databaseUrl, PLAYPATH_SECRET: world.secret },
    clinician: email,
    colleague: sql(`SELECT email FROM "Staff" WHERE id = '${colleague.id}'`),
    learnerId,
    growTo,
    bytes: () => Number(sql("SELECT pg_database_size(current_database())")),
    trials: () => Number(sql(`SELECT count(*) FROM "Event" WHERE kind = 'trial'`)),
  };
}
