import { type Outputs, useTRPCClient } from "@/shared/api/trpc";
import { useSharedEdit } from "@/shared/conflicts/shared-edit";
import type { Needs } from "@/shared/learners/learner";

export function useDetailsEdit(learner: Outputs["learners"]["get"]) {
  const { learners } = useTRPCClient();
  const learnerId = learner.id;
  return useSharedEdit({ values: learner, version: learner.version }, async () => {
    const [values, changes] = await Promise.all([
      learners.get.query({ learnerId }),
      learners.lastChange.query({ learnerId, part: "details" }),
    ]);
    return { values, version: values.version, changes };
  });
}

export function useNeedsEdit(learnerId: string, needs: Needs, part: keyof Needs["versions"]) {
  const { learners } = useTRPCClient();
  const partOf = (whole: Needs) => ({ values: whole[part], version: whole.versions[part] });
  return useSharedEdit(partOf(needs), async () => {
    const [latest, changes] = await Promise.all([
      learners.needs.query({ learnerId }),
      learners.lastChange.query({ learnerId, part }),
    ]);
    return { ...partOf(latest), changes };
  });
}
