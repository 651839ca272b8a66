import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useSharedEdit } from "@/shared/conflicts/shared-edit";
import { isNotFound, Loaded, NotFoundScreen } from "@/shared/staff-pages/load-states";

export const TEMPLATES_PATH = "/programs";

export const templatePath = (templateId: string) => `${TEMPLATES_PATH}/${templateId}`;

export const newItemPath = (templateId: string, activity: string) =>
  `${templatePath(templateId)}/add/${activity}`;

export const itemPath = (templateId: string, itemId: string) =>
  `${templatePath(templateId)}/items/${itemId}`;

export type Template = Outputs["templates"]["list"][number];
export type TemplateItem = Template["items"][number];

interface TemplateGateProps {
  templateId: string;
  children: (template: Outputs["templates"]["get"]) => ReactNode;
}

/** A template that is deleted while it is open stays on the screen, with whatever was typed. */
export function TemplateGate({ templateId, children }: TemplateGateProps) {
  const template = useQuery(useTRPC().templates.get.queryOptions({ templateId }));
  if (!template.data && isNotFound(template.error)) return <NotFoundScreen />;
  return <Loaded query={template}>{children}</Loaded>;
}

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
