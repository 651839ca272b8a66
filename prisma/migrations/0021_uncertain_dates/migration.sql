-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN     "dateUncertain" BOOLEAN NOT NULL DEFAULT false;
