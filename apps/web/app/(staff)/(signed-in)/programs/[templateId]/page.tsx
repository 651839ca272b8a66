import { pageTitle } from "@/features/shell/page-title";
import { TemplateScreen } from "@/features/templates/template-screen";

export const generateMetadata = pageTitle((t) => t("templates.page"));

export default async function TemplatePage({
  params,
}: {
  params: Promise<{ templateId: string }>;
}) {
  return <TemplateScreen {...(await params)} />;
}
