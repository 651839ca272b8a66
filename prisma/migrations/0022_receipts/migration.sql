-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL,
    "clinicId" UUID,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "isDone" BOOLEAN NOT NULL DEFAULT false,
    "mayKeep" BOOLEAN NOT NULL DEFAULT true,
    "answer" TEXT,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);
