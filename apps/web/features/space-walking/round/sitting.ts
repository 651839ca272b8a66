import type { Outputs } from "@/features/api/trpc";

export type Sitting = Outputs["spaceWalking"]["playSession"];
