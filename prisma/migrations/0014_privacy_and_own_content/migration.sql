-- AlterTable
ALTER TABLE "Clinic" ADD COLUMN     "retentionMonths" INTEGER;

-- AlterTable
ALTER TABLE "Release" ADD COLUMN     "derivedFrom" TEXT;

-- CreateTable
CREATE TABLE "Consent" (
    "id" UUID NOT NULL,
    "learnerId" UUID NOT NULL,
    "seq" SERIAL NOT NULL,
    "purpose" TEXT NOT NULL,
    "givenBy" TEXT NOT NULL,
    "relationship" TEXT NOT NULL,
    "givenOn" DATE NOT NULL,
    "note" TEXT NOT NULL,
    "recordedById" UUID NOT NULL,
    "recordedAt" TIMESTAMPTZ(3) NOT NULL,
    "withdrawnById" UUID,
    "withdrawnAt" TIMESTAMPTZ(3),

    CONSTRAINT "Consent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ErasureRequest" (
    "learnerId" UUID NOT NULL,
    "staffId" UUID NOT NULL,
    "requestedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ErasureRequest_pkey" PRIMARY KEY ("learnerId")
);

-- CreateTable
CREATE TABLE "Tombstone" (
    "credentialHash" TEXT NOT NULL,

    CONSTRAINT "Tombstone_pkey" PRIMARY KEY ("credentialHash")
);

-- CreateTable
CREATE TABLE "OwnPhoto" (
    "id" UUID NOT NULL,
    "learnerId" UUID NOT NULL,
    "conceptKey" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "role" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "extension" TEXT NOT NULL,
    "addedAt" TIMESTAMPTZ(3) NOT NULL,
    "removedAt" TIMESTAMPTZ(3),

    CONSTRAINT "OwnPhoto_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OwnBoard" (
    "learnerId" UUID NOT NULL,
    "pages" JSONB NOT NULL,
    "importedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OwnBoard_pkey" PRIMARY KEY ("learnerId")
);

-- CreateTable
CREATE TABLE "BoardPicture" (
    "learnerId" UUID NOT NULL,
    "sha256" TEXT NOT NULL,
    "extension" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "BoardPicture_pkey" PRIMARY KEY ("learnerId","sha256")
);

-- CreateIndex
CREATE INDEX "Consent_learnerId_idx" ON "Consent"("learnerId");

-- CreateIndex
CREATE UNIQUE INDEX "OwnPhoto_learnerId_conceptKey_number_key" ON "OwnPhoto"("learnerId", "conceptKey", "number");

-- CreateIndex
CREATE INDEX "BoardPicture_sha256_idx" ON "BoardPicture"("sha256");

-- CreateIndex
CREATE INDEX "AuditEntry_clinicId_action_at_idx" ON "AuditEntry"("clinicId", "action", "at");

-- AddForeignKey
ALTER TABLE "Consent" ADD CONSTRAINT "Consent_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Consent" ADD CONSTRAINT "Consent_recordedById_fkey" FOREIGN KEY ("recordedById") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Consent" ADD CONSTRAINT "Consent_withdrawnById_fkey" FOREIGN KEY ("withdrawnById") REFERENCES "Staff"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ErasureRequest" ADD CONSTRAINT "ErasureRequest_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ErasureRequest" ADD CONSTRAINT "ErasureRequest_staffId_fkey" FOREIGN KEY ("staffId") REFERENCES "Staff"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwnPhoto" ADD CONSTRAINT "OwnPhoto_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwnBoard" ADD CONSTRAINT "OwnBoard_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BoardPicture" ADD CONSTRAINT "BoardPicture_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "OwnBoard"("learnerId") ON DELETE CASCADE ON UPDATE CASCADE;
