import { RosterImportScreen } from "@/features/roster/import-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("roster.title"));

export default function RosterImportPage() {
  return <RosterImportScreen />;
}
