import { useQuery } from "@tanstack/react-query";
import { type Outputs, useTRPC } from "@/shared/api/trpc";

export type Needs = Outputs["learners"]["needs"];
export type Safeguards = Needs["safeguards"];

export const useNeeds = (learnerId: string) =>
  useQuery(useTRPC().learners.needs.queryOptions({ learnerId }));
