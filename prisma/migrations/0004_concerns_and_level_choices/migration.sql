-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN     "concern" TEXT,
ADD COLUMN     "concernSeenAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "SignOff" ADD COLUMN     "activity" TEXT,
ADD COLUMN     "rulesVersion" INTEGER,
ALTER COLUMN "releaseId" DROP NOT NULL,
ADD CONSTRAINT "SignOff_one_subject" CHECK (
  num_nonnulls("releaseId", "activity") = 1 AND ("activity" IS NULL) = ("rulesVersion" IS NULL)
);

-- CreateTable
CREATE TABLE "LevelChoice" (
    "assignmentId" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "level" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "staffId" UUID,
    "chosenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LevelChoice_pkey" PRIMARY KEY ("assignmentId","revision")
);

-- AddForeignKey
ALTER TABLE "LevelChoice" ADD CONSTRAINT "LevelChoice_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LevelChoice" ADD CONSTRAINT "LevelChoice_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- An assignment held only its latest choice. The audit trail says who made it, and when.
INSERT INTO "LevelChoice" ("assignmentId", "revision", "level", "reason", "staffId", "chosenAt")
SELECT a."id", a."chosenAtRevision", a."chosenLevel", '', s."id", COALESCE(latest."at", a."createdAt")
FROM "Assignment" a
LEFT JOIN LATERAL (
  SELECT "actorId", "at" FROM "AuditEntry"
  WHERE "learnerId" = a."learnerId" AND "subjectId" = a."id" AND "action" = 'assignment.level_chosen'
  ORDER BY "id" DESC LIMIT 1
) latest ON true
LEFT JOIN "Staff" s ON s."id" = latest."actorId"
WHERE a."chosenLevel" IS NOT NULL;

-- AlterTable
ALTER TABLE "Assignment" DROP COLUMN "chosenAtRevision",
DROP COLUMN "chosenLevel";
