import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { z } from "zod";
import { learnerQuery, staffMutation, staffProcedure, staffQuery } from "../trpc";

export const programRouters = {
  programs: {
    get: learnerQuery(clinic.readProgram),
    changes: staffQuery(inputs.assignmentIdInput.extend({ since: z.int() }), (staff, input) =>
      clinic.readAssignmentChanges(staff, input.assignmentId, input.since),
    ),
    assign: staffMutation(inputs.assignInput, clinic.assign),
    revise: staffMutation(inputs.reviseInput, clinic.reviseAssignment),
    setPaused: staffMutation(
      inputs.seenAssignmentInput.extend({ paused: z.boolean() }),
      (staff, input) =>
        clinic.pauseAssignment(staff, input.assignmentId, input.paused, input.revision),
    ),
    setRemoved: staffMutation(
      inputs.seenAssignmentInput.extend({ removed: z.boolean() }),
      (staff, input) =>
        clinic.removeAssignment(staff, input.assignmentId, input.removed, input.revision),
    ),
    setLevel: staffMutation(inputs.levelInput, (staff, input) =>
      clinic.chooseLevel(staff, input.assignmentId, input.level, input.reason, input.revision),
    ),
    sendEarly: staffMutation(inputs.assignmentIdInput, (staff, { assignmentId }) =>
      clinic.sendProbeEarly(staff, assignmentId),
    ),
    reorder: staffMutation(inputs.orderInput, (staff, input) =>
      clinic.reorderProgram(staff, input.learnerId, input.order, input.from),
    ),
  },

  templates: {
    list: staffProcedure.query(({ ctx }) => clinic.listTemplates(ctx.staff)),
    get: staffQuery(inputs.templateIdInput, (staff, { templateId }) =>
      clinic.readTemplate(staff, templateId),
    ),
    create: staffMutation(inputs.newTemplateInput, clinic.createTemplate),
    revise: staffMutation(inputs.reviseTemplateInput, clinic.reviseTemplate),
    setDeleted: staffMutation(
      inputs.templateIdInput.extend({ deleted: z.boolean() }),
      (staff, input) => clinic.deleteTemplate(staff, input.templateId, input.deleted),
    ),
    check: staffQuery(inputs.checkTemplateInput, clinic.checkTemplate),
    assign: staffMutation(inputs.assignTemplateInput, clinic.assignTemplate),
  },

  pilots: {
    policy: staffProcedure.query(({ ctx }) => clinic.readPilotPolicy(ctx.staff)),
    impactOfForbidding: staffProcedure.query(({ ctx }) =>
      clinic.previewForbiddingPilots(ctx.staff),
    ),
    setForbidden: staffMutation(z.object({ forbidden: z.boolean() }), (staff, { forbidden }) =>
      clinic.forbidPilots(staff, forbidden),
    ),
    acknowledge: staffMutation(inputs.assignmentIdInput, (staff, { assignmentId }) =>
      clinic.acknowledgePilot(staff, assignmentId),
    ),
  },
};
