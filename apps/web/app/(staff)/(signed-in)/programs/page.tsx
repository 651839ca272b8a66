import { pageTitle } from "@/features/shell/page-title";
import { TemplatesScreen } from "@/features/templates/templates-screen";

export const generateMetadata = pageTitle((t) => t("templates.title"));

export default function TemplatesPage() {
  return <TemplatesScreen />;
}
