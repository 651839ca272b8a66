import { pageTitle } from "@/staff/shell/page-title";
import { TemplateScreen } from "@/staff/templates/template-screen";

export const generateMetadata = pageTitle((t) => t("templates.page"));

export default async function TemplatePage({
  params,
}: {
  params: Promise<{ templateId: string }>;
}) {
  return <TemplateScreen {...(await params)} />;
}
