import { pageTitle } from "@/features/shell/page-title";
import { DraftScreen } from "@/features/studio/draft-screen";

export const generateMetadata = pageTitle((t) => t("studio.draft"));

export default async function DraftPage({ params }: { params: Promise<{ draftId: string }> }) {
  return <DraftScreen {...(await params)} />;
}
