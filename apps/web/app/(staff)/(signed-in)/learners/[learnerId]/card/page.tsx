import { LinkCardScreen } from "@/staff/learner/links/link-card-screen";
import { pageTitle } from "@/staff/shell/page-title";

export const generateMetadata = pageTitle((t) => t("links.card.title"));

export default async function LinkCardPage({ params }: { params: Promise<{ learnerId: string }> }) {
  return <LinkCardScreen {...(await params)} />;
}
