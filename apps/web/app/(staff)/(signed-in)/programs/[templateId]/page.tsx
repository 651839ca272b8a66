import { TemplateScreen } from "@/staff/programs/templates/template-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("templates.page"));

export default async function TemplatePage({
  params,
}: {
  params: Promise<{ templateId: string }>;
}) {
  return <TemplateScreen {...(await params)} />;
}
