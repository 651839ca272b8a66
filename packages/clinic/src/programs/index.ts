export {
  acknowledgePilot,
  assign,
  chooseLevel,
  pauseAssignment,
  removeAssignment,
  reorderProgram,
  reviseAssignment,
} from "./assignments";
export { readConceptSample } from "./concept-sample";
export { previewForbiddingPilots, previewReleaseChange } from "./content-impact";
export * from "./delivery";
export { readAssignmentChanges, readProgram } from "./program";
export { assignTemplate, checkTemplate } from "./templates/assigning";
export {
  createTemplate,
  deleteTemplate,
  listTemplates,
  readTemplate,
  reviseTemplate,
} from "./templates/templates";
export { sendProbeEarly } from "./waiting-probes";
