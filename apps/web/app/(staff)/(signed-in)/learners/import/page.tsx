import { RosterImportScreen } from "@/staff/caseload/roster/import-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("roster.title"));
export default pageOf(RosterImportScreen);
