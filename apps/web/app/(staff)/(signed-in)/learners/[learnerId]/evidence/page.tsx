import { EvidenceScreen } from "@/staff/outcomes/evidence/evidence-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("evidence.title"));

export default async function EvidencePage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <EvidenceScreen {...(await params)} />;
}
