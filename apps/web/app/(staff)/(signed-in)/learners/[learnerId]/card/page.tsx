import { LinkCardScreen } from "@/features/links/link-card-screen";
import { pageTitle } from "@/features/shell/page-title";

export const generateMetadata = pageTitle((t) => t("links.card.title"));

export default async function LinkCardPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <LinkCardScreen {...(await params)} />;
}
