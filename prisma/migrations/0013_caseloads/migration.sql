-- AlterTable
ALTER TABLE "Assignment" ADD COLUMN     "templateItemId" UUID;

-- AlterTable
ALTER TABLE "CareTeamMember" ADD COLUMN     "sharedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Learner" ADD COLUMN     "archivedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "LearnerGroup" (
    "id" UUID NOT NULL,
    "staffId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "LearnerGroup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LearnerGroupMember" (
    "groupId" UUID NOT NULL,
    "learnerId" UUID NOT NULL,

    CONSTRAINT "LearnerGroupMember_pkey" PRIMARY KEY ("groupId","learnerId")
);

-- CreateTable
CREATE TABLE "ProgramTemplate" (
    "id" UUID NOT NULL,
    "clinicId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "items" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ProgramTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "LearnerGroup_staffId_idx" ON "LearnerGroup"("staffId");

-- CreateIndex
CREATE INDEX "LearnerGroupMember_learnerId_idx" ON "LearnerGroupMember"("learnerId");

-- CreateIndex
CREATE INDEX "ProgramTemplate_clinicId_idx" ON "ProgramTemplate"("clinicId");

-- AddForeignKey
ALTER TABLE "LearnerGroup" ADD CONSTRAINT "LearnerGroup_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LearnerGroupMember" ADD CONSTRAINT "LearnerGroupMember_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "LearnerGroup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LearnerGroupMember" ADD CONSTRAINT "LearnerGroupMember_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProgramTemplate" ADD CONSTRAINT "ProgramTemplate_clinicId_fkey" FOREIGN KEY ("clinicId") REFERENCES "Clinic"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
