import type { ReactNode } from "react";
import type { Store } from "@/learner/storage/store";
import { useLoaded } from "@/learner/use-loaded";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { planFor } from "@/shared/access/plan";
import { accessOf, readAdjustments } from "./adjustments";

/** Until it is known who is playing, the access method of every learner on the device works. */
export function SharedAccess({ store, children }: { store: Store; children: ReactNode }) {
  const { value: programs = [] } = useLoaded(
    "programs",
    () => store.read(["programs"], (tx) => tx.store.getAll()),
    store,
  );
  const learners = programs.map(({ program: { learner } }) =>
    accessOf(learner.accessProfile, readAdjustments(learner.id)),
  );
  return <AccessPlanContext value={planFor(learners)}>{children}</AccessPlanContext>;
}
