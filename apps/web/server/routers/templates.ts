import {
  assignTemplate,
  checkTemplate,
  createTemplate,
  deleteTemplate,
  listTemplates,
  readTemplate,
  reviseTemplate,
} from "@playpath/clinic";
import {
  assignTemplateInput,
  checkTemplateInput,
  newTemplateInput,
  reviseTemplateInput,
  templateIdInput,
} from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "../trpc";

export const templatesRouter = router({
  list: staffProcedure.query(({ ctx }) => listTemplates(ctx.staff)),

  get: staffProcedure
    .input(templateIdInput)
    .query(({ ctx, input }) => readTemplate(ctx.staff, input.templateId)),

  create: staffProcedure
    .input(newTemplateInput)
    .mutation(({ ctx, input }) => createTemplate(ctx.staff, input)),

  revise: staffProcedure
    .input(reviseTemplateInput)
    .mutation(({ ctx, input }) => reviseTemplate(ctx.staff, input)),

  setDeleted: staffProcedure
    .input(templateIdInput.extend({ deleted: z.boolean() }))
    .mutation(({ ctx, input }) => deleteTemplate(ctx.staff, input.templateId, input.deleted)),

  check: staffProcedure
    .input(checkTemplateInput)
    .query(({ ctx, input }) => checkTemplate(ctx.staff, input)),

  assign: staffProcedure
    .input(assignTemplateInput)
    .mutation(({ ctx, input }) => assignTemplate(ctx.staff, input)),
});
