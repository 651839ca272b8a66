import { useTRPCClient } from "@/shared/api/trpc";
import { useSharedEdit } from "@/shared/conflicts/use-shared-edit";
import type { Template } from "./template-gate";

/** An edit of one part of a template. Its version is the whole, into which the part goes back. */
export function useTemplateEdit(
  template: Template,
  partOf: (whole: Template) => object | undefined,
) {
  const { templates } = useTRPCClient();
  return useSharedEdit<Template>(
    { values: partOf(template) ?? {}, version: template },
    async (before) => {
      const latest = await templates.get.query({ templateId: template.id });
      const [was, is] = [partOf(before), partOf(latest)];
      const { changes } = latest;
      return { values: is ?? was ?? {}, version: latest, changes, removed: Boolean(was && !is) };
    },
  );
}
