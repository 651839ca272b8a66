import { RosterImportScreen } from "@/staff/caseload/roster/import-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("roster.title"));

export default function RosterImportPage() {
  return <RosterImportScreen />;
}
