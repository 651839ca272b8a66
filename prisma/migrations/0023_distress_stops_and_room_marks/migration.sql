-- AlterTable
ALTER TABLE "Room" ADD COLUMN "present" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
ADD COLUMN "ranAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "DistressStop" (
    "id" UUID NOT NULL,
    "learnerId" UUID NOT NULL,
    "playSessionId" UUID,
    "stoppedBy" UUID NOT NULL,
    "stoppedAt" TIMESTAMPTZ(3) NOT NULL,
    "letBackAt" TIMESTAMPTZ(3),

    CONSTRAINT "DistressStop_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "DistressStop_learnerId_idx" ON "DistressStop"("learnerId");

-- AddForeignKey
ALTER TABLE "DistressStop" ADD CONSTRAINT "DistressStop_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;
