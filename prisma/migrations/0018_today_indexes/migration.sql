-- CreateIndex
CREATE INDEX "PlaySession_concern_idx" ON "PlaySession"("concern");

-- CreateIndex
CREATE INDEX "PlaySession_stopReason_receivedAt_idx" ON "PlaySession"("stopReason", "receivedAt");
