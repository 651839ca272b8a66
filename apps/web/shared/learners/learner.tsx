import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { LoadedPage } from "@/shared/staff-pages/loaded";

export type Learner = Outputs["learners"]["get"];

interface LearnerGateProps {
  learnerId: string;
  children: (learner: Learner) => ReactNode;
}

/** Loads the learner whom an address names. */
export function LearnerGate({ learnerId, children }: LearnerGateProps) {
  const learner = useQuery(useTRPC().learners.get.queryOptions({ learnerId }));
  return <LoadedPage query={learner}>{children}</LoadedPage>;
}

export const idsOf = (learners: readonly { id: string }[]) => learners.map(({ id }) => id);
