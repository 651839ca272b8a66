import { LearnersScreen } from "@/staff/caseload/learners-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("learners.title"));

export default function LearnersPage() {
  return <LearnersScreen />;
}
