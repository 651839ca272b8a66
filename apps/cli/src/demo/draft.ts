import { type StaffActor, startConcept } from "@playpath/clinic";

/** A concept that awaits its photographs, so that the studio opens on something to finish. */
export const startSampleDraft = (admin: StaffActor) =>
  startConcept(admin, { name: "Spoon", category: "Kitchen" });
