-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN     "dateUncertain" BOOLEAN NOT NULL DEFAULT false;

-- Of the learners on a caseload who share an avatar, the first to be added keeps it. The others get
-- one that nobody has had, so that no learner finds their old picture on someone else's page. A
-- caseload with more learners than there are avatars is left to its devices.
DO $$
DECLARE
  unused CONSTANT text[] := ARRAY[
    'rabbit', 'house', 'umbrella', 'crown', 'snail', 'guitar', 'plane', 'heart', 'robot', 'tree',
    'key', 'rainbow', 'panda', 'tractor', 'bell', 'snowflake', 'castle', 'balloon', 'squirrel',
    'glasses', 'cloud', 'gift', 'helicopter', 'paw', 'book', 'tent', 'lightning', 'beetle',
    'camera', 'palm', 'dice', 'scissors', 'gem', 'flame', 'scooter', 'music', 'puzzle', 'flag',
    'clock', 'pencil', 'globe', 'chair', 'footprints', 'hammer', 'trophy', 'headphones', 'bath',
    'telescope', 'letter', 'palette', 'lighthouse', 'magnet', 'bed', 'backpack', 'wheel', 'lamp',
    'fence', 'hourglass', 'piano', 'binoculars'];
  clinician uuid;
  learner uuid;
BEGIN
  CREATE TEMPORARY TABLE place ON COMMIT DROP AS
    SELECT "staffId", "learnerId" FROM "CareTeamMember" JOIN "Learner" ON id = "learnerId"
    WHERE "archivedAt" IS NULL;
  DELETE FROM place WHERE "staffId" IN (SELECT "staffId" FROM place GROUP BY 1 HAVING count(*) > 72);
  CREATE INDEX ON place ("staffId");
  CREATE INDEX ON place ("learnerId");

  FOR clinician IN SELECT DISTINCT "staffId" FROM place ORDER BY 1 LOOP
    FOR learner IN
      SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY avatar ORDER BY "createdAt", id) AS turn
        FROM place JOIN "Learner" ON id = "learnerId" WHERE "staffId" = clinician) AS sharing
      WHERE turn > 1
    LOOP
      UPDATE "Learner" SET avatar = coalesce((
        SELECT name FROM unnest(unused) WITH ORDINALITY AS offered (name, turn)
        WHERE name NOT IN (
          SELECT other.avatar FROM place own
          JOIN place beside USING ("staffId") JOIN "Learner" other ON other.id = beside."learnerId"
          WHERE own."learnerId" = learner)
        ORDER BY turn LIMIT 1), avatar)
      WHERE id = learner;
    END LOOP;
  END LOOP;
END $$;
