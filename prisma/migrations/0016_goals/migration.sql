-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN     "summaryVersion" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "Goal" (
    "id" UUID NOT NULL,
    "assignmentId" UUID NOT NULL,
    "measure" TEXT NOT NULL,
    "criterion" JSONB NOT NULL,
    "targetDate" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "phase" TEXT NOT NULL DEFAULT 'baseline',
    "flags" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Goal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GoalDecision" (
    "goalId" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "phase" TEXT,
    "hold" BOOLEAN NOT NULL,
    "reason" TEXT NOT NULL,
    "staffId" UUID NOT NULL,
    "decidedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GoalDecision_pkey" PRIMARY KEY ("goalId","revision")
);

-- CreateIndex
CREATE INDEX "Goal_assignmentId_idx" ON "Goal"("assignmentId");

-- CreateIndex
CREATE INDEX "PlaySession_summaryVersion_idx" ON "PlaySession"("summaryVersion");

-- AddForeignKey
ALTER TABLE "Goal" ADD CONSTRAINT "Goal_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoalDecision" ADD CONSTRAINT "GoalDecision_goalId_fkey" FOREIGN KEY ("goalId") REFERENCES "Goal"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GoalDecision" ADD CONSTRAINT "GoalDecision_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
