import { DraftScreen } from "@/staff/content/studio/draft-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("studio.draft"));

export default async function DraftPage({ params }: { params: Promise<{ draftId: string }> }) {
  return <DraftScreen {...(await params)} />;
}
