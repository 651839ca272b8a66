import { LearnerScreen } from "@/staff/learner/learner-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("learners.page"));

export default async function LearnerPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <LearnerScreen {...(await params)} />;
}
