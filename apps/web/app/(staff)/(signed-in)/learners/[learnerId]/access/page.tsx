import { AccessScreen } from "@/staff/learner/needs/access/access-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("needs.access.editTitle"));

export default async function AccessPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <AccessScreen {...(await params)} />;
}
