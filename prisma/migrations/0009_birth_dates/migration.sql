-- AlterTable
ALTER TABLE "Learner" ADD COLUMN     "birthDate" DATE;
