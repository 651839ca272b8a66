import {
  acknowledgePilot,
  assign,
  assignTemplate,
  checkTemplate,
  chooseLevel,
  createTemplate,
  deleteTemplate,
  forbidPilots,
  listTemplates,
  pauseAssignment,
  previewForbiddingPilots,
  readAssignmentChanges,
  readPilotPolicy,
  readProgram,
  readTemplate,
  removeAssignment,
  reorderProgram,
  reviseAssignment,
  reviseTemplate,
  sendProbeEarly,
} from "@playpath/clinic";
import {
  assignInput,
  assignmentIdInput,
  assignTemplateInput,
  checkTemplateInput,
  levelInput,
  newTemplateInput,
  orderInput,
  reviseInput,
  reviseTemplateInput,
  seenAssignmentInput,
  templateIdInput,
} from "@playpath/clinic/inputs";
import { z } from "zod";
import { learnerQuery, router, staffMutation, staffProcedure, staffQuery } from "../trpc";

export const programsRouter = router({
  get: learnerQuery(readProgram),
  changes: staffQuery(assignmentIdInput.extend({ since: z.int() }), (staff, input) =>
    readAssignmentChanges(staff, input.assignmentId, input.since),
  ),
  assign: staffMutation(assignInput, assign),
  revise: staffMutation(reviseInput, reviseAssignment),
  setPaused: staffMutation(seenAssignmentInput.extend({ paused: z.boolean() }), (staff, input) =>
    pauseAssignment(staff, input.assignmentId, input.paused, input.revision),
  ),
  setRemoved: staffMutation(seenAssignmentInput.extend({ removed: z.boolean() }), (staff, input) =>
    removeAssignment(staff, input.assignmentId, input.removed, input.revision),
  ),
  setLevel: staffMutation(levelInput, (staff, input) =>
    chooseLevel(staff, input.assignmentId, input.level, input.reason, input.revision),
  ),
  sendEarly: staffMutation(assignmentIdInput, (staff, { assignmentId }) =>
    sendProbeEarly(staff, assignmentId),
  ),
  reorder: staffMutation(orderInput, (staff, input) =>
    reorderProgram(staff, input.learnerId, input.order, input.from),
  ),
});

export const templatesRouter = router({
  list: staffProcedure.query(({ ctx }) => listTemplates(ctx.staff)),
  get: staffQuery(templateIdInput, (staff, { templateId }) => readTemplate(staff, templateId)),
  create: staffMutation(newTemplateInput, createTemplate),
  revise: staffMutation(reviseTemplateInput, reviseTemplate),
  setDeleted: staffMutation(templateIdInput.extend({ deleted: z.boolean() }), (staff, input) =>
    deleteTemplate(staff, input.templateId, input.deleted),
  ),
  check: staffQuery(checkTemplateInput, checkTemplate),
  assign: staffMutation(assignTemplateInput, assignTemplate),
});

export const pilotsRouter = router({
  policy: staffProcedure.query(({ ctx }) => readPilotPolicy(ctx.staff)),
  impactOfForbidding: staffProcedure.query(({ ctx }) => previewForbiddingPilots(ctx.staff)),
  setForbidden: staffMutation(z.object({ forbidden: z.boolean() }), (staff, { forbidden }) =>
    forbidPilots(staff, forbidden),
  ),
  acknowledge: staffMutation(assignmentIdInput, (staff, { assignmentId }) =>
    acknowledgePilot(staff, assignmentId),
  ),
});
