import { ReportScreen } from "@/staff/outcomes/reports/report-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("reports.title"));

export default async function ReportPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <ReportScreen {...(await params)} />;
}
