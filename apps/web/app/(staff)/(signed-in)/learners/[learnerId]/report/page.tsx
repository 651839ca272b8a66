import { ReportScreen } from "@/staff/outcomes/reports/report-screen";
import { pageOf, pageTitle } from "@/staff/shell/page";

export const generateMetadata = pageTitle((t) => t("reports.title"));
export default pageOf(ReportScreen);
