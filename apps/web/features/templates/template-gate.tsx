import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/features/api/trpc";
import { failureCode } from "@/features/shell/failure";
import { Loaded } from "@/features/shell/loaded";
import { NotFoundScreen } from "@/features/shell/not-found-screen";

export type Template = Outputs["templates"]["list"][number];
export type TemplateItem = Template["items"][number];

interface TemplateGateProps {
  templateId: string;
  children: (template: Outputs["templates"]["get"]) => ReactNode;
}

/** A template that is deleted while it is open stays on the screen, with whatever was typed. */
export function TemplateGate({ templateId, children }: TemplateGateProps) {
  const template = useQuery(useTRPC().templates.get.queryOptions({ templateId }));
  const code = failureCode(template.error);
  if (!template.data && (code === "NOT_FOUND" || code === "BAD_REQUEST")) return <NotFoundScreen />;
  return <Loaded query={template}>{children}</Loaded>;
}
