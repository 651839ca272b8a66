-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "draftedAt" TIMESTAMPTZ(3);
