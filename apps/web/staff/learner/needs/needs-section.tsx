import { useNeeds } from "@/shared/learners/use-needs";
import { Loaded } from "@/shared/staff-pages/loaded";
import { AccessSummary } from "./access/access-summary";
import { SafeguardsSummary } from "./safeguards/safeguards-summary";

export function NeedsSection({ learnerId }: { learnerId: string }) {
  return (
    <Loaded query={useNeeds(learnerId)}>
      {(needs) => (
        <div className="grid gap-6 md:grid-cols-2">
          <AccessSummary learnerId={learnerId} profile={needs.accessProfile} />
          <SafeguardsSummary learnerId={learnerId} needs={needs} />
        </div>
      )}
    </Loaded>
  );
}
