import { LearnerScreen } from "@/features/learners/learner-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("learners.page"));

export default async function LearnerPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <LearnerScreen {...(await params)} />;
}
