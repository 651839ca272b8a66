import { pageTitle } from "@/staff/shell/page-title";
import { TemplatesScreen } from "@/staff/templates/templates-screen";

export const generateMetadata = pageTitle((t) => t("templates.title"));

export default function TemplatesPage() {
  return <TemplatesScreen />;
}
