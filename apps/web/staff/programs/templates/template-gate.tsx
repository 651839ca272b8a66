import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { isNotFound, Loaded } from "@/shared/staff-pages/loaded";
import { NotFoundScreen } from "@/shared/staff-pages/not-found-screen";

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
