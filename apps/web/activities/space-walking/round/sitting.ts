import type { Outputs } from "@/shared/api/trpc";

export type Sitting = Outputs["spaceWalking"]["playSession"];
