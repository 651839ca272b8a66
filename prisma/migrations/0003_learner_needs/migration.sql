-- AlterTable
ALTER TABLE "Device" ADD COLUMN     "receivedAt" TIMESTAMPTZ(3),
ADD COLUMN     "receivedProgram" TEXT;

-- AlterTable
ALTER TABLE "Learner" ADD COLUMN     "accessProfile" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "excludedCategories" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "excludedConcepts" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "offlineDays" INTEGER NOT NULL DEFAULT 14,
ADD COLUMN     "precaution" TEXT NOT NULL DEFAULT '';
