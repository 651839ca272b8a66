-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "back" TEXT,
ADD COLUMN     "mergedIntoId" UUID,
ADD COLUMN     "table" TEXT;

-- CreateTable
CREATE TABLE "PlayerResult" (
    "id" UUID NOT NULL,
    "playerId" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "matchId" TEXT NOT NULL,
    "result" JSONB NOT NULL,

    CONSTRAINT "PlayerResult_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RecoveryCode" (
    "codeHash" TEXT NOT NULL,
    "playerId" UUID NOT NULL,
    "sealed" TEXT,

    CONSTRAINT "RecoveryCode_pkey" PRIMARY KEY ("codeHash")
);

-- CreateTable
CREATE TABLE "DailyAttempt" (
    "playerId" UUID NOT NULL,
    "date" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "matchId" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "timeMs" INTEGER,
    "fault" TEXT,

    CONSTRAINT "DailyAttempt_pkey" PRIMARY KEY ("playerId","date")
);

-- CreateIndex
CREATE UNIQUE INDEX "PlayerResult_playerId_seq_key" ON "PlayerResult"("playerId", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "PlayerResult_playerId_matchId_key" ON "PlayerResult"("playerId", "matchId");

-- CreateIndex
CREATE INDEX "RecoveryCode_playerId_idx" ON "RecoveryCode"("playerId");

-- CreateIndex
CREATE INDEX "DailyAttempt_date_version_timeMs_idx" ON "DailyAttempt"("date", "version", "timeMs");

-- AddForeignKey
ALTER TABLE "PlayerResult" ADD CONSTRAINT "PlayerResult_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecoveryCode" ADD CONSTRAINT "RecoveryCode_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyAttempt" ADD CONSTRAINT "DailyAttempt_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
