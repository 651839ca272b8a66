-- AlterTable
ALTER TABLE "PlaySession" ALTER COLUMN "assignmentId" DROP NOT NULL;
