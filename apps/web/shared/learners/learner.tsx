import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { failureCode } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";
import { NotFoundScreen } from "@/shared/staff-pages/not-found-screen";

export type Learner = Outputs["learners"]["get"];

interface LearnerGateProps {
  learnerId: string;
  children: (learner: Learner) => ReactNode;
}

/** Loads the learner whom an address names. A mistyped id and another's learner look the same. */
export function LearnerGate({ learnerId, children }: LearnerGateProps) {
  const learner = useQuery(useTRPC().learners.get.queryOptions({ learnerId }));
  const code = failureCode(learner.error);
  if (code === "NOT_FOUND" || code === "BAD_REQUEST") return <NotFoundScreen />;
  return <Loaded query={learner}>{children}</Loaded>;
}

export const idsOf = (learners: readonly { id: string }[]) => learners.map(({ id }) => id);
