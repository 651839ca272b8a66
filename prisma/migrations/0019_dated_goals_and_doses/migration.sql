-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN "earlierDoses" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN "sentEarlyAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Goal" ADD COLUMN "earlierTerms" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN "reworked" JSONB,
ADD COLUMN "rulesVersion" INTEGER NOT NULL DEFAULT 1;

-- The audit log says when each assignment was paused or out of the program, and when its learner
-- was archived. It does not say what a dose was, so each stretch takes the present one.
WITH change AS (
  SELECT assignment.id, entry.id AS seq, entry.at,
    CASE entry.action
      WHEN 'assignment.paused' THEN 1 WHEN 'assignment.resumed' THEN -1
      WHEN 'assignment.removed' THEN 1 WHEN 'assignment.restored' THEN -1
      WHEN 'learner.archived' THEN 1 ELSE -1
    END AS step
  FROM "AuditEntry" entry
  JOIN "Assignment" assignment ON assignment."learnerId" = entry."learnerId"
  WHERE entry.action IN ('learner.archived', 'learner.unarchived')
    OR entry."subjectId" = assignment.id AND entry.action IN
      ('assignment.paused', 'assignment.resumed', 'assignment.removed', 'assignment.restored')
), stretch AS (
  SELECT id, seq, at, sum(step) OVER (PARTITION BY id ORDER BY seq) - step > 0 AS paused FROM change
)
UPDATE "Assignment" assignment SET "earlierDoses" = dated.doses
FROM (
  SELECT id, jsonb_agg(jsonb_build_object(
    'until', (extract(epoch FROM at) * 1000)::bigint,
    'timesPerDay', "timesPerDay",
    'daysPerWeek', "daysPerWeek",
    'paused', stretch.paused
  ) ORDER BY seq) AS doses
  FROM stretch JOIN "Assignment" USING (id) GROUP BY id
) dated
WHERE dated.id = assignment.id;
