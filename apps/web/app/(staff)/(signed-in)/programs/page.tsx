import { TemplatesScreen } from "@/staff/programs/templates/templates-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("templates.title"));

export default function TemplatesPage() {
  return <TemplatesScreen />;
}
