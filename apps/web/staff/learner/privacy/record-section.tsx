import type { Learner } from "@/shared/learners/learner";
import { ConsentCard } from "./consent-card";
import { DataCard } from "./data-card";

export function RecordSection({ learner }: { learner: Learner }) {
  return (
    <div className="grid gap-6 md:grid-cols-2">
      <ConsentCard learnerId={learner.id} />
      <DataCard learner={learner} />
    </div>
  );
}
