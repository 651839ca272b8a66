import { useQuery } from "@tanstack/react-query";
import { type Outputs, useTRPC } from "@/features/api/trpc";

export type Safeguards = Outputs["learners"]["needs"]["safeguards"];

export const useNeeds = (learnerId: string) =>
  useQuery(useTRPC().learners.needs.queryOptions({ learnerId }));
