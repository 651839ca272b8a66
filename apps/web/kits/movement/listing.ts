import type { Listed } from "@/shared/play/playable";

/** What a menu knows of a movement game. Every learner's page loads this file, and none other of the kit. */
export const movementListing = (titleKey: string, title: string): Omit<Listed, "load"> => ({
  title: () => titleKey,
  hazard: "fall",
  heldCaption: "space.held",
  withoutPanel: true,
  untilLocalised: { [titleKey]: title, "space.held": "Waiting for your clinician" },
});
