-- AlterTable
ALTER TABLE "PlaySession" ADD COLUMN "concernMailDueAt" TIMESTAMPTZ(3),
ADD COLUMN "concernMailedTo" UUID[] DEFAULT ARRAY[]::UUID[];
