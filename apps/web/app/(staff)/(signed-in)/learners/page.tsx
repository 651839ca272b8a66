import { LearnersScreen } from "@/features/learners/learners-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("learners.title"));

export default function LearnersPage() {
  return <LearnersScreen />;
}
