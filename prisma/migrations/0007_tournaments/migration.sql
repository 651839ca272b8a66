-- CreateTable
CREATE TABLE "Tournament" (
    "id" UUID NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'open',
    "seeds" JSONB NOT NULL DEFAULT '[]',

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentEntry" (
    "tournamentId" UUID NOT NULL,
    "playerId" UUID NOT NULL,
    "enteredAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TournamentEntry_pkey" PRIMARY KEY ("tournamentId","playerId")
);

-- CreateTable
CREATE TABLE "TournamentMatch" (
    "tournamentId" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "slot" INTEGER NOT NULL,
    "roomId" UUID NOT NULL,
    "seeds" INTEGER[],
    "decided" BOOLEAN NOT NULL DEFAULT false,
    "winner" INTEGER,

    CONSTRAINT "TournamentMatch_pkey" PRIMARY KEY ("tournamentId","round","slot")
);

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_startsAt_key" ON "Tournament"("startsAt");

-- CreateIndex
CREATE INDEX "Tournament_status_idx" ON "Tournament"("status");

-- CreateIndex
CREATE INDEX "TournamentEntry_playerId_idx" ON "TournamentEntry"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "TournamentMatch_roomId_key" ON "TournamentMatch"("roomId");

-- CreateIndex
CREATE INDEX "TournamentMatch_decided_idx" ON "TournamentMatch"("decided");

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentEntry" ADD CONSTRAINT "TournamentEntry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentMatch" ADD CONSTRAINT "TournamentMatch_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentMatch" ADD CONSTRAINT "TournamentMatch_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
