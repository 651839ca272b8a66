ALTER TABLE "QuarantinedEvent" ADD COLUMN "dismissedAt" TIMESTAMPTZ(3);
