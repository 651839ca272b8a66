-- AlterTable
ALTER TABLE "Clinic" ADD COLUMN     "pilotsForbidden" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Release" ADD COLUMN     "authorId" UUID,
ADD COLUMN     "learnerId" UUID,
ADD COLUMN     "rank" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "SignOff" ADD COLUMN     "checklist" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "comment" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "seq" SERIAL NOT NULL,
ADD COLUMN     "verdict" TEXT NOT NULL DEFAULT 'approved';

-- AlterTable
ALTER TABLE "Staff" ADD COLUMN     "disciplines" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "Withdrawal" (
    "id" UUID NOT NULL,
    "clinicId" UUID NOT NULL,
    "releaseId" UUID NOT NULL,
    "staffId" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "withdrawnAt" TIMESTAMPTZ(3) NOT NULL,
    "reinstatedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Withdrawal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReviewOwner" (
    "clinicId" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "staffId" UUID NOT NULL,

    CONSTRAINT "ReviewOwner_pkey" PRIMARY KEY ("clinicId","kind","key","discipline")
);

-- CreateIndex
CREATE INDEX "Withdrawal_clinicId_idx" ON "Withdrawal"("clinicId");

-- CreateIndex
CREATE INDEX "Release_learnerId_idx" ON "Release"("learnerId");

-- AddForeignKey
ALTER TABLE "Release" ADD CONSTRAINT "Release_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Release" ADD CONSTRAINT "Release_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Withdrawal" ADD CONSTRAINT "Withdrawal_clinicId_fkey" FOREIGN KEY ("clinicId") REFERENCES "Clinic"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Withdrawal" ADD CONSTRAINT "Withdrawal_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Withdrawal" ADD CONSTRAINT "Withdrawal_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewOwner" ADD CONSTRAINT "ReviewOwner_clinicId_fkey" FOREIGN KEY ("clinicId") REFERENCES "Clinic"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewOwner" ADD CONSTRAINT "ReviewOwner_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "SignOff" ADD CONSTRAINT "SignOff_verdict" CHECK ("verdict" IN ('approved', 'changes_requested'));
ALTER TABLE "Release" ADD CONSTRAINT "Release_private_in_clinic" CHECK ("learnerId" IS NULL OR "clinicId" IS NOT NULL);

-- A release never changes what it is, and only erasure deletes one.
CREATE TRIGGER append_only
  BEFORE UPDATE OF "id", "clinicId", "learnerId", "authorId", "kind", "key", "checksum", "createdAt" OR DELETE ON "Release"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER never_truncated BEFORE TRUNCATE ON "Release"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Nor does it gain a file after the transaction that wrote it.
CREATE FUNCTION refuse_late_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "Release" WHERE "id" = NEW."releaseId" AND NOT xmin = pg_current_xact_id()::xid) THEN
    RAISE EXCEPTION 'Release is append-only: a new file refused';
  END IF;
  RETURN NEW;
END;
$$;
CREATE TRIGGER sealed BEFORE INSERT ON "ReleaseFile"
  FOR EACH ROW EXECUTE FUNCTION refuse_late_file();
